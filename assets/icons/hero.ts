import type { HeroPower } from '../../src/content/hero.ts';
import { ball, conker, wholeHero } from '../cast/hero.ts';
import { at, badged, type Emblem, PALETTE, stack, stroked } from './emblems/compose.ts';
import { bolt, burst, flame } from './emblems/elements.ts';
import { plus, up } from './emblems/signs.ts';

const { orange, yellow, green, cyan, cream } = PALETTE;
const ROPE = '#e0b060';
const hero = at(wholeHero.draw, 2, 42, 0.8);

export const POWER_EMBLEMS: Record<HeroPower, Emblem> = {
  bowl: stack(stroked('M-48 -20H-14M-54 2H-20M-48 24H-14', cream, 7), at(ball, 16, 6, 0.8)),
  trail: stack(stroked('M-44 36Q-20 44 -6 30T42 34', orange, 13), at(flame, -26, 8, 0.5), at(flame, 18, -8, 0.8)),
  flop: stack(at(burst(yellow), 0, 14, 0.9), at(hero, 0, -6, 0.7)),
  conker: stack(stroked('M-44 -42Q-40 -4 4 6', ROPE, 6), at(conker, 14, 14, 1.1)),
  lasso: stroked('M-10 8C-60 4 -50 -40 4 -40C58 -40 56 6 -10 8C-30 14 -14 34 -40 44', ROPE, 9),
  cheer: badged(hero, plus(green)),
  giant: badged(hero, up),
  whip: stack(stroked('M-44 44L-26 22M-26 22C-50 -30 10 30 12 -14', ROPE, 8), at(bolt(cyan), 24, -16, 0.66)),
};
