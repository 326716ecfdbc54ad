import { ticks } from '../../content/time.ts';
import { COMBO, DAZE, TRIAL, TRIAL_ATTACKS, TRIAL_PHASES, tierOf } from '../../content/trial.ts';
import type { Bout } from './state.ts';

export const STOP_TICKS = { dodge: 3, suffer: 5, purse: 4, phase: 14 };
/** No attack is begun this soon after a new phase, so that its rule can be read. */
const READING_SECONDS = 1.5;

/** What multiplies every blow just now. */
export const exposureOf = ({ dazedTicks, ailmentTicks }: Bout): number =>
  (dazedTicks > 0 ? DAZE.factor : 1) * (ailmentTicks.guard > 0 ? TRIAL_ATTACKS.guard.through : 1);

export function armyFactorOf(bout: Bout): number {
  const { army, armyPerTier = 0 } = TRIAL_PHASES[bout.phase];
  return (army + armyPerTier * tierOf(bout.combo)) * exposureOf(bout);
}

export function raiseCombo(bout: Bout, by: number): void {
  if (tierOf(bout.combo + by) > tierOf(bout.combo)) bout.events.push({ type: 'tier' });
  bout.combo += by;
  bout.bestCombo = Math.max(bout.bestCombo, bout.combo);
  bout.lapseTicks = ticks(COMBO.lapseSeconds);
}

export function endBout(bout: Bout, stage: 'won' | 'lost'): void {
  Object.assign(bout, { stage, threat: null, softSpot: null, dazedTicks: 0, stopTicks: 0 });
  bout.events.push({ type: stage });
}

/** No blow carries over into the next phase, so every army sees all four. */
export function hurtKing(bout: Bout, source: keyof Bout['dealt'], damage: number): void {
  if (bout.stage !== 'fight') return;
  const floor = bout.maxHp * (1 - (bout.phase + 1) / TRIAL_PHASES.length);
  bout.dealt[source] += Math.min(damage, bout.hp - floor);
  bout.hp = Math.max(floor, bout.hp - damage);
  if (bout.hp > floor) return;
  if (bout.phase === TRIAL_PHASES.length - 1) {
    endBout(bout, 'won');
    return;
  }
  bout.phase++;
  bout.clockTicks += ticks(TRIAL.phaseSeconds);
  bout.stopTicks = STOP_TICKS.phase;
  bout.calmTicks = Math.max(bout.calmTicks, ticks(READING_SECONDS));
  bout.events.push({ type: 'phase' });
}
