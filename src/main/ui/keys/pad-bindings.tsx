import { useLayoutEffect, useState } from 'preact/hooks';
import { ACTION_GROUPS } from '../../keys/actions.ts';
import { PAD_ACTION_IDS, PAD_ACTIONS, PAD_SCHEME, type PadAction, SHIFT, signsOf } from '../../keys/buttons.ts';
import { chordListener, padMake } from '../../pad.ts';
import { changeSettings, settings } from '../../settings.ts';
import { Glyph } from '../kit/glyph.tsx';
import { Button, type Question, SwitchRow } from '../kit/index.ts';

const RESTORE: Question = {
  title: 'Restore the usual buttons?',
  text: 'The buttons that you have chosen are forgotten.',
  answer: 'Restore them',
};

const { boundKey, actionOf, rebound } = PAD_SCHEME;
const labelOf = (chord: string | null): string => (chord === null ? 'Off' : signsOf(chord, padMake.value).join(' + '));

export function PadBindings() {
  const [listening, setListening] = useState<PadAction | null>(null);
  const [news, setNews] = useState('');
  const { buttons, swapSticks } = settings.value;

  function bind(action: PadAction, chord: string): void {
    const holder = actionOf(buttons, chord);
    const changed = rebound(buttons, action, holder === action ? null : chord);
    const touched = holder && holder !== action ? [action, holder] : [action];
    changeSettings({ buttons: changed });
    setNews(touched.map((id) => `${PAD_ACTIONS[id].name}: ${labelOf(boundKey(changed, id))}.`).join(' '));
  }

  useLayoutEffect(() => {
    if (!listening) return;
    chordListener.value = (chord) => {
      if (chord) bind(listening, chord);
      setListening(null);
    };
    return () => {
      chordListener.value = null;
    };
  }, [listening]);

  function restore(): void {
    changeSettings({ buttons: {} });
    setNews('Every button is back as it began.');
  }

  const asking = `Press the new button, alone or with ${labelOf(SHIFT)} held. The one that it has switches it off, and ${labelOf('Menu')} leaves it as it is.`;
  return (
    <div class="keys">
      <SwitchRow
        label="Swap the sticks on the field"
        value={swapSticks}
        onChange={(on) => changeSettings({ swapSticks: on })}
      />
      <p class="key-news" role="status">
        {listening ? asking : news || 'Choose an action to change its button on the field.'}
      </p>
      <div class="key-groups">
        {ACTION_GROUPS.map((group) => {
          const actions = PAD_ACTION_IDS.filter((id) => PAD_ACTIONS[id].group === group);
          return (
            actions.length > 0 && (
              <section key={group}>
                <h3>{group}</h3>
                {actions.map((action) => {
                  const chord = boundKey(buttons, action);
                  return (
                    <button
                      key={action}
                      type="button"
                      class="key-binding"
                      onClick={() => setListening(action)}
                      onBlur={() => setListening(null)}
                    >
                      <span>{PAD_ACTIONS[action].name}</span>{' '}
                      {listening === action ? (
                        <kbd>Press a button</kbd>
                      ) : chord ? (
                        <Glyph chord={chord} />
                      ) : (
                        <kbd>Off</kbd>
                      )}
                    </button>
                  );
                })}
              </section>
            )
          );
        })}
      </div>
      <Button asks={Object.keys(buttons).length > 0 && RESTORE} onClick={restore}>
        Restore the usual buttons
      </Button>
    </div>
  );
}
