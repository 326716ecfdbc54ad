// A trait at work, and coming off.

import { GEAR_HALF_WIDTH } from '../../../content/sprites/effects.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { TRAIT_IDS, type TraitId } from '../../../content/traits.ts';
import { ACT, FLAG, type FrameWriter, LAYER, SHAPE } from '../../../protocol/frame/index.ts';
import { noise } from '../kit/curves.ts';
import { ENEMY_ANIMATIONS, FLIGHT_HEIGHT } from '../kit/enemy-animations.ts';
import { COLOUR } from '../kit/palette.ts';
import { ENEMY_SPRITES } from '../kit/sprites.ts';
import { STRAIN_LOOKS } from '../kit/strains.ts';
import { flung, lingering, standing } from './flourishes.ts';
import type { EffectStyle, PlayingEffect } from './pool.ts';
import { shock, smoke, sparks, stain } from './strokes.ts';

const OFF_TICKS = 26;
const FUMES = 0xe0a0f0;
const ASH = 0x787078;
const { acid, gale, honey, moon, rime } = STRAIN_LOOKS;

/** What it wore, where it wore it. The effect's value is the bearer's kind. */
function shed(writer: FrameWriter, at: PlayingEffect, sprite: number, lift = 0): FrameWriter {
  const { torso } = ENEMY_ANIMATIONS[at.value];
  return standing(writer, sprite, at.x, at.y, lift - torso.backY)
    .size(torso.halfWidth / GEAR_HALF_WIDTH)
    .mirror(at.toX < at.x);
}

/** Throws the last sprite over the bearer's shoulder. */
const tossed = (writer: FrameWriter, at: PlayingEffect) =>
  writer.act(ACT.fountain, at.tick - 1, OFF_TICKS).aim(at.toX < at.x ? 44 : -44, 18);

const LOSSES: Record<TraitId, (writer: FrameWriter, at: PlayingEffect) => void> = {
  armoured(writer, at) {
    stain(writer, at, SPRITE['fx.puddle'], 0.4, OFF_TICKS);
    shed(writer, at, SPRITE['trait.plates'], -8)
      .tint(acid.colour)
      .act(ACT.splat, at.tick + 3, OFF_TICKS - 3);
    flung(writer, at, SPRITE['fx.chip'], ACT.fountain, 5, 40, 1.6, 0xd4deee);
    smoke(writer, at, acid.colour, 4, 26);
  },
  shielded(writer, at) {
    standing(writer, SPRITE['trait.pane'], at.x, at.y, ENEMY_ANIMATIONS[at.value].height * 0.45).act(
      ACT.burst,
      at.tick,
    );
    flung(writer, at, SPRITE['fx.dart'], ACT.spray, 8, 52, 1, COLOUR.white, true);
    sparks(writer, at, COLOUR.ice, 5, 40);
  },
  flying(writer, at) {
    shed(writer, at, SPRITE['trait.wings1'], FLIGHT_HEIGHT)
      .act(ACT.shrink, at.tick + 2, 20)
      .aim(24, -46);
    lingering(standing(writer, gale.sign, at.x, at.y, FLIGHT_HEIGHT + 36).size(1.5), at.tick, 18);
    shock(writer, at, 30, COLOUR.dust, 2, 6);
    smoke(writer, at, COLOUR.dust, 4, 24, 6);
  },
  hidden(writer, at) {
    standing(writer, SPRITE['fx.shaft'], at.x, at.y - 6, -6)
      .size(0.85, 0.6)
      .glow(0.5)
      .act(ACT.fade, at.tick + 10, 16);
    standing(writer, ENEMY_SPRITES[at.value].walk[0], at.x, at.y)
      .mirror(at.toX < at.x)
      .flags(FLAG.solid)
      .tint(0xe8e0ff, 0.85)
      .act(ACT.fade, at.tick + 2, 14);
    writer.light(at.x, at.y, 70, moon.light, 0.8).act(ACT.fade, at.tick + 8, 18);
  },
  regenerating(writer, at) {
    flung(writer, at, SPRITE['trait.cross'], ACT.fountain, 4, 46, 1.3, ASH);
    writer
      .shape(LAYER.under, SHAPE.ring, at.x, at.y, 28, 14)
      .tint(COLOUR.fire)
      .stroke(3)
      .act(ACT.contract, at.tick, 16);
    smoke(writer, at, ASH, 4, 24);
  },
  swift(writer, at) {
    tossed(shed(writer, at, SPRITE['trait.fins']).flags(FLAG.frozen), at);
    stain(writer, at, SPRITE['fx.rime'], 1, OFF_TICKS).size(0.5, 0.28);
    flung(writer, at, rime.sign, ACT.spray, 4, 34, 0.8);
  },
  burrowing(writer, at) {
    tossed(shed(writer, at, SPRITE['trait.drill']), at);
    lingering(writer.sprite(LAYER.bodies, SPRITE['fx.crag'], at.x + 14, at.y).angle(0.4), at.tick, OFF_TICKS);
  },
  venomous(writer, at) {
    tossed(shed(writer, at, SPRITE['trait.sting']).tint(honey.colour), at);
    flung(writer, at, SPRITE['fx.shot'], ACT.fountain, 5, 36, 1, honey.colour);
    smoke(writer, at, COLOUR.poison, 3, 20);
  },
};

export const traitLoss: EffectStyle = {
  ticks: OFF_TICKS,
  // One move may strip a whole pack.
  limit: 16,
  gapTicks: 0.08,
  draw: ({ writer }, effect) => LOSSES[TRAIT_IDS[effect.detail]](writer, effect),
};

/** A shot that glances off plates or a pane, and flies away. */
export const ricochet: EffectStyle = {
  ticks: 10,
  limit: 8,
  gapTicks: 1,
  draw({ writer }, { x, y, tick, seed, detail, value: kind }) {
    const colour = TRAIT_IDS[detail] === 'shielded' ? COLOUR.ice : COLOUR.cream;
    const heading = -Math.PI * (0.1 + 0.8 * noise(seed));
    const dx = Math.cos(heading);
    const dy = Math.sin(heading);
    const { torso } = ENEMY_ANIMATIONS[kind];
    const atX = x + dx * torso.halfWidth * 1.3;
    const atY = y + torso.y + dy * torso.halfWidth;
    writer.shape(LAYER.over, SHAPE.spark, atX, atY, 10).tint(colour).act(ACT.strike, tick, 8);
    writer
      .line(LAYER.over, SHAPE.trail, atX + dx * 18, atY + dy * 18, atX, atY, 5)
      .tint(colour)
      .act(ACT.spray, tick, 10)
      .aim(dx * 34, dy * 34);
  },
};

const DIG_TICKS = 40;

/** Where an enemy goes under, or comes up. */
export const digging: EffectStyle = {
  ticks: DIG_TICKS,
  limit: 10,
  gapTicks: 0.5,
  draw({ writer }, effect) {
    stain(writer, effect, SPRITE['fx.crack'], 0.6, DIG_TICKS);
    flung(writer, effect, SPRITE['fx.chip'], ACT.fountain, 5, 36, 1.2, COLOUR.wood);
    smoke(writer, effect, COLOUR.dust, 4, 22);
  },
};

/** Its value is its radius. */
export const venomCloud: EffectStyle = {
  ticks: 30,
  limit: 4,
  gapTicks: 3,
  draw({ writer }, effect) {
    const { x, y, tick, value: radius } = effect;
    writer
      .shape(LAYER.under, SHAPE.ring, x, y, radius)
      .tint(COLOUR.poison, 0.8)
      .stroke(2)
      .value(0.25)
      .act(ACT.expand, tick, 26);
    flung(writer, effect, SPRITE['fx.puff'], ACT.spray, 8, radius * 0.85, 1.1, FUMES);
    standing(writer, SPRITE['fx.skull'], x, y, 22).size(1.6).act(ACT.float, tick, 30);
  },
};
