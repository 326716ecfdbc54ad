// The strokes of strains and traits. They stand among the bodies, under any warning, and Low quality keeps them.

import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, type Act, type FrameWriter, LAYER } from '../../../protocol/frame/index.ts';
import { noise } from '../kit/curves.ts';
import { ENEMY_FORWARD } from '../kit/enemy-animations.ts';
import { COLOUR } from '../kit/palette.ts';
import type { PlayingEffect } from './pool.ts';

export const STANDING_FORWARD = ENEMY_FORWARD + 4;
/** The length at which `fx.arc` is drawn. */
const ARC_LENGTH = 60;

/** A sprite `lift` above a place, just in front of an enemy that stands there. */
export const standing = (writer: FrameWriter, sprite: number, x: number, y: number, lift = 0): FrameWriter =>
  writer.sprite(LAYER.bodies, sprite, x, y + STANDING_FORWARD).height(STANDING_FORWARD + lift);

/** The last sprite pops up, stays where it is, and fades. */
export const lingering = (writer: FrameWriter, tick: number, ticks: number): FrameWriter =>
  writer.act(ACT.float, tick, ticks).aim(0, 0);

const headingOf = (at: PlayingEffect, index: number, count: number) =>
  ((index + noise(at.seed + count)) / count) * 2 * Math.PI;

/** Sprites that spring from the ground in a circle, the outer circles later. */
export function wreath(
  writer: FrameWriter,
  at: PlayingEffect,
  sprite: number,
  count: number,
  radius: number,
  size: number,
): void {
  for (let index = 0; index < count; index++) {
    const heading = headingOf(at, index, count);
    writer
      .sprite(LAYER.bodies, sprite, at.x + Math.cos(heading) * radius, at.y + Math.sin(heading) * radius * 0.8)
      .size(size * (0.8 + 0.4 * noise(at.seed + index)))
      .angle(Math.cos(heading) * 0.3)
      .glow(sprite === SPRITE['fx.flame'] ? 0.45 : 0);
    lingering(writer, at.tick + radius / 12 + (index % 2) * 2, 22);
  }
}

/** Sprites that go out evenly (`spray`, `fountain`) or come in (`gather`). Those that `point` are turned to their way. */
export function flung(
  writer: FrameWriter,
  at: PlayingEffect,
  sprite: number,
  act: Act,
  count: number,
  reach: number,
  size = 1,
  colour = COLOUR.white,
  points = false,
): void {
  for (let index = 0; index < count; index++) {
    const heading = headingOf(at, index, count) + sprite;
    standing(writer, sprite, at.x, at.y, 10)
      .size(size)
      .angle(points ? heading + (act === ACT.gather ? Math.PI : 0) : 0)
      .tint(colour)
      .act(act, at.tick, 12 + reach / 6)
      .aim(Math.cos(heading) * reach, Math.sin(heading) * reach * 0.8);
  }
}

/** Sprites that fall from `height` all over a circle. */
export function downpour(writer: FrameWriter, at: PlayingEffect, sprite: number, count: number, height: number): void {
  for (let index = 0; index < count; index++) {
    const heading = headingOf(at, index * 5, count);
    const out = at.value * 0.8 * Math.sqrt((index + 1) / count);
    const dx = Math.cos(heading) * out;
    const dy = Math.sin(heading) * out * 0.6;
    standing(writer, sprite, at.x + dx, at.y + dy)
      .size(1.2)
      .act(ACT.gather, at.tick + ((index * 7) % 18), 14)
      .aim(-dx * 0.6, -height - dy);
  }
}

/** Lightning between two places on the screen, sorted with whatever stands at `groundY`. */
export function lightning(
  writer: FrameWriter,
  x: number,
  y: number,
  toX: number,
  toY: number,
  groundY: number,
  weight: number,
): FrameWriter {
  return standing(writer, SPRITE['fx.arc'], x, groundY, groundY - y)
    .size(Math.hypot(toX - x, toY - y) / ARC_LENGTH, weight)
    .angle(Math.atan2(toY - y, toX - x))
    .glow(0.8);
}
