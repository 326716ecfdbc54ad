import { ACT, type Act, type FrameWriter, LAYER, SHAPE, type Shape } from '../../../protocol/frame/index.ts';
import type { PlacedTable, Traces } from './memory.ts';
import { claim } from './memory.ts';
import type { Picture } from './picture.ts';

/** In units a tick. Anything slower is only being jostled. */
const WALKING_PACE = 0.25;
const STRIDE_TICKS = 5;
const LONGEST_ACT_TICKS = 20;
const LONGEST_FLASH_TICKS = 30;

/** The entity being drawn. There is one pose, which `follow` refills, so that drawing allocates nothing. */
const pose = { id: 0, row: 0, x: 0, y: 0, height: 0, fromX: 0, fromY: 0, fromHeight: 0, radius: 0, walking: false };
export type Pose = Readonly<typeof pose>;

/** Moves an entity's traces on to this frame. The pose holds until the next call. */
export function follow(
  picture: Picture,
  traces: Traces,
  table: PlacedTable,
  row: number,
  radius: number,
  height = 0,
): Pose {
  pose.radius = radius;
  pose.height = height;
  return moveOn(picture, traces, table, row);
}

function moveOn(picture: Picture, traces: Traces, table: PlacedTable, row: number): Pose {
  claim(traces, table, row);
  pose.id = table.id[row];
  pose.row = row;
  pose.fromX = traces.x[row];
  pose.fromY = traces.y[row];
  pose.fromHeight = traces.height[row];
  pose.x = traces.x[row] = table.x[row];
  pose.y = traces.y[row] = table.y[row];
  traces.height[row] = pose.height;

  const dx = pose.x - pose.fromX;
  const stride = WALKING_PACE * Math.max(1, picture.spanTicks);
  if (Math.abs(dx) + Math.abs(pose.y - pose.fromY) > stride) traces.movedTick[row] = picture.tick;
  if (Math.abs(dx) > stride) traces.facesLeft[row] = dx < 0 ? 1 : 0;
  pose.walking = picture.tick - traces.movedTick[row] < STRIDE_TICKS;
  return pose;
}

/** Turns it towards something `dx` to its right, unless that is so nearly ahead that it would dither. */
export function turnTowards(traces: Traces, row: number, dx: number): void {
  if (Math.abs(dx) > 6) traces.facesLeft[row] = dx < 0 ? 1 : 0;
}

const raised = (writer: FrameWriter, at: Pose, lift: number) => writer.height(at.height + lift, at.fromHeight + lift);
const spriteAt = (writer: FrameWriter, at: Pose, sprite: number) => writer.spriteAlong(LAYER.top, sprite, at);
const shapeAt = (writer: FrameWriter, at: Pose, shape: Shape) => writer.shapeAlong(LAYER.over, shape, at);

/** A sprite that stands where the entity does, but is sorted as if it stood `forward` nearer the viewer. */
export function upright(writer: FrameWriter, at: Pose, sprite: number, forward = 0): FrameWriter {
  if (forward === 0) writer.spriteAlong(LAYER.bodies, sprite, at);
  else writer.sprite(LAYER.bodies, sprite, at.x, at.y + forward).from(at.fromX, at.fromY + forward);
  return forward === 0 && at.height + at.fromHeight === 0 ? writer : raised(writer, at, forward);
}

/** A sprite that travels `lift` above the entity's feet, in front of everything. */
export const badge = (writer: FrameWriter, at: Pose, sprite: number, lift: number): FrameWriter =>
  raised(spriteAt(writer, at, sprite), at, lift);

/** A shape that does the same. */
export const overlay = (writer: FrameWriter, at: Pose, shape: Shape, lift: number, width: number, height = width) =>
  raised(shapeAt(writer, at, shape), at, lift).radii(width, height);

/** A 2:1 shape on the ground, `spread` times as wide as the entity. */
export const underfoot = (writer: FrameWriter, at: Pose, shape: Shape, spread: number): FrameWriter =>
  writer
    .shape(LAYER.under, shape, at.x, at.y - 1, at.radius * spread, (at.radius * spread) / 2)
    .from(at.fromX, at.fromY - 1)
    .seed(at.id);

/** A light that travels with the entity. */
export const shine = (writer: FrameWriter, at: Pose, colour: number, radius: number, strength: number): FrameWriter =>
  writer.light(at.x, at.y, radius, colour, strength).from(at.fromX, at.fromY);

/** It stays on the ground, and shrinks as its owner rises. */
export function shadow(writer: FrameWriter, at: Pose): FrameWriter {
  const width = (at.radius * 1.2) / (1 + at.height / 120);
  return writer.shapeAlong(LAYER.under, SHAPE.shadow, at, 1).radii(width, width * 0.36);
}

/** Gives the last sprite the entity's hit flash and latest act. */
export function perform({ writer, tick, spanTicks }: Picture, traces: Traces, row: number): FrameWriter {
  const act = traces.act[row] as Act;
  const age = tick - traces.actTick[row];
  // A pop starts from nothing, which would hide whatever is bought while paused.
  if (act === ACT.pop && age === 0 && spanTicks === 0) traces.act[row] = ACT.land;
  else if (age < LONGEST_ACT_TICKS || act === ACT.windUp) {
    writer.act(act, traces.actTick[row]);
    if (traces.reach[row] > 0) writer.travel(traces.bearing[row], traces.reach[row]);
  }
  return tick - traces.hitTick[row] < LONGEST_FLASH_TICKS ? writer.hit(traces.hitTick[row]) : writer;
}

function barAt(writer: FrameWriter, at: Pose, thick: boolean): FrameWriter {
  const size = thick ? 1.2 : 1;
  return shapeAt(writer, at, SHAPE.bar).radii(
    Math.min(16, at.radius * 0.75) * size,
    Math.min(1.9, 0.8 + at.radius * 0.08) * size,
  );
}

/** The last sliver stays visible: an empty bar over something alive looks wrong. */
export const healthBar = (writer: FrameWriter, at: Pose, lift: number, share: number, thick: boolean): FrameWriter =>
  raised(barAt(writer, at, thick), at, lift).value(Math.max(0.14, share));
