import { asPercent, inWords } from '../../../../content/blurbs.ts';
import type { IconName } from '../../../../content/icons.ts';
import { type Aim, TRIAL_ATTACKS, type TrialAttack } from '../../../../content/trial.ts';

const { toll, goo, guard } = TRIAL_ATTACKS;

export const ATTACK_WORDS: Record<TrialAttack, { icon: IconName; order: string; cost: string }> = {
  toll: { icon: 'ui-hand', order: 'Let go!', cost: `Combo lost, and ${inWords(toll.clockSeconds)} seconds` },
  goo: { icon: 'strain-acid', order: 'Pop the goo!', cost: `Taps ${asPercent(1 - goo.taps)} weaker` },
  guard: { icon: 'ui-lock', order: 'Break the seals!', cost: `He blocks ${asPercent(1 - guard.through)}` },
  tax: { icon: 'ui-token', order: 'Hold the purse!', cost: 'Your purse drains' },
};

export const ARROWS: Record<Exclude<Aim, 'king'>, { sign: string; name: string }> = {
  left: { sign: '←', name: 'left' },
  up: { sign: '↑', name: 'up' },
  right: { sign: '→', name: 'right' },
  purse: { sign: '↓', name: 'down' },
};
