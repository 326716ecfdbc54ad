import { asPercent, inWords } from '../../../../content/blurbs.ts';
import type { IconName } from '../../../../content/icons.ts';
import { type Aim, TRIAL_ATTACK_IDS, TRIAL_ATTACKS, type TrialAttack } from '../../../../content/trial.ts';
import { corksForLevel } from '../../../../content/vault.ts';
import type { TrialView } from '../../../../protocol/trial.ts';

const { toll, goo, guard } = TRIAL_ATTACKS;

export const ATTACK_WORDS: Record<TrialAttack, { icon: IconName; order: string; cost: string; advice: string }> = {
  toll: {
    icon: 'ui-hand',
    order: 'Let go!',
    cost: `Combo lost, and ${inWords(toll.clockSeconds)} seconds`,
    advice: 'Press nothing until its ring is empty.',
  },
  goo: {
    icon: 'strain-acid',
    order: 'Pop the goo!',
    cost: `Taps ${asPercent(1 - goo.taps)} weaker`,
    advice: 'Press the glob beside him, or slide onto it.',
  },
  guard: {
    icon: 'ui-lock',
    order: 'Break the seals!',
    cost: `He blocks ${asPercent(1 - guard.through)}`,
    advice: 'Press every seal, or slide across them.',
  },
  tax: {
    icon: 'ui-token',
    order: 'Hold the purse!',
    cost: 'Your purse drains',
    advice: 'Hold the purse below him until its count is gone.',
  },
};

export const ARROWS: Record<Exclude<Aim, 'king'>, { sign: string; name: string }> = {
  left: { sign: '←', name: 'left' },
  up: { sign: '↑', name: 'up' },
  right: { sign: '→', name: 'right' },
  purse: { sign: '↓', name: 'down' },
};

/** A lost spar is named as one, since the odds beneath it are those of the level. */
export function titleOf({ bout, sparring, spars, wins }: TrialView): string {
  if (!bout) return 'The King’s Trial';
  if (bout.stage === 'lost') return sparring ? 'Spar lost' : 'The King stands';
  if (!sparring) return `Level ${wins} won: a trophy${corksForLevel(wins) ? ` and ${corksForLevel(wins)} corks` : ''}!`;
  return spars > 1 ? `${spars} spars in a row!` : 'Spar won!';
}

/** The one that landed most often. The Toll, which costs the most, wins a tie. */
export function worstOf(landed: TrialAttack[]): TrialAttack | undefined {
  const times = (attack: TrialAttack) => landed.filter((each) => each === attack).length;
  return TRIAL_ATTACK_IDS.filter((attack) => times(attack) > 0).sort((one, other) => times(other) - times(one))[0];
}
