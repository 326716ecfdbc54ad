import { HERO, POWER_CHOICES, POWERS } from '../../src/content/hero.ts';
import { LOADOUT_TEXT, POWER_TEXT } from '../../src/content/hero-text.ts';
import { percent, section, table } from './markdown.ts';

export const HERO_RULES = [
  section(
    'The hero',
    `${HERO.name} deals ${percent(HERO.damageShare)} of the army’s damage and has ${percent(HERO.healthShare)} of its HP. It runs at ${HERO.speed}, blocks ${HERO.blocks} walkers, strikes as many at a swing, and gets up ${HERO.downSeconds} s after a fall, or when the wave ends. The last power of each choice is a challenge’s prize.`,
    table(
      ['Wave', 'Power', 'Steering', 'Effect', 'Damage, in seconds of its own'],
      POWER_CHOICES.flatMap(({ wave, powers }) =>
        powers.map((id) => {
          const [{ name, how, blurb }, figures] = [POWER_TEXT[id], POWERS[id]];
          return [wave, name, how, blurb, 'damage' in figures ? figures.damage : ''];
        }),
      ),
    ),
  ),
  section('The loadout', LOADOUT_TEXT),
];
