import { fieldAt } from '../../content/maps/catalogue/index.ts';
import { ticks } from '../../content/time.ts';
import { planWave } from '../sim/formulas/wave-plan.ts';
import type { Run } from '../sim/state/run.ts';

/** Longer than any one tick moves the schedule on, so that nobody who is only just due is passed over. */
const OVERDUE_SECONDS = 1;

/**
 * A save from an older version counts the enemies of a wave that is composed otherwise today. Those who would have come
 * by now are passed over, or they would all come at once.
 */
export function rejoinWave(run: Run): void {
  const { spawns } = planWave(run.seed, run.wave, run.biome, fieldAt(run.site));
  const overdue = spawns.filter(({ tick }) => tick < run.scheduleTicks - ticks(OVERDUE_SECONDS));
  run.spawned = Math.max(run.spawned, overdue.length);
}
