import { HAZARD_KINDS, type HazardKind } from '../../../content/bosses.ts';
import { ENEMY } from '../../../content/enemies.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, type FrameWriter, LAYER, SHAPE } from '../../../protocol/frame/index.ts';
import { between } from '../kit/curves.ts';
import { COLOUR, ICHOR } from '../kit/palette.ts';
import { drawTree } from '../kit/tree.ts';
import type { EffectStyle, PlayingEffect } from './pool.ts';
import { debris, radiance, shock, smoke } from './strokes.ts';

const BLOW_TICKS = 75;
const STROKE_TICKS = 8;
const TONGUE_TICKS = 15;
const MOUTH_HEIGHT = 30;

/** The same effect at five places down a strip. */
const downStrip = (effect: PlayingEffect): PlayingEffect[] =>
  [0.1, 0.3, 0.5, 0.7, 0.9].map((share, step) => ({
    ...effect,
    seed: effect.seed + step,
    x: between(effect.x, effect.toX, share),
    y: between(effect.y, effect.toY, share),
  }));

const BLOWS: Partial<Record<HazardKind, (writer: FrameWriter, effect: PlayingEffect, age: number) => void>> = {
  timber(writer, effect, age) {
    if (age > 30) return;
    drawTree(writer, effect, 1).act(ACT.fade, effect.tick + 15, 15);
    for (const at of downStrip(effect)) {
      smoke(writer, at, COLOUR.dust, 2, 44);
      debris(writer, at, SPRITE['fx.chip'], ICHOR[ENEMY.elderOak], 3, 50);
    }
  },
  root(writer, { x, y, tick, seed }, age) {
    writer.sprite(LAYER.bodies, SPRITE['elderOak.roots'], x, y + 6).mirror(seed % 2 === 0);
    if (age < BLOW_TICKS - 12) writer.act(ACT.pop, tick - 2, 7);
    else writer.act(ACT.fade, tick + BLOW_TICKS - 12, 12);
  },
  swath(writer, effect, age) {
    if (age > 30) return;
    const { x, y, toX, toY, tick } = effect;
    const swept = Math.min(1, (age + 1) / STROKE_TICKS);
    const [tipX, tipY] = [between(x, toX, swept), between(y, toY, swept)];
    writer.line(LAYER.over, SHAPE.trail, tipX, tipY, x, y, 36).tint(COLOUR.cream, Math.max(0, 1 - age / 18));
    writer
      .sprite(LAYER.top, SPRITE['reaper.blade'], tipX, tipY)
      .size(1.3)
      .angle(Math.atan2(toY - y, toX - x) + Math.PI / 2)
      .act(ACT.fade, tick + STROKE_TICKS, 8);
    for (const [step, at] of downStrip(effect).entries())
      debris(writer, at, SPRITE['fx.chip'], COLOUR.gold, 3, 40, step * 2);
  },
  tongue(writer, { x, y, toX, toY }, age) {
    if (age >= TONGUE_TICKS) return;
    const out = Math.min(1, 1.3 * (1 - age / TONGUE_TICKS));
    const [tipX, tipY] = [between(x, toX, out), between(y - MOUTH_HEIGHT, toY - 8, out)];
    for (const [colour, width] of [
      [0x601030, 15],
      [0xf86c94, 11],
    ]) {
      writer
        .line(LAYER.over, SHAPE.box, x, y - MOUTH_HEIGHT, tipX, tipY, width)
        .tint(colour)
        .value(1);
      writer.shape(LAYER.over, SHAPE.disc, tipX, tipY, width + 2).tint(colour);
    }
  },
  gallop(writer, effect, age) {
    if (age > 30) return;
    const { x, y, toX, toY } = effect;
    writer.line(LAYER.over, SHAPE.trail, toX, toY - 30, x, y - 30, 56).tint(COLOUR.gloom, 0.8 * (1 - age / 30));
    for (const at of downStrip(effect)) smoke(writer, at, 0x54307c, 2, 36);
  },
};

export const hasOwnBlow = (kind: number): boolean => HAZARD_KINDS[kind] in BLOWS;

export const worldBossBlow: EffectStyle = {
  ticks: BLOW_TICKS,
  limit: 12,
  draw: ({ writer }, effect, age) => BLOWS[HAZARD_KINDS[effect.detail]]?.(writer, effect, age),
};

export const wardFall: EffectStyle = {
  ticks: 36,
  limit: 1,
  draw({ writer }, effect) {
    shock(writer, effect, 130, COLOUR.gold);
    radiance(writer, effect, COLOUR.cream, 120, 20);
    if (effect.detail === ENEMY.elderOak) debris(writer, effect, SPRITE['elderOak.bark'], COLOUR.white, 9, 90);
    if (effect.detail === ENEMY.reaper)
      writer
        .sprite(LAYER.top, SPRITE['reaper.crow'], effect.x, effect.y - 60)
        .particles(ACT.spray, effect.tick, 30, 10, 150, effect.seed);
  },
};
