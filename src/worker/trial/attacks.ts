import { ticks } from '../../content/time.ts';
import type { Aim, TrialAttack } from '../../content/trial.ts';
import { COMBO, DAZE, SIDES, TRIAL_ATTACK_IDS, TRIAL_ATTACKS, TRIAL_PHASES } from '../../content/trial.ts';
import type { Threat } from '../../protocol/trial.ts';
import { shuffle } from '../sim/maths/random.ts';
import { raiseCombo, STOP_TICKS } from './blows.ts';
import type { Bout } from './state.ts';

function targetsOf({ stream, phase }: Bout, attack: TrialAttack): Aim[] {
  if (attack === 'toll') return [];
  if (attack === 'tax') return Array(TRIAL_ATTACKS.tax.grips).fill('purse');
  return shuffle(stream, [...SIDES]).slice(0, attack === 'goo' ? 1 : TRIAL_PHASES[phase].seals);
}

export function threaten(bout: Bout, attack: TrialAttack): void {
  const warnTicks = ticks(TRIAL_ATTACKS[attack].warnSeconds * bout.terms.warning);
  bout.threat = { attack, ticks: warnTicks, warnTicks, targets: targetsOf(bout, attack) };
  bout.events.push({ type: 'warned', attack });
}

function calmDown(bout: Bout, stopTicks: number): void {
  bout.threat = null;
  bout.calmTicks = ticks(TRIAL_PHASES[bout.phase].calmSeconds);
  bout.stopTicks = Math.max(bout.stopTicks, stopTicks);
}

export function dodge(bout: Bout, { attack }: Threat): void {
  calmDown(bout, STOP_TICKS.dodge);
  bout.dodged++;
  bout.dazedTicks = ticks(DAZE.seconds);
  raiseCombo(bout, COMBO.forDodge);
  bout.events.push({ type: 'dodged', attack });
}

export function suffer(bout: Bout, { attack }: Threat): void {
  calmDown(bout, STOP_TICKS.suffer);
  bout.suffered++;
  if (attack === 'toll') {
    bout.combo = 0;
    bout.clockTicks = Math.max(0, bout.clockTicks - ticks(TRIAL_ATTACKS.toll.clockSeconds));
  } else bout.ailmentTicks[attack] = ticks(TRIAL_ATTACKS[attack].seconds);
  bout.events.push({ type: 'suffered', attack });
}

export const isArmed = ({ attack, ticks: left }: Threat): boolean =>
  attack === 'toll' && left <= ticks(TRIAL_ATTACKS.toll.armedSeconds);

/** All four come, in a seeded order, before any comes again. */
export function runAttacks(bout: Bout): void {
  const { threat } = bout;
  if (threat) {
    if (--threat.ticks > 0) return;
    // The Toll is dodged by doing nothing, and each of the others lands unless it is stopped.
    (threat.attack === 'toll' ? dodge : suffer)(bout, threat);
  } else if (--bout.calmTicks <= 0) {
    if (bout.coming.length === 0) bout.coming = shuffle(bout.stream, [...TRIAL_ATTACK_IDS]);
    threaten(bout, bout.coming.pop() as TrialAttack);
  }
}
