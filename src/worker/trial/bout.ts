import { TICKS_PER_SECOND, ticks } from '../../content/time.ts';
import { PURSE, SIDES, SOFT_SPOT_SECONDS, TRIAL_PHASES } from '../../content/trial.ts';
import { below } from '../sim/maths/random.ts';
import { runAttacks } from './attacks.ts';
import { armyFactorOf, endBout, exposureOf, hurtKing, STOP_TICKS } from './blows.ts';
import type { Bout } from './state.ts';
import { runTaps } from './taps.ts';

function countDown(bout: Bout): void {
  if (bout.countdownTicks % TICKS_PER_SECOND === 0) bout.events.push({ type: 'count' });
  if (--bout.countdownTicks > 0) return;
  bout.stage = 'fight';
  bout.events.push({ type: 'go' });
}

function wearOff(bout: Bout): void {
  const { ailmentTicks } = bout;
  if (bout.dazedTicks > 0) bout.dazedTicks--;
  for (const ailment of ['goo', 'guard', 'tax'] as const) if (ailmentTicks[ailment] > 0) ailmentTicks[ailment]--;
}

function moveSoftSpot(bout: Bout): void {
  if (!TRIAL_PHASES[bout.phase].softSpot) bout.softSpot = null;
  else if (--bout.softSpotTicks <= 0) {
    const others = SIDES.filter((side) => side !== bout.softSpot);
    bout.softSpot = others[below(bout.stream, others.length)];
    bout.softSpotTicks = ticks(SOFT_SPOT_SECONDS);
  }
}

function fillPurse(bout: Bout): void {
  bout.purse = Math.max(0, bout.purse + (bout.ailmentTicks.tax > 0 ? -1 : 1) / ticks(PURSE.seconds));
  if (bout.purse < 1) return;
  const damage = bout.terms.might * PURSE.mightSeconds * exposureOf(bout);
  bout.purse = 0;
  bout.stopTicks = Math.max(bout.stopTicks, STOP_TICKS.purse);
  bout.events.push({ type: 'purse', damage });
  hurtKing(bout, 'purse', damage);
}

function runClock(bout: Bout): void {
  bout.clockTicks = Math.max(0, bout.clockTicks - 1);
  if (bout.clockTicks === 0) endBout(bout, 'lost');
}

const SYSTEMS = [wearOff, moveSoftSpot, runTaps, runAttacks, fillPurse, runClock];

/** One tick. `armyStrikes` is called only if time passes: it steps the field, and gives the damage before `factor`. */
export function stepBout(bout: Bout, armyStrikes: (factor: number) => number): void {
  if (bout.stage === 'countdown') countDown(bout);
  else if (bout.stopTicks > 0) bout.stopTicks--;
  else if (bout.stage === 'fight') {
    const factor = armyFactorOf(bout);
    hurtKing(bout, 'army', armyStrikes(factor) * factor);
    for (const run of SYSTEMS) if (bout.stage === 'fight') run(bout);
  }
}
