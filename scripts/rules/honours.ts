import { CHALLENGE_WORDS, mightOf, PRIZE_WORDS } from '../../src/content/honours/challenge-words.ts';
import { CHALLENGE_IDS, CHALLENGES } from '../../src/content/honours/challenges.ts';
import { MEDAL_WORDS, METAL_WORDS } from '../../src/content/honours/medal-words.ts';
import { METALS, medalsOf } from '../../src/content/honours/medals.ts';
import { MAPS, PLAYED_MAPS } from '../../src/content/maps/catalogue/index.ts';
import { section, table } from './markdown.ts';

export const HONOURS = [
  section(
    'Medals',
    METALS.map((metal) => `${METAL_WORDS[metal].name}: ${METAL_WORDS[metal].asks}.`).join(' '),
    table(
      ['Map', ...METALS.map((metal) => METAL_WORDS[metal].name)],
      PLAYED_MAPS.map((map) => [MAPS[map].name, ...medalsOf(map).map((id) => MEDAL_WORDS[id].blurb)]),
    ),
  ),
  section(
    'Challenges',
    table(
      ['Challenge', 'Medals', 'Map', 'Waves', 'Rule', 'Prize'],
      CHALLENGE_IDS.map((id) => {
        const { opensAt, map, firstWave, goalWave, prize } = CHALLENGES[id];
        const { name, blurb } = CHALLENGE_WORDS[id];
        const rule = `${blurb} ${mightOf(id) ?? ''}`.trim();
        return [name, opensAt, MAPS[map].name, `${firstWave} to ${goalWave}`, rule, PRIZE_WORDS[prize].blurb];
      }),
    ),
  ),
];
