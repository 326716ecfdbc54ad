// What a strain's hit looks like as it lands.

import { BREED } from '../../../content/breeds.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import type { StrainId } from '../../../content/strains.ts';
import { ACT, type FrameWriter, MOTION } from '../../../protocol/frame/index.ts';
import { noise } from '../kit/curves.ts';
import { COLOUR } from '../kit/palette.ts';
import { BREED_LOOKS, STRAIN_LOOKS } from '../kit/strains.ts';
import { CHEST_HEIGHT } from './blows.ts';
import { flung, lightning, lingering, standing } from './flourishes.ts';
import type { EffectStyle, PlayingEffect } from './pool.ts';
import { debris, smoke, sparks } from './strokes.ts';

const MARK_TICKS = 14;
const { ember, rime, volt, acid, stone, honey, moon } = STRAIN_LOOKS;

/** The effect's value is how high the victim is off the ground. */
const atChest = (writer: FrameWriter, sprite: number, { x, y, value, seed }: PlayingEffect) =>
  standing(writer, sprite, x + (noise(seed) - 0.5) * 16, y, value + CHEST_HEIGHT);

const MARKS: Record<StrainId, (writer: FrameWriter, at: PlayingEffect) => void> = {
  ember(writer, at) {
    atChest(writer, ember.sign, at).size(1.4).glow(0.6).act(ACT.float, at.tick, MARK_TICKS).aim(0, -14);
    sparks(writer, at, COLOUR.fire, 3, 22);
  },
  rime(writer, at) {
    atChest(writer, rime.sign, at).size(1.5).angle(at.seed).glow(0.2).act(ACT.strike, at.tick, MARK_TICKS);
    debris(writer, at, SPRITE['fx.chip'], rime.colour, 3, 20);
  },
  volt(writer, at) {
    const y = at.y - at.value - CHEST_HEIGHT - 4;
    for (let side = -1; side <= 1; side += 2)
      lightning(writer, at.x - 15, y - side * 9, at.x + 15, y + side * 9, at.y, 0.7)
        .tint(volt.colour)
        .act(ACT.fade, at.tick + 3, 6);
  },
  acid(writer, at) {
    atChest(writer, SPRITE['fx.splat'], at)
      .size(0.7, 1.2)
      .angle(at.seed)
      .tint(acid.colour)
      .act(ACT.strike, at.tick, 10);
    atChest(writer, acid.sign, at).act(ACT.float, at.tick + 3, 11);
  },
  stone(writer, at) {
    flung(writer, at, stone.sign, ACT.fountain, 3, 24, 0.7);
    smoke(writer, at, COLOUR.dust, 2, 14);
  },
  honey(writer, at) {
    atChest(writer, SPRITE['fx.comb'], at).size(0.27).glow(0.3).act(ACT.strike, at.tick, MARK_TICKS);
    debris(writer, at, SPRITE['fx.shot'], honey.colour, 3, 18);
  },
  gale(writer, at) {
    const dx = at.toX - at.x;
    const dy = at.toY - at.y;
    atChest(writer, SPRITE['fx.gust'], at).angle(Math.atan2(dy, dx)).act(ACT.spray, at.tick, MARK_TICKS).aim(dx, dy);
  },
  moon(writer, at) {
    standing(writer, SPRITE['fx.shaft'], at.x, at.y)
      .size(0.5, 0.42)
      .glow(0.4)
      .alpha(0.75)
      .act(ACT.fade, at.tick + 4, 10);
    atChest(writer, moon.sign, at).size(1.1).glow(0.5).act(ACT.float, at.tick, MARK_TICKS);
  },
};

/** Its second place is the way that a gust would blow. */
export const strainHit: EffectStyle = {
  ticks: MARK_TICKS,
  limit: 12,
  gapTicks: 1,
  draw({ writer }, effect) {
    const { id, light } = BREED_LOOKS[effect.detail][noise(effect.seed + 1) < 0.5 ? 0 : 1];
    MARKS[id](writer, effect);
    if (light) writer.light(effect.x, effect.y, 48, light, 0.6).act(ACT.fade, effect.tick, MARK_TICKS);
  },
};

/** `weight` is its thickness. A hybrid's has a second strand, in its other strain's colour. */
function drawArc(writer: FrameWriter, { x, y, toX, toY, detail }: PlayingEffect, weight: number, fadeTick: number) {
  const [first, second] = BREED_LOOKS[detail];
  const front = Math.max(y, toY);
  if (first !== second)
    lightning(writer, toX, toY - CHEST_HEIGHT - 3, x, y - CHEST_HEIGHT - 3, front, weight)
      .tint((first === volt ? second : first).colour)
      .act(ACT.fade, fadeTick, 5);
  lightning(writer, x, y - CHEST_HEIGHT, toX, toY - CHEST_HEIGHT, front, weight)
    .tint(volt.colour)
    .act(ACT.fade, fadeTick, 5);
  writer.lightLine(x, y, toX, toY, 40, volt.light, 0.6).act(ACT.fade, fadeTick - 2, 7);
}

export const arc: EffectStyle = {
  ticks: 8,
  limit: 10,
  gapTicks: 0.6,
  draw: ({ writer }, effect) => drawArc(writer, effect, 0.8, effect.tick + 3),
};

/** A link of a move's chain. Each begins a little after the one before. */
export const leap: EffectStyle = {
  ticks: 20,
  limit: 32,
  draw({ writer }, effect, age) {
    if (age < 0) return;
    const { x, y, toX, toY, tick, detail } = effect;
    const [first, second] = BREED_LOOKS[detail];
    if (detail === BREED['volt+honey'])
      standing(writer, honey.sign, toX, toY, CHEST_HEIGHT + 6)
        .size(1.8)
        .mirror(toX < x)
        .motion(MOTION.flutter)
        .act(ACT.gather, tick, 12)
        .aim(x - toX, y - toY);
    else drawArc(writer, effect, 1.4, tick + 8);
    standing(writer, (first === volt ? second : first).sign, toX, toY, 30).size(1.4);
    lingering(writer, tick + 2, 18);
  },
};
