import { CHALLENGE_WORDS } from '../../src/content/honours/challenge-words.ts';
import { CHALLENGE_IDS } from '../../src/content/honours/challenges.ts';
import type { Measured } from '../pacing/targets.ts';
import type { DoAll } from './jobs.ts';

/** A challenge has one seed, so each bot plays it once. A loss has no length that could hold. */
export async function rowsOfChallenges({ doAll }: { doAll: DoAll }): Promise<Measured[]> {
  const playedBy = (bot: 'balanced' | 'lazy') =>
    doAll(
      'challenge',
      CHALLENGE_IDS.map((id) => ({ id, bot })),
    );
  const balanced = await playedBy('balanced');
  const lazy = await playedBy('lazy');
  const told = ({ won, wave, hearts }: (typeof lazy)[number]) =>
    won ? `wins with ${hearts} hearts` : `falls on wave ${wave + 1}`;
  return [
    ...CHALLENGE_IDS.map((id, at) => ({
      what: `${CHALLENGE_WORDS[id].name}: \`lazy\` ${told(lazy[at])}; \`balanced\` ${told(balanced[at])}, in`,
      unit: 'min',
      low: 12,
      high: 25,
      result: balanced[at].won ? balanced[at].seconds / 60 : Number.POSITIVE_INFINITY,
    })),
    {
      what: 'Challenges that `lazy` loses',
      unit: '',
      low: Math.floor(CHALLENGE_IDS.length / 2) + 1,
      result: lazy.filter(({ won }) => !won).length,
    },
  ];
}
