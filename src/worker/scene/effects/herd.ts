import { SPRITE } from '../../../content/sprites/index.ts';
import { COLOUR } from '../kit/palette.ts';
import type { EffectStyle } from './pool.ts';
import { radiance, rising, shock, sparks } from './strokes.ts';

/** Its value is the id of the stud that jumps for joy, if any does. */
export const fondness: EffectStyle = {
  ticks: 30,
  limit: 6,
  draw: ({ writer }, effect) => rising(writer, effect, SPRITE['fx.love'], 4, 30),
};

/** Something has come to the pen. Its detail is 1 for what the herd book did not have. */
export const newcomer: EffectStyle = {
  ticks: 36,
  limit: 6,
  draw({ writer }, effect) {
    radiance(writer, effect, effect.detail ? COLOUR.gold : COLOUR.cream, effect.detail ? 70 : 46, 30);
    shock(writer, effect, 44, COLOUR.gold);
    sparks(writer, effect, COLOUR.gold, effect.detail ? 12 : 6, 40);
  },
};
