import { MOTH } from '../../../content/enemies.ts';
import { SLIME, SLIME_SPECS } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, FLAG, LAYER, SHAPE } from '../../../protocol/frame/index.ts';
import { rowOf } from '../../sim/state/table.ts';
import { between, noise } from '../kit/curves.ts';
import { COLOUR } from '../kit/palette.ts';
import { SLIME_SPRITES } from '../kit/sprites.ts';
import type { EffectStyle } from './pool.ts';
import { debris, rising, shock, sparks } from './strokes.ts';

/** Blows land, and shots fly, this far above the ground. */
export const CHEST_HEIGHT = 11;
const BOLT_LENGTH = 40;

/** Its place is where the blow landed: see `reactions.ts`. */
export const hit: EffectStyle = {
  ticks: 9,
  limit: 12,
  gapTicks: 0.7,
  draw({ writer, world, skills }, effect) {
    const size = between(0.6, 0.8, noise(effect.seed)) * world.bodyScale * (skills.heavyHitter ? 1.3 : 1);
    writer
      .sprite(LAYER.top, SPRITE['fx.star'], effect.x, effect.y)
      .size(size)
      .angle(effect.seed)
      .glow(0.15)
      .act(ACT.strike, effect.tick);
    writer
      .shape(LAYER.over, SHAPE.disc, effect.x, effect.y, 2 * size)
      .tint(SLIME_SPECS[effect.detail]?.colour ?? COLOUR.gold)
      .particles(ACT.spray, effect.tick, 9, 3, 22 * size, effect.seed);
  },
};

export const swing: EffectStyle = {
  ticks: 8,
  limit: 8,
  gapTicks: 1,
  draw({ writer, world }, { x, y, toX, toY, tick, detail }) {
    const heading = Math.atan2(toY - y, toX - x);
    const reach = 19 * world.bodyScale;
    writer
      .sprite(
        LAYER.top,
        SPRITE['fx.slash'],
        x + Math.cos(heading) * reach,
        y + Math.sin(heading) * reach - CHEST_HEIGHT,
      )
      .size(0.85 * world.bodyScale)
      .angle(heading)
      .tint(detail === SLIME.shadow ? COLOUR.essence : COLOUR.white)
      .act(ACT.strike, tick, 8);
  },
};

export const wound: EffectStyle = {
  ticks: 9,
  limit: 8,
  gapTicks: 1,
  draw({ writer, world }, { x, y, tick, seed }) {
    writer
      .sprite(LAYER.top, SPRITE['fx.claws'], x, y - CHEST_HEIGHT)
      .size(0.9 * world.bodyScale)
      .mirror(seed % 2 === 0)
      .act(ACT.strike, tick, 9);
  },
};

export const dodge: EffectStyle = {
  ticks: 10,
  limit: 6,
  gapTicks: 1.5,
  draw({ writer, world }, { x, y, tick, id }) {
    const row = rowOf(world.slimes, id);
    if (row < 0) return;
    for (let side = -1; side <= 1; side += 2)
      writer
        .sprite(LAYER.bodies, SLIME_SPRITES[world.slimes.kind[row]].body, x, y - 1)
        .size(world.bodyScale)
        .flags(FLAG.solid)
        .tint(COLOUR.ice, 0.55)
        .act(ACT.spray, tick, 10)
        .aim(side * 20, 0);
  },
};

export const chain: EffectStyle = {
  ticks: 6,
  limit: 6,
  gapTicks: 1,
  draw({ writer }, { x, y, toX, toY, tick }) {
    writer
      .sprite(LAYER.top, SPRITE['fx.bolt'], x, y - CHEST_HEIGHT)
      .size(Math.hypot(toX - x, toY - y) / BOLT_LENGTH, 1)
      .angle(Math.atan2(toY - y, toX - x))
      .glow(0.9)
      .act(ACT.fade, tick + 2, 4);
    writer.lightLine(x, y, toX, toY, 48, COLOUR.ice, 0.7).act(ACT.fade, tick + 2, 4);
  },
};

export const burst: EffectStyle = {
  ticks: 14,
  limit: 6,
  gapTicks: 2,
  draw: ({ writer }, effect) => shock(writer, effect, effect.value, COLOUR.ice, 1),
};

export const blocked: EffectStyle = {
  ticks: 16,
  limit: 5,
  gapTicks: 3,
  draw: ({ writer }, effect) => debris(writer, effect, SPRITE['fx.chip'], COLOUR.ice, 2, 16),
};

export const freeze: EffectStyle = {
  ticks: 16,
  limit: 8,
  gapTicks: 0.2,
  draw: ({ writer }, effect) => sparks(writer, effect, COLOUR.ice, 3, 18),
};

export const heal: EffectStyle = {
  ticks: 24,
  limit: 16,
  gapTicks: 0.1,
  draw: ({ writer }, effect) => rising(writer, effect, SPRITE['fx.plus'], 2),
};

export const mothPulse: EffectStyle = {
  ticks: 22,
  limit: 2,
  gapTicks: 20,
  draw({ writer }, { x, y, tick }) {
    writer
      .shape(LAYER.under, SHAPE.ring, x, y, MOTH.radius)
      .tint(COLOUR.health, 0.55)
      .stroke(1.5)
      .value(0.12)
      .act(ACT.expand, tick, 22);
  },
};
