import { STRAINS } from '../../../content/strains.ts';
import { ACT, LAYER } from '../../../protocol/frame/index.ts';
import { appearanceOf, SIGN_SPRITES } from '../kit/jelly.ts';
import type { EffectStyle } from './pool.ts';
import { shock } from './strokes.ts';

/** Rings of the new breed's colours run out from the banner, and its signs rise over it. */
export const rebreeding: EffectStyle = {
  ticks: 48,
  limit: 5,
  draw({ writer, world }, effect) {
    const { signs } = appearanceOf(world.breeds[effect.detail + 1]);
    for (const [at, { strain }] of signs.entries()) {
      const { colour } = STRAINS[strain];
      shock(writer, effect, 130, colour, 3, at * 6);
      writer.light(effect.x, effect.y, 140, colour, 0.7).act(ACT.fade, effect.tick, 40);
      writer
        .sprite(LAYER.top, SIGN_SPRITES[strain], effect.x + (at - (signs.length - 1) / 2) * 30, effect.y - 60)
        .size(2)
        .glow(0.4)
        .act(ACT.float, effect.tick + at * 3, 40);
    }
  },
};
