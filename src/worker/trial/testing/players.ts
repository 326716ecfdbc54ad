import { ticks } from '../../../content/time.ts';
import { type Aim, TRIAL_ATTACKS } from '../../../content/trial.ts';
import type { BoutView } from '../../../protocol/trial.ts';

/** Where a player presses, given what is to be seen. */
export type Player = (bout: BoutView) => Aim | null;

export const idle: Player = () => null;
export const holding: Player = () => 'king';

export const flawless: Player = ({ threat, softSpot }) => {
  if (threat?.attack === 'toll' && threat.ticks <= ticks(TRIAL_ATTACKS.toll.armedSeconds) + 1) return null;
  return threat?.targets[0] ?? softSpot ?? 'king';
};

/** Does the right thing half a second late, and lets go as soon as it has seen the Toll. */
export function attentive(): Player {
  const wishes: (Aim | null)[] = Array(ticks(0.5)).fill('king');
  return (bout) => {
    wishes.push(bout.threat?.attack === 'toll' ? null : flawless(bout));
    return wishes.shift() ?? null;
  };
}
