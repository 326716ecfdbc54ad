import { SPRITE } from '../../../content/sprites/index.ts';
import { TOWER_SHOTS } from '../../../content/towers.ts';
import { ACT, LAYER } from '../../../protocol/frame/index.ts';
import { FIRELIGHT } from '../kit/firelight.ts';
import { COLOUR } from '../kit/palette.ts';
import { DECAL_RADIUS } from './abilities.ts';
import type { EffectStyle } from './pool.ts';
import { debris, shock, smoke, sparks, stain } from './strokes.ts';

const MUZZLE = { x: 24, y: -16 };
const SCORCH_TICKS = 44;
const SOOT = 0x6c6074;

export const cannonSmoke: EffectStyle = {
  ticks: 18,
  limit: 4,
  draw({ writer }, { x, y, toX, tick, seed }) {
    const muzzleX = x + (toX < x ? -MUZZLE.x : MUZZLE.x);
    writer
      .sprite(LAYER.top, SPRITE['fx.puff'], muzzleX, y + MUZZLE.y)
      .size(0.8)
      .particles(ACT.rise, tick, 18, 3, 20, seed);
    writer
      .sprite(LAYER.top, SPRITE['fx.star'], muzzleX, y + MUZZLE.y)
      .size(1.1)
      .glow(0.5)
      .act(ACT.strike, tick, 5);
    writer.light(muzzleX, y, 75, FIRELIGHT).act(ACT.strike, tick, 5);
  },
};

/** Its ring is as wide as the harm. */
export const shotBurst: EffectStyle = {
  ticks: SCORCH_TICKS,
  limit: 8,
  gapTicks: 1,
  draw({ writer }, effect, age) {
    const radius = effect.value;
    if (TOWER_SHOTS[effect.detail] === 'gust') {
      if (age > SCORCH_TICKS / 2) return;
      shock(writer, effect, radius, COLOUR.white, 1);
      debris(writer, effect, SPRITE['fx.gust'], COLOUR.white, 4, radius);
      return;
    }
    const frosty = TOWER_SHOTS[effect.detail] === 'frostBolt';
    stain(writer, effect, SPRITE[frosty ? 'fx.rime' : 'fx.crack'], (radius / DECAL_RADIUS) * 0.7, SCORCH_TICKS).alpha(
      0.7,
    );
    if (age > SCORCH_TICKS / 2) return;
    shock(writer, effect, radius, frosty ? COLOUR.ice : COLOUR.fire, 1);
    if (frosty) {
      debris(writer, effect, SPRITE['fx.snowflake'], COLOUR.white, 4, radius);
      return;
    }
    smoke(writer, effect, SOOT, 5, radius * 0.7);
    sparks(writer, effect, COLOUR.fire, 6, radius);
    writer
      .sprite(LAYER.top, SPRITE['fx.star'], effect.x, effect.y - 10)
      .size(2.4)
      .angle(effect.seed)
      .tint(0xffc070)
      .glow(0.5)
      .act(ACT.strike, effect.tick, 8);
  },
};
