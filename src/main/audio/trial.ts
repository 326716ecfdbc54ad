import { tierOf } from '../../content/trial.ts';
import type { BoutEvent, TrialView } from '../../protocol/trial.ts';
import { STINGERS } from './effects/jingles.ts';
import type { Play } from './effects/plays.ts';
import { TRIAL_SOUNDS as SOUNDS } from './effects/trial.ts';

const WARNINGS = { toll: SOUNDS.trialToll, goo: SOUNDS.trialGoo, guard: SOUNDS.trialGuard, tax: SOUNDS.trialTax };
const PLAIN = {
  count: SOUNDS.trialCount,
  go: SOUNDS.trialGo,
  swat: SOUNDS.trialSwat,
  tier: SOUNDS.trialTier,
  lapse: SOUNDS.trialLapse,
  dodged: SOUNDS.trialDodged,
  suffered: SOUNDS.trialSuffered,
  purse: SOUNDS.trialPurse,
  won: STINGERS.bossFell,
  lost: STINGERS.defeat,
};
/** Hits play a tune on the pentatonic scale, which climbs a rung with each tier of the combo. */
const SCALE = [-5, -3, 0, 2, 4, 7, 9, 12, 14];
const TUNE = [0, 2, 1, 3, 2, 4, 3, 1];

function playOf(event: BoutEvent, combo: number): Play | null {
  if (event.type === 'phase') return null; // His roar is a cue of the field's.
  if (event.type === 'warned') return { sound: WARNINGS[event.attack] };
  if (event.type !== 'hit') return { sound: PLAIN[event.type] };
  if (event.weak) return { sound: SOUNDS.trialWeakHit };
  return { sound: SOUNDS.trialHit, semitones: SCALE[tierOf(combo) + TUNE[combo % TUNE.length]] };
}

export const playsOfTrial = ({ events, bout }: TrialView): Play[] =>
  events.flatMap((event) => playOf(event, bout?.combo ?? 0) ?? []);
