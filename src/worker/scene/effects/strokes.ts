import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, BEND, type FrameWriter, LAYER, SHAPE } from '../../../protocol/frame/index.ts';
import type { PlayingEffect } from './pool.ts';

// The strokes that effects are made of. Each starts with its effect, unless it is given a delay.

/** A shock this wide is a blast, which lights its surroundings and bends the picture. */
const BLAST_RADIUS = 36;

/** A ring that runs out over the ground. `flatness` is 2 for a hazard's ellipse, 1 for an ability's circle. */
export function shock(
  writer: FrameWriter,
  at: PlayingEffect,
  radius: number,
  colour: number,
  flatness = 2,
  delay = 0,
): void {
  const ticks = 12 + radius / 15;
  writer
    .shape(LAYER.under, SHAPE.shock, at.x, at.y, radius, radius / flatness)
    .tint(colour)
    .stroke(1 + radius / 60)
    .act(ACT.expand, at.tick + delay, ticks);
  if (radius < BLAST_RADIUS) return;
  writer.light(at.x, at.y, Math.min(220, radius * 1.5), colour, 0.7).act(ACT.strike, at.tick + delay, ticks);
  writer
    .bend(BEND.blast, at.x, at.y, radius * 1.25, (radius * 1.25) / flatness)
    .act(ACT.expand, at.tick + delay, ticks);
}

export function sparks(
  writer: FrameWriter,
  at: PlayingEffect,
  colour: number,
  count: number,
  reach: number,
  delay = 0,
): void {
  writer
    .shape(LAYER.over, SHAPE.spark, at.x, at.y - 10, 4 + reach / 22)
    .tint(colour)
    .particles(ACT.spray, at.tick + delay, 14 + reach / 8, count, reach, at.seed + delay);
}

/** Thrown in arcs: drops of jelly as `fx.shot`, splinters as `fx.chip`. */
export function debris(
  writer: FrameWriter,
  at: PlayingEffect,
  sprite: number,
  colour: number,
  count: number,
  reach: number,
  delay = 0,
): void {
  writer
    .sprite(LAYER.top, sprite, at.x, at.y - 5)
    .size(Math.min(1.2, 0.5 + reach / 130))
    .tint(colour)
    .particles(ACT.fountain, at.tick + delay, 16 + reach / 8, count, reach, at.seed + 7);
}

export function smoke(
  writer: FrameWriter,
  at: PlayingEffect,
  colour: number,
  count: number,
  reach: number,
  delay = 0,
): void {
  writer
    .sprite(LAYER.top, SPRITE['fx.puff'], at.x, at.y - 4)
    .size(0.55 + reach / 80)
    .tint(colour, 0.85)
    .particles(ACT.spray, at.tick + delay, 16 + reach / 10, count, reach, at.seed + 13);
}

export function rising(writer: FrameWriter, at: PlayingEffect, sprite: number, count: number, reach = 28): void {
  writer.sprite(LAYER.top, sprite, at.x, at.y - 14).particles(ACT.rise, at.tick, 24, count, reach, at.seed + 19);
}

/** A mark on the ground that lies for `ticks`, fading through the second half. */
export function stain(
  writer: FrameWriter,
  at: PlayingEffect,
  sprite: number,
  size: number,
  ticks: number,
): FrameWriter {
  return writer
    .sprite(LAYER.decals, sprite, at.x, at.y)
    .size(size)
    .mirror(at.seed % 2 === 0)
    .act(ACT.fade, at.tick + ticks / 2, ticks / 2);
}

/** A burst of light behind a body. */
export function radiance(
  writer: FrameWriter,
  at: PlayingEffect,
  colour: number,
  radius: number,
  ticks: number,
  delay = 0,
): void {
  writer
    .sprite(LAYER.bodies, SPRITE['fx.rays'], at.x, at.y - 1)
    .height(radius * 0.28)
    .size(radius / 50)
    .angle(at.seed)
    .tint(colour, 0.85)
    .glow(0.4)
    .act(ACT.strike, at.tick + delay, ticks);
  writer.light(at.x, at.y, Math.min(220, radius * 1.6), colour, 0.8).act(ACT.strike, at.tick + delay, ticks);
}
