import { HERO_POWERS, type HeroPower } from '../../../content/hero.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, FLAG, type FrameWriter, LAYER, SHAPE } from '../../../protocol/frame/index.ts';
import { COLOUR } from '../kit/palette.ts';
import type { EffectStyle, PlayingEffect } from './pool.ts';
import { debris, radiance, rising, shock, smoke, sparks, stain } from './strokes.ts';

function star(writer: FrameWriter, { x, y, tick, seed }: PlayingEffect, size: number): void {
  writer
    .sprite(LAYER.top, SPRITE['fx.star'], x, y - 12)
    .size(size)
    .angle(seed)
    .act(ACT.strike, tick);
}

const BLOWS: Record<HeroPower, (writer: FrameWriter, at: PlayingEffect) => void> = {
  bowl(writer, at) {
    star(writer, at, 1.7);
    sparks(writer, at, COLOUR.cream, 5, 36);
  },
  trail: (writer, at) => smoke(writer, at, COLOUR.fire, 2, 14),
  flop(writer, at) {
    shock(writer, at, at.value, COLOUR.gold, 1);
    debris(writer, at, SPRITE['fx.chip'], COLOUR.wood, 9, at.value);
    stain(writer, at, SPRITE['fx.crack'], 0.7, 24);
  },
  conker(writer, at) {
    star(writer, at, 1.3);
    debris(writer, at, SPRITE['fx.chip'], COLOUR.venom, 3, 24);
  },
  lasso(writer, at) {
    for (const delay of [0, 3, 6])
      writer
        .shape(LAYER.over, SHAPE.ring, at.x, at.y, at.value, at.value)
        .tint(COLOUR.gold)
        .stroke(5)
        .act(ACT.contract, at.tick + delay, 12);
    radiance(writer, at, COLOUR.gold, at.value, 14, 8);
    sparks(writer, at, COLOUR.gold, 10, at.value, 8);
  },
  cheer(writer, at) {
    rising(writer, at, SPRITE['fx.love'], 1);
    sparks(writer, at, COLOUR.gold, 2, 16);
  },
  giant(writer, at) {
    shock(writer, at, at.value, COLOUR.cream);
    sparks(writer, at, COLOUR.cream, 7, at.value);
  },
  whip(writer, at) {
    const [y, toY] = [at.y - 10, at.toY - 10];
    writer
      .line(LAYER.over, SHAPE.trail, at.x, y, at.toX, toY, at.value * 2)
      .tint(COLOUR.ice, 0.6)
      .act(ACT.fade, at.tick, 12);
    writer.line(LAYER.over, SHAPE.beam, at.x, y, at.toX, toY, 12).tint(COLOUR.ice).glow(0.8).act(ACT.fade, at.tick, 12);
    writer.lightLine(at.x, at.y, at.toX, at.toY, 50, COLOUR.ice, 0.8).act(ACT.fade, at.tick, 12);
    writer.sprite(LAYER.top, SPRITE['fx.star'], at.toX, toY).size(2).act(ACT.strike, at.tick, 10);
  },
};

export const HERO_STYLES = {
  heroDust: {
    ticks: 14,
    limit: 8,
    draw: ({ writer }, { x, y, tick, seed }) =>
      void writer
        .sprite(LAYER.bodies, SPRITE['fx.puff'], x, y - 3 + (seed % 5))
        .size(0.75 + (seed % 3) * 0.15)
        .tint(COLOUR.cream, 0.9)
        .flags(FLAG.particle)
        .act(ACT.spray, tick, 14)
        .aim(0, -9),
  },
  heroSlash: {
    ticks: 8,
    limit: 2,
    draw: ({ writer }, { x, y, toX, toY, tick }) =>
      void writer
        .sprite(LAYER.top, SPRITE['fx.slash'], (x + toX * 2) / 3, (y + toY * 2) / 3 - 12)
        .size(1.5)
        .angle(Math.atan2(toY - y, toX - x))
        .glow(0.4)
        .act(ACT.strike, tick),
  },
  heroPower: { ticks: 30, limit: 24, draw: ({ writer }, at) => BLOWS[HERO_POWERS[at.detail]](writer, at) },
  heroSplat: {
    ticks: 30,
    limit: 1,
    draw({ writer }, at) {
      debris(writer, at, SPRITE['fx.shot'], COLOUR.cream, 10, 46);
      shock(writer, at, 34, COLOUR.hurt);
    },
  },
  heroArrival: {
    ticks: 60,
    limit: 1,
    draw({ writer }, at) {
      radiance(writer, at, COLOUR.gold, 90, 55);
      for (const delay of [0, 10]) shock(writer, at, 90, COLOUR.gold, 2, delay);
      sparks(writer, at, COLOUR.gold, 14, 80);
    },
  },
} satisfies Record<string, EffectStyle>;
