import { type FrameWriter, LAYER, MOTION, SHAPE, type Shape, type ShapeLayer } from '../../protocol/frame/index.ts';
import type { Body, Followed } from './followed.ts';
import type { Overlay, Point } from './types.ts';

const CREAM = 0xfffbe0;
const INK = 0x1c0c2e;
const GOLD = 0xffd83c;
const ALLOWED = 0x58f070;
const REFUSED = 0xff4838;
const HELD_HEIGHT = 9;
const DASH_UNITS = 9;
/** The hit circles of more bodies than this merge into a sheet of colour, which passes for the bodies' own. */
const MOST_HIT_CIRCLES = 2000;

function drawGround(
  writer: FrameWriter,
  { x, y, radius, allowed }: NonNullable<Overlay['ground']>,
  weight: number,
): void {
  const colour = allowed ? ALLOWED : REFUSED;
  writer
    .shape(LAYER.under, SHAPE.ring, x, y, radius + weight, radius * 0.55 + weight)
    .tint(INK, 0.55)
    .stroke(4 * weight);
  writer
    .shape(LAYER.under, SHAPE.ring, x, y, radius, radius * 0.55)
    .tint(colour)
    .stroke(2 * weight)
    .value(0.4);
  if (!allowed) crossOut(writer, { x, y }, radius * 0.55, radius * 0.3);
}

function crossOut(writer: FrameWriter, { x, y }: Point, dx: number, dy: number): void {
  for (const side of [-1, 1]) {
    writer
      .line(LAYER.over, SHAPE.box, x - dx, y - dy * side, x + dx, y + dy * side, 3)
      .tint(REFUSED)
      .value(1);
  }
}

function drawSwath(
  writer: FrameWriter,
  { from, to, radius, allowed }: NonNullable<Overlay['swath']>,
  weight: number,
): void {
  // Green would be lost on the grass.
  const colour = allowed ? CREAM : REFUSED;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length > 0) {
    const [dx, dy] = [((from.y - to.y) * radius) / length, ((to.x - from.x) * radius) / length];
    for (const side of [-1, 1]) {
      const [x, y] = [dx * side, dy * side];
      const edge = (width: number) =>
        writer.line(LAYER.over, SHAPE.box, from.x + x, from.y + y, to.x + x, to.y + y, width * weight).value(1);
      edge(5).tint(INK, 0.55);
      edge(2.5).tint(colour);
    }
  }
  writer
    .shape(LAYER.over, SHAPE.ring, to.x, to.y, radius + weight)
    .tint(INK, 0.55)
    .stroke(5.5 * weight);
  writer
    .shape(LAYER.over, SHAPE.ring, to.x, to.y, radius)
    .tint(colour)
    .stroke(3.5 * weight)
    .value(0.2);
  if (!allowed) crossOut(writer, to, 12 * weight, 12 * weight);
}

function drawTether(writer: FrameWriter, { from, to }: NonNullable<Overlay['tether']>): void {
  const dots = Math.min(120, Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / DASH_UNITS));
  for (let dot = 1; dot < dots; dot++) {
    const [x, y] = [from.x + ((to.x - from.x) * dot) / dots, from.y + ((to.y - from.y) * dot) / dots];
    writer.shape(LAYER.under, SHAPE.disc, x, y, 2.6).tint(INK, 0.4);
    writer.shape(LAYER.under, SHAPE.disc, x, y, 1.8).tint(CREAM);
  }
}

/** Pointer feedback. Everything pale has a dark edge, so that it shows on any ground. `weight` thickens lines. */
export function drawOverlay(
  writer: FrameWriter,
  { ghosts, ground, swath, ranges, tether, box, cursor }: Overlay,
  weight: number,
): void {
  for (const { x, y, radius } of ranges ?? []) {
    writer
      .shape(LAYER.under, SHAPE.dashedRing, x, y, radius)
      .tint(CREAM, 0.85)
      .stroke(1.5 * weight)
      .value(0.1);
  }
  if (tether) drawTether(writer, tether);
  if (ground) drawGround(writer, ground, weight);
  if (swath) drawSwath(writer, swath, weight);
  for (const { x, y, sprites, size = 1, held } of ghosts ?? []) {
    for (const sprite of sprites) {
      writer
        .sprite(LAYER.top, sprite, x, y)
        .size(size)
        .alpha(held ? 0.92 : 0.7);
      if (held) writer.height(HELD_HEIGHT).motion(MOTION.dangle);
    }
  }
  if (box) {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const [radiusX, radiusY] = [Math.abs(box.width) / 2, Math.abs(box.height) / 2];
    writer
      .shape(LAYER.over, SHAPE.box, x, y, radiusX + weight, radiusY + weight)
      .tint(INK, 0.5)
      .stroke(4 * weight);
    writer
      .shape(LAYER.over, SHAPE.box, x, y, radiusX, radiusY)
      .tint(CREAM)
      .stroke(2 * weight)
      .value(0.14);
  }
  if (cursor) {
    const { x, y } = cursor;
    writer
      .shape(LAYER.over, SHAPE.ring, x, y, 13 * weight)
      .tint(INK)
      .stroke(5 * weight);
    writer
      .shape(LAYER.over, SHAPE.ring, x, y, 11.75 * weight)
      .tint(GOLD)
      .stroke(2.5 * weight);
    writer.shape(LAYER.over, SHAPE.disc, x, y, 3 * weight).tint(INK);
    writer.shape(LAYER.over, SHAPE.disc, x, y, 1.8 * weight).tint(GOLD);
  }
}

const on = (writer: FrameWriter, body: Body, layer: ShapeLayer, shape: Shape, radiusX: number, radiusY = radiusX) =>
  writer.shape(layer, shape, body.x, body.y, radiusX, radiusY).from(body.fromX, body.fromY);

function drawSelection(writer: FrameWriter, body: Body, chosen: boolean, weight: number): void {
  const { radius } = body;
  on(writer, body, LAYER.under, SHAPE.ring, radius * 1.3 + weight, radius * 0.62 + weight)
    .height(-radius * 0.7)
    .tint(INK, chosen ? 0.6 : 0.3)
    .stroke(4 * weight);
  on(writer, body, LAYER.under, SHAPE.ring, radius * 1.3, radius * 0.62)
    .height(-radius * 0.7)
    .tint(chosen ? GOLD : CREAM, chosen ? 1 : 0.75)
    .stroke(2 * weight)
    .value(0.25);
  if (!chosen) return;
  // A crowd hides the ground, so a pip floats above each chosen body too.
  on(writer, body, LAYER.over, SHAPE.disc, 3.8 * weight)
    .height(radius * 1.5)
    .tint(INK);
  on(writer, body, LAYER.over, SHAPE.disc, 2.6 * weight)
    .height(radius * 1.5)
    .tint(GOLD);
}

/** Rings on entities. */
export function drawRings(
  writer: FrameWriter,
  { selected, hovered }: Overlay,
  hitCircles: boolean,
  followed: Followed,
  weight: number,
): void {
  const isChosen = (id: number) => selected?.has(id) === true;
  const circled = hitCircles && followed.count <= MOST_HIT_CIRCLES;
  followed.visitEach(
    (id) => circled || isChosen(id) || id === hovered,
    (body) => {
      if (isChosen(body.id) || body.id === hovered) drawSelection(writer, body, isChosen(body.id), weight);
      if (circled)
        on(writer, body, LAYER.over, SHAPE.ring, body.radius)
          .tint(0x00ffff)
          .stroke(0.75 * weight);
    },
  );
}
