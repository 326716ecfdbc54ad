import { capacityFor } from '../../protocol/frame/index.ts';
import { type Army, MAX_UNITS } from '../bench-army.ts';
import { createControls } from '../controls.ts';
import { showFatal } from '../fatal.tsx';
import type { Controls } from '../game.ts';
import { createLink, type Link, nextReport } from '../link.ts';
import { createListeners } from '../listeners.ts';
import { openStage } from '../open-stage.ts';
import type { Stage } from '../stage/types.ts';
import type { Sample } from './figures.ts';

/** The game's own worker and stage, with no panels, no sound and no save. */
export interface Battle {
  game: Controls;
  link: Link;
  stage: Stage;
  /** Starts again with this army, and resolves once it is on screen. */
  field(army: Army): Promise<void>;
  /** An army is about to be replaced. No sample comes until the next is on screen. */
  onField(listener: () => void): () => void;
  onSample(listener: (sample: Sample) => void): () => void;
}

/** The field is empty until `field` is called. */
export async function openBattle(host: HTMLElement, seed: number): Promise<Battle> {
  const link = createLink(capacityFor(MAX_UNITS), showFatal);
  const open = (army: Army) => link.open((engine) => engine.open({ type: 'bench', ...army, seed }));
  const samples = createListeners<[Sample]>();
  const fieldings = createListeners<[]>();
  let arriving = 0;
  let tickMs = 0;
  let lastTick = 0;

  link.onReport((report) => {
    tickMs = report.tickMs;
  });
  const stage = openStage(host, link.frames, (frameMs) => {
    const { mainMs, gpuMs, instances, tick } = stage.stats;
    const ticks = Math.max(0, tick - lastTick);
    if (arriving === 0) samples.call({ frameMs, mainMs, gpuMs, instances, tickMs, ticks });
    lastTick = tick;
  });
  stage.timeGpu(true);
  await link.completeScene();
  const [{ view }] = await Promise.all([nextReport(link), open({ slimes: 0, enemies: 0 })]);

  return {
    link,
    stage,
    game: createControls(link, view),
    onField: fieldings.add,
    onSample: samples.add,
    async field(army) {
      arriving++;
      fieldings.call();
      await open(army);
      tickMs = 0;
      await stage.firstFrame;
      await stage.drawn();
      arriving--;
    },
  };
}
