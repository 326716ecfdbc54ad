import { BIOMES } from '../../src/content/biomes.ts';
import { VICTORY_WAVE } from '../../src/content/bosses.ts';
import { ENEMIES } from '../../src/content/enemies.ts';
import { DARK, FLOOD, FROST, REGENT, RUIN } from '../../src/content/regent.ts';
import { COMPOSING } from '../../src/content/themes.ts';
import { ARRIVALS } from '../../src/content/waves.ts';
import { percent, section, table } from './markdown.ts';

export const WORLDS = [
  section(
    'Each world’s enemies',
    `They come only in their own world until wave ${VICTORY_WAVE}, and then in any. Once one has arrived, ${percent(COMPOSING.nativeChance)} of waves with no boss give such an enemy a lane.`,
    table(
      ['World', 'Enemy', 'From wave'],
      ARRIVALS.flatMap(({ kind, world, fromWave }) =>
        world === undefined ? [] : [[BIOMES[world].name, ENEMIES[kind].name, fromWave]],
      ),
    ),
  ),
  section(
    'The Regent’s ground',
    `Each of his phases is a body that changes the ground. Nothing hurts him for the ${REGENT.changeSeconds} s of a change, and the ground bites ${REGENT.onsetSeconds} s after it begins to show.`,
    table(
      ['Ground', 'Does', 'Answer'],
      [
        [
          'Flood',
          `Slows slimes, and takes ${FLOOD.harm * 100}% of their HP a second. Volt spreads in it, and Ember is weak.`,
          'Three islands, high ground and the pen are dry.',
        ],
        [
          'Frost',
          `Freezes slimes for ${FROST.freezeSeconds} s in every ${FROST.seconds}.`,
          'Any ability frees them all. Rime and Bubble keep it off, and Ember warms its neighbours too.',
        ],
        ['Darkness', `Slimes attack at ${percent(DARK.blindRate)} of their rate.`, 'The lamplight, or Moon.'],
        [
          'Ruin',
          `Opens ${RUIN.rifts} rifts under the army every ${RUIN.seconds} s, which stay as burning pits.`,
          'Scatter, or drag slimes off the cracks.',
        ],
      ],
    ),
  ),
];
