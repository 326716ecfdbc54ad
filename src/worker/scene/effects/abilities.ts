import { ABILITY_IDS, type AbilityId, SENTRY } from '../../../content/abilities.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { BASE_STATS } from '../../../content/stats.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, BEND, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { COLOUR } from '../kit/palette.ts';
import type { EffectStyle, PlayingEffect } from './pool.ts';
import { debris, radiance, rising, shock, smoke, sparks, stain } from './strokes.ts';

/** Marks on the ground are drawn at this radius. */
export const DECAL_RADIUS = 50;
const CAST_TICKS = 60;
const DASH_TICKS = ticks(BASE_STATS.chargeSeconds);

export const ABILITY_COLOURS: Record<AbilityId, number> = {
  shove: 0x7cc4ff,
  bubble: 0xffa8dc,
  charge: COLOUR.fire,
  slam: COLOUR.gold,
  frost: COLOUR.ice,
  vortex: COLOUR.gloom,
  sentry: COLOUR.cream,
};

const around = (effect: PlayingEffect, index: number, count: number) =>
  ((index + (effect.seed % 7) / 7) / count) * 2 * Math.PI;

/** The effect's value is the ability's radius, a true circle. */
const CASTS: Record<AbilityId, EffectStyle['draw']> = {
  shove({ writer }, effect) {
    shock(writer, effect, effect.value, COLOUR.cream, 1, 4);
    smoke(writer, effect, COLOUR.dust, 8, effect.value * 0.7);
    for (let gust = -2; gust <= 2; gust++) {
      const heading = gust * 0.42 - Math.PI / 2;
      writer
        .sprite(LAYER.top, SPRITE['fx.slash'], effect.x, effect.y - 10)
        .size(1.7)
        .angle(heading)
        .tint(0xd8f0ff)
        .act(ACT.spray, effect.tick, 18)
        .aim(Math.cos(heading) * effect.value, Math.sin(heading) * effect.value);
    }
  },
  bubble({ writer }, effect) {
    writer
      .shape(LAYER.over, SHAPE.bubble, effect.x, effect.y, effect.value)
      .tint(ABILITY_COLOURS.bubble, 0.4)
      .act(ACT.expand, effect.tick, 24);
    writer
      .shape(LAYER.over, SHAPE.bubble, effect.x, effect.y, 6)
      .particles(ACT.spray, effect.tick, 40, 12, effect.value, effect.seed);
    rising(writer, effect, SPRITE['fx.love'], 5, 50);
  },
  charge({ writer }, effect) {
    // The effect lies where the dash will end.
    radiance(writer, effect, COLOUR.fire, 50, 12, DASH_TICKS);
    smoke(writer, effect, COLOUR.dust, 6, 36, DASH_TICKS);
  },
  slam({ writer }, effect) {
    const size = effect.value / DECAL_RADIUS;
    stain(writer, effect, SPRITE['fx.crack'], size, CAST_TICKS).size(size * 0.85, size * 1.5);
    radiance(writer, effect, COLOUR.gold, effect.value, 16);
    shock(writer, effect, effect.value * 0.7, COLOUR.cream, 1, 4);
    debris(writer, effect, SPRITE['fx.chip'], COLOUR.wood, 12, effect.value);
    sparks(writer, effect, COLOUR.gold, 10, effect.value);
  },
  frost({ writer }, effect) {
    stain(writer, effect, SPRITE['fx.rime'], effect.value / DECAL_RADIUS, CAST_TICKS).alpha(0.7);
    sparks(writer, effect, COLOUR.ice, 12, effect.value);
    for (let spike = 0; spike < 12; spike++) {
      const heading = around(effect, spike, 12);
      const reach = effect.value * (spike % 2 ? 0.9 : 0.62);
      writer
        .sprite(
          LAYER.bodies,
          SPRITE['fx.icicle'],
          effect.x + Math.cos(heading) * reach,
          effect.y + Math.sin(heading) * reach,
        )
        .size(spike % 2 ? 0.8 : 0.55)
        .angle(Math.cos(heading) * 0.4)
        .act(ACT.float, effect.tick + (spike % 2) * 3, 40)
        .aim(0, 0);
    }
  },
  vortex({ writer }, effect) {
    const { x, y, tick, value: radius } = effect;
    writer
      .sprite(LAYER.decals, SPRITE['fx.swirl'], x, y)
      .size(radius / DECAL_RADIUS)
      .motion(MOTION.spin)
      .glow(0.3)
      .act(ACT.contract, tick - 6, CAST_TICKS);
    writer.shape(LAYER.under, SHAPE.ring, x, y, radius).tint(COLOUR.essence).stroke(2.5).act(ACT.contract, tick, 24);
    writer.bend(BEND.warp, x, y, radius * 1.2).act(ACT.contract, tick - 6, CAST_TICKS);
    writer.light(x, y, radius * 1.5, COLOUR.gloom).act(ACT.contract, tick - 6, CAST_TICKS);
    for (let wave = 0; wave < 2; wave++)
      writer
        .shape(LAYER.over, SHAPE.spark, x, y, 6)
        .tint(COLOUR.essence)
        .particles(ACT.gather, tick + wave * 16, 26, 9, radius, effect.seed + wave);
  },
  sentry({ writer }, effect) {
    radiance(writer, effect, COLOUR.cream, 50, 18);
    debris(writer, effect, SPRITE['fx.chip'], COLOUR.wood, 6, 30);
    writer
      .shape(LAYER.under, SHAPE.ring, effect.x, effect.y, SENTRY.range)
      .tint(COLOUR.cream, 0.8)
      .stroke(2)
      .act(ACT.expand, effect.tick, 24);
  },
};

export const cast: EffectStyle = {
  ticks: CAST_TICKS,
  limit: 8,
  draw(picture, effect, age) {
    const { writer } = picture;
    const ability = ABILITY_IDS[effect.detail];
    const colour = ABILITY_COLOURS[ability];
    const spreads = ability !== 'vortex' && ability !== 'sentry' && ability !== 'charge';
    if (spreads) shock(writer, effect, effect.value, colour, 1);
    if (age < 14 && Math.abs(effect.toX - effect.x) + Math.abs(effect.toY - effect.y) > 20)
      writer
        .line(LAYER.over, SHAPE.beam, effect.toX, effect.toY - 12, effect.x, effect.y, 8)
        .tint(colour)
        .act(ACT.fade, effect.tick + 4, 10);
    CASTS[ability](picture, effect, age);
  },
};
