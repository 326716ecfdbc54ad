import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Button, Dialog } from '../../kit/index.ts';
import { game } from '../../link.ts';
import { openScreens } from '../../screens.ts';
import { Call } from './call.tsx';
import { Card } from './card.tsx';
import { createFraming } from './framing.ts';
import { ComboMeter, KingBar } from './gauges.tsx';
import { Pad } from './pad.tsx';
import { Targets } from './targets.tsx';
import { followTrial, leaveTrial, steer, trial } from './visit.ts';
import './styles/index.css';

/** Long enough to see him burst or gloat, and for a last frantic tap to land on nothing. */
const CARD_DELAY_MS = { won: 2000, lost: 1200 };

function Paused({ sparring, resume }: { sparring: boolean; resume(): void }) {
  function giveUp(): void {
    steer({ type: 'giveUp' });
    resume();
  }
  const actions = (
    <>
      <Button onClick={giveUp}>Give up</Button>
      <Button tone="gold" icon="ui-play" onClick={resume}>
        Fight on
      </Button>
    </>
  );
  return (
    <Dialog title="The King waits" icon="ui-pause" size="small" actions={actions} onClose={resume}>
      <p>
        {sparring
          ? 'Giving up ends your run of spars.'
          : 'Giving up is a loss: he takes a short rest, and that is all.'}
      </p>
    </Dialog>
  );
}

export function TrialScreen() {
  const view = trial.value;
  const bout = view?.bout;
  const ending = bout?.stage === 'won' || bout?.stage === 'lost' ? bout.stage : null;
  const fighting = Boolean(bout) && !ending;
  const [paused, setPaused] = useState(false);
  const [ended, setEnded] = useState(false);
  const [frame] = useState(createFraming);

  useLayoutEffect(followTrial, []);
  useLayoutEffect(() => () => game.camera.reset(), []);
  useEffect(() => {
    setEnded(false);
    if (!ending) return;
    const timer = setTimeout(setEnded, CARD_DELAY_MS[ending], true);
    return () => clearTimeout(timer);
  }, [ending]);
  useLayoutEffect(() => {
    if (paused) return;
    const pressKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || event.repeat || openScreens.peek().length > 1) return;
      event.preventDefault();
      if (fighting) setPaused(true);
      else void leaveTrial();
    };
    addEventListener('keydown', pressKey);
    return () => removeEventListener('keydown', pressKey);
  }, [fighting, paused]);

  if (!view) return null;
  frame(view.body);
  const choosing = !bout || (ending !== null && ended);
  return (
    <div class="trial">
      {fighting && !paused && <Pad />}
      {bout && fighting && <Targets body={view.body} bout={bout} />}
      {bout && !choosing && (
        <>
          <KingBar king={view.king} bout={bout} onPause={fighting ? () => setPaused(true) : undefined} />
          <Call bout={bout} />
          <ComboMeter combo={bout.combo} />
        </>
      )}
      {choosing && <Card {...view} />}
      {paused && <Paused sparring={view.sparring} resume={() => setPaused(false)} />}
    </div>
  );
}
