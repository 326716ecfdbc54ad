import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, LAYER, MOTION } from '../../../protocol/frame/index.ts';
import { COLOUR } from '../kit/palette.ts';
import type { EffectStyle } from './pool.ts';
import { radiance, shock, smoke, sparks } from './strokes.ts';

const TICKS = 54;
const FADE_TICKS = 10;
const WITCHLIGHT = 0x98ff68;

/** At the cellar's door: it opens, or with a detail one of the witch's machines pops out and rattles. */
export const cellarStirs: EffectStyle = {
  ticks: TICKS,
  limit: 3,
  draw({ writer }, effect, ageTicks) {
    const { x, y, detail, tick } = effect;
    const colour = detail ? WITCHLIGHT : COLOUR.gold;
    radiance(writer, effect, colour, detail ? 50 : 90, 40);
    shock(writer, effect, 46, colour);
    sparks(writer, effect, colour, 8, 44);
    smoke(writer, effect, COLOUR.cream, 4, 26);
    if (!detail) return;
    // Those that run together stand side by side.
    writer
      .sprite(LAYER.top, SPRITE['cellar.1'] + detail, x - (detail % 2) * 34, y - 14)
      .size(1.2)
      .alpha(Math.min(1, Math.max(0, TICKS - ageTicks) / FADE_TICKS))
      .motion(MOTION.tremble)
      .act(ACT.pop, tick);
  },
};
