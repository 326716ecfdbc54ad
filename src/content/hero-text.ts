// Apart from the hero's figures, which the rules need before the first frame.

import { inWords } from './blurbs.ts';
import { HERO, type HeroPower, POWERS } from './hero.ts';
import { LOADOUT } from './loadout.ts';

/** `how` is the steering that sets it off. */
// biome-ignore format: a table reads best one row to an entry
export const POWER_TEXT: Record<HeroPower, { name: string; how: string; blurb: string }> = {
  bowl: { name: 'Bowling Ball', how: 'Take a long run-up', blurb: 'It curls up, rolls faster, turns wider, and knocks enemies aside.' },
  trail: { name: 'Hot Foot', how: 'Run along their path', blurb: 'The ground burns behind it, and slows whatever walks there.' },
  flop: { name: 'Belly Flop', how: 'Run, then stop', blurb: 'It leaps, and its landing hurts and stuns all round.' },
  conker: { name: 'Conker', how: 'Swerve and circle', blurb: 'A conker swings behind it on a string. The faster, the harder it hits.' },
  lasso: { name: 'Lasso', how: 'Run rings round them', blurb: 'It pays out a rope. All inside a closed loop are hurt and bound.' },
  cheer: { name: 'High Five', how: 'Run through your squads', blurb: 'The slimes that it passes are healed, cured, and strike again at once.' },
  giant: { name: 'Stand Fast', how: 'Pick a spot, and keep still', blurb: `It swells up, shrugs off bites, and blocks ${inWords(POWERS.giant.blocks)} enemies, not ${inWords(HERO.blocks)}.` },
  whip: { name: 'Whipcrack', how: 'Run at them, then turn about', blurb: 'A bolt flies on the way that it was going, through all in line.' },
};

export const LOADOUT_TEXT = `Take no more than ${inWords(LOADOUT.abilities)} abilities into a run. Waves pay ${LOADOUT.payPercent}% more, and abilities take ${-LOADOUT.waitPercent}% less time to charge.`;
