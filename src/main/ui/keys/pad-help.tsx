import { PAD_ACTION_IDS, PAD_ACTIONS, PAD_SCHEME } from '../../keys/buttons.ts';
import { padMake } from '../../pad.ts';
import { settings } from '../../settings.ts';
import { Glyph } from '../kit/glyph.tsx';

type Line = readonly [name: string, chord: string | null];

const IN_MENUS: Line[] = [
  ['Move the focus', 'Directions'],
  ['Choose, change or type', 'A'],
  ['Go back', 'B'],
  ['Previous tab', 'LB'],
  ['Next tab', 'RB'],
  ['In the shop, buy ×1, ×10 or max', 'X'],
  ['Scroll', 'RS'],
];

function Lines({ title, lines }: { title: string; lines: Line[] }) {
  return (
    <section>
      <h3>{title}</h3>
      <dl class="key-list">
        {lines.map(
          ([name, chord]) =>
            chord && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <Glyph chord={chord} />
                </dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}

export function PadHelp() {
  const { buttons, swapSticks } = settings.value;
  if (!padMake.value) return <p class="quiet">A gamepad plays the whole game too. Connect one, and press a button.</p>;
  const bound = PAD_ACTION_IDS.map((id): Line => [PAD_ACTIONS[id].name, PAD_SCHEME.boundKey(buttons, id)]);
  const alone: Line[] = [
    ['Move the cursor', swapSticks ? 'RS' : 'LS'],
    ['Steer the hero', swapSticks ? 'LS' : 'RS'],
    ['Hold while moving, to sweep up pickups', PAD_SCHEME.boundKey(buttons, 'act')],
    ...bound.filter(([, chord]) => !chord?.includes('+')),
    ['Menu', 'Menu'],
  ];
  return (
    <div class="keys">
      <div class="key-groups">
        <Lines title="Gamepad, on the field" lines={alone} />
        <Lines title="With the left trigger held" lines={bound.filter(([, chord]) => chord?.includes('+'))} />
        <Lines title="Gamepad, in menus" lines={IN_MENUS} />
      </div>
    </div>
  );
}
