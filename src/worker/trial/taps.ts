import { ticks } from '../../content/time.ts';
import { type Aim, COMBO, TRIAL, TRIAL_ATTACKS, TRIAL_PHASES, tierOf } from '../../content/trial.ts';
import { dodge, isArmed, suffer } from './attacks.ts';
import { exposureOf, hurtKing, raiseCombo } from './blows.ts';
import type { Bout } from './state.ts';

export const SWING_TICKS = ticks(1 / TRIAL.tapsPerSecond);

const isTarget = ({ threat }: Bout, aim: Aim | null): boolean => aim !== null && threat?.targets.includes(aim) === true;

export function press(bout: Bout, aim: Aim | null): void {
  bout.held = aim;
  if (aim === null || bout.stage !== 'fight') return;
  // A quick tap on a target is not lost to the hold on the King that goes on beneath it.
  if (!isTarget(bout, bout.tapped)) bout.tapped = aim;
  if (isTarget(bout, aim) && aim !== bout.lastAim) bout.swingTicks = 0;
}

function strike(bout: Bout, aim: Aim): void {
  const { might, tap } = bout.terms;
  const { taps, softSpot = taps } = TRIAL_PHASES[bout.phase];
  const soft = aim === bout.softSpot;
  const gooed = bout.ailmentTicks.goo > 0;
  const factor = (soft ? softSpot : taps) * (gooed ? TRIAL_ATTACKS.goo.taps : 1) * exposureOf(bout);
  const damage = might * TRIAL.tapMight * tap * COMBO.tiers[tierOf(bout.combo)].factor * factor;
  const weak = gooed || bout.ailmentTicks.guard > 0 || (bout.softSpot !== null && !soft);
  bout.events.push({ type: 'hit', aim, damage, soft, weak });
  raiseCombo(bout, 1);
  hurtKing(bout, 'taps', damage);
}

function swing(bout: Bout, aim: Aim): void {
  const { threat } = bout;
  if (threat && isTarget(bout, aim)) {
    threat.targets.splice(threat.targets.indexOf(aim), 1);
    bout.events.push({ type: 'swat', aim });
    raiseCombo(bout, 1);
    if (threat.targets.length === 0) dodge(bout, threat);
  } else if (aim === 'purse') return;
  else if (threat && isArmed(threat)) suffer(bout, threat);
  else strike(bout, aim);
}

/** Taps and holds share one pace, so neither is better than the other. */
export function runTaps(bout: Bout): void {
  if (bout.swingTicks > 0) bout.swingTicks--;
  const aim = bout.tapped ?? bout.held;
  if (aim !== null && bout.swingTicks === 0) {
    Object.assign(bout, { tapped: null, lastAim: aim, swingTicks: SWING_TICKS });
    swing(bout, aim);
  } else if (bout.combo > 0 && !bout.threat && --bout.lapseTicks <= 0) {
    bout.combo = 0;
    bout.events.push({ type: 'lapse' });
  }
}
