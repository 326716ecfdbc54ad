// What stands at the middle of a move, for the breeds whose move is a thing in itself.

import type { BreedId } from '../../../content/breeds.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, BEND, LAYER, MOTION } from '../../../protocol/frame/index.ts';
import { COLOUR } from '../kit/palette.ts';
import { STRAIN_LOOKS } from '../kit/strains.ts';
import { DECAL_RADIUS } from './abilities.ts';
import { downpour, flung, lightning, lingering, STANDING_FORWARD, standing, wreath } from './flourishes.ts';
import type { EffectStyle } from './pool.ts';
import { debris, radiance, smoke, stain } from './strokes.ts';

type Draw = EffectStyle['draw'];

export const MOVE_TICKS = 36;
const SKY = 82;
const THUNDERHEAD = 0x8880b8;
const ORBITERS = 6;
const FALL_TICKS = 7;
const { ember, rime, volt, acid, stone, honey, gale, moon } = STRAIN_LOOKS;

/** Signs that wind up round the middle, behind it and before it by turns. */
const orbiting =
  (sign: number, climb: number): Draw =>
  ({ writer, spanTicks, focus }, { x, y, tick, value: radius }, age) => {
    const now = focus.reducedMotion ? MOVE_TICKS / 2 : age;
    const before = focus.reducedMotion ? now : now - spanTicks;
    for (let index = 0; index < ORBITERS; index++) {
      const share = (index + 1) / ORBITERS;
      const reach = radius * (0.3 + 0.4 * share);
      const turn = index * 2.4 + now * 0.28;
      const lastTurn = index * 2.4 + before * 0.28;
      const ground = y + STANDING_FORWARD;
      writer
        .sprite(LAYER.bodies, sign, x + Math.cos(turn) * reach, ground + Math.sin(turn) * reach * 0.35)
        .from(x + Math.cos(lastTurn) * reach, ground + Math.sin(lastTurn) * reach * 0.35)
        .height(STANDING_FORWARD + 10 + share * climb);
      lingering(writer.size(1.15).mirror(Math.sin(turn) > 0), tick + index, MOVE_TICKS - ORBITERS);
    }
  };

const whirling = (funnel: number, sign: number, glow: number): Draw => {
  const orbit = orbiting(sign, 60);
  return (sheet, at, age) => {
    const { writer, focus } = sheet;
    standing(writer, funnel, at.x, at.y)
      .mirror(!focus.reducedMotion && Math.floor(age / 4) % 2 === 1)
      .alpha(0.92)
      .glow(glow)
      .motion(MOTION.dangle, at.seed);
    lingering(writer, at.tick, MOVE_TICKS);
    lingering(writer.bend(BEND.warp, at.x, at.y, at.value, at.value * 0.7).alpha(0.5), at.tick, MOVE_TICKS);
    orbit(sheet, at, age);
  };
};

const spouting =
  (colour: number, glow: number): Draw =>
  ({ writer }, at) => {
    standing(writer, SPRITE['fx.plume'], at.x, at.y).tint(colour, 0.92).glow(glow).motion(MOTION.jelly);
    lingering(writer, at.tick, MOVE_TICKS - 8);
    debris(writer, at, SPRITE['fx.shot'], colour, 8, at.value, 4);
  };

const raining =
  (colour: number, sign: number): Draw =>
  ({ writer }, at) => {
    downpour(writer, at, sign, 13, SKY);
    lingering(standing(writer, SPRITE['fx.cloud'], at.x, at.y + 70, SKY + 70).tint(colour), at.tick, MOVE_TICKS);
  };

const storming =
  (bolts: number): Draw =>
  ({ writer }, { x, y, tick }) => {
    for (let bolt = 0; bolt < bolts; bolt++) {
      const aside = bolt - (bolts - 1) / 2;
      lightning(writer, x + aside * 14, y - SKY, x + aside * 36, y - 4, y, 1.9)
        .tint(volt.colour)
        .act(ACT.fade, tick + 10, 8);
    }
    lingering(standing(writer, SPRITE['fx.cloud'], x, y + 1, SKY).tint(THUNDERHEAD), tick - 3, MOVE_TICKS - 6);
  };

/** It drops from the sky, `aslant` to one side, and stays where it strikes. */
const falling =
  (sprite: number, size: number, aslant: number): Draw =>
  ({ writer }, at, age) => {
    standing(writer, sprite, at.x, at.y, aslant === 0 ? -4 : 14).size(size);
    // It shrinks to half as it is gathered in, like something that falls away from the eye.
    if (age < FALL_TICKS)
      writer
        .size(size * 2)
        .act(ACT.gather, at.tick, FALL_TICKS)
        .aim(aslant, -150);
    else writer.act(ACT.fade, at.tick + MOVE_TICKS - 12, 10);
    if (age >= FALL_TICKS) stain(writer, at, SPRITE['fx.crack'], at.value / DECAL_RADIUS, MOVE_TICKS);
    smoke(writer, at, COLOUR.dust, 6, at.value * 0.8, FALL_TICKS);
  };

const together =
  (...draws: Draw[]): Draw =>
  (sheet, at, age) => {
    for (const draw of draws) draw(sheet, at, age);
  };

/** One great sprite, `lift` above the victim. */
const looming =
  (sprite: number, size: number, lift: number, glow = 0): Draw =>
  ({ writer }, at) => {
    standing(writer, sprite, at.x, at.y, lift)
      .size(size)
      .glow(glow)
      .motion(sprite === SPRITE['fx.flame'] ? MOTION.dangle : MOTION.none);
    lingering(writer, at.tick, MOVE_TICKS - 4);
  };

const ringing =
  (sprite: number, count: number, share: number, size: number): Draw =>
  ({ writer }, at) =>
    wreath(writer, at, sprite, count, at.value * share, size);

const flooding =
  (sprite: number, share: number, colour = COLOUR.white): Draw =>
  ({ writer }, at) => {
    const size = (at.value / DECAL_RADIUS) * share;
    writer.sprite(LAYER.decals, sprite, at.x, at.y).size(size, size * (sprite === SPRITE['fx.comb'] ? 0.75 : 1.4));
    lingering(writer.tint(colour, 0.9), at.tick, MOVE_TICKS);
  };

const { 'fx.flame': flame, 'fx.icicle': icicle, 'fx.crag': crag, 'fx.comb': comb, 'fx.shaft': shaft } = SPRITE;

/** Behind its victims, whom it would otherwise wash out. */
const moonbeam: Draw = ({ writer }, at) => {
  lingering(
    writer
      .sprite(LAYER.bodies, shaft, at.x, at.y - 8)
      .size(1.25)
      .glow(0.35),
    at.tick,
    MOVE_TICKS - 4,
  );
};

// biome-ignore format: the eight signatures, then the reactions, a line to each
export const CENTREPIECES: Partial<Record<BreedId, Draw>> = {
  'ember+ember': together(looming(flame, 3, -4, 0.5), ringing(flame, 6, 0.45, 1.7), flooding(SPRITE['fx.splat'], 2.6, 0x50281c)),
  'rime+rime': together(looming(icicle, 2, -4, 0.2), ringing(icicle, 6, 0.35, 1.25), looming(rime.sign, 2.6, SKY, 0.4)),
  'volt+volt': storming(1),
  'acid+acid': together(flooding(SPRITE['fx.puddle'], 1.1), spouting(acid.colour, 0.25)),
  'stone+stone': together(flooding(SPRITE['fx.crack'], 1.2), ringing(crag, 5, 0.4, 1.4), ringing(crag, 9, 0.88, 0.9)),
  'honey+honey': together(flooding(comb, 1.15), orbiting(honey.sign, 30), looming(SPRITE['hat.crown'], 1.9, 46, 0.4)),
  'gale+gale': whirling(SPRITE['fx.whirlwind'], gale.sign, 0.1),
  'moon+moon': together(moonbeam, looming(moon.sign, 3.4, SKY + 22, 0.7)),

  'ember+gale': whirling(SPRITE['fx.fireWhirl'], ember.sign, 0.5),
  'ember+rime': spouting(COLOUR.white, 0.1),
  'ember+acid': flooding(SPRITE['fx.splat'], 2.8, 0x3c3018),
  'ember+stone': together(ringing(crag, 5, 0.35, 0.9), spouting(COLOUR.fire, 0.6)),
  'ember+honey': flooding(SPRITE['fx.splat'], 2.8, 0xc87018),
  'rime+stone': falling(icicle, 1.7, 0),
  'rime+gale': raining(COLOUR.white, rime.sign),
  'rime+moon': ({ writer }, at) => flung(writer, at, SPRITE['fx.dart'], ACT.spray, 9, at.value * 1.4, 1.4, COLOUR.white, true),
  'volt+stone': looming(SPRITE['fx.magnet'], 1.15, 58, 0.2),
  'volt+gale': storming(3),
  'acid+gale': raining(0xb8e070, acid.sign),
  'acid+moon': looming(SPRITE['fx.skull'], 2, 50, 0.3),
  'stone+honey': flooding(comb, 1.3),
  'stone+moon': together(falling(stone.sign, 2.6, 110), ({ writer }, at) => radiance(writer, at, moon.colour, 90, 16, FALL_TICKS)),
  'honey+gale': orbiting(honey.sign, 20),
};
