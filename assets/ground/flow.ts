import { type Area, apart, grown, overlap } from '../../src/content/geometry.ts';
import type { Field } from '../../src/content/maps/field.ts';
import { areaAround } from '../../src/content/maps/shapes.ts';
import { fill, type Hex, line, polyline } from '../kit/index.ts';
import { paintBridges } from './bridge.ts';
import { paintCliffs } from './cliff.ts';
import type { Easel } from './easel.ts';
import { landOf } from './land.ts';
import { type GroundOptions, setUpEasel, standingOn } from './paint.ts';
import * as rare from './rare.ts';
import type { Region } from './regions.ts';
import { paintSky } from './sky.ts';
import { blankCanvas, press } from './stamps.ts';

const PIXELS_PER_UNIT = 0.6;
/** As far beyond the field as a wide screen sees. */
const BEYOND_UNITS = 320;
/** The current is painted this far up the bank, so that one read tells a cell of the shader's mesh that water is near. */
const BANK_UNITS = 20;
/** Depth is counted in steps, from the foot of the bank. */
const DEPTH = { from: 3, stepUnits: 1.3, steps: 18, stepShade: 7 };

const shade = (...channels: number[]): Hex =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
const current = (across: number, down: number): Hex => shade(128 + 127 * across, 128 + 127 * down, 128);
const DRY = current(0, 0);
const POND = current(0.25, 0.05);

/** A river runs the way that its band was laid. */
function paintCurrents({ pen, land }: Easel): void {
  for (const shape of [...land.shapesOf('water'), ...land.shapesOf('lava')]) {
    if (shape.type !== 'band') continue;
    for (const [at, to] of shape.path.slice(1).entries()) {
      const from = shape.path[at];
      const colour = current((to.x - from.x) / apart(from, to), (to.y - from.y) / apart(from, to));
      line(
        pen,
        polyline([
          [from.x, from.y],
          [to.x, to.y],
        ]),
        colour,
        2 * (shape.halfWidth + BANK_UNITS),
      );
    }
  }
}

function paintDepth({ pen }: Easel, region: Region | null, operation: GlobalCompositeOperation): void {
  pen.ctx.globalCompositeOperation = operation;
  for (let step = 0; region && step < DEPTH.steps; step++)
    fill(pen, region.path(-DEPTH.from - step * DEPTH.stepUnits), shade(0, 0, DEPTH.stepShade));
}

/** All that is painted over the water, as a silhouette in still water with no depth. */
function paintCover(easel: Easel): void {
  for (const paint of [rare.paintFerries, paintBridges, paintCliffs, paintSky]) paint(easel);
  press(easel, standingOn(rare, easel));
  flood(easel.pen.ctx, POND, 'source-in');
}

function flood(ctx: Easel['pen']['ctx'], colour: Hex, operation: GlobalCompositeOperation): void {
  ctx.resetTransform();
  ctx.globalCompositeOperation = operation;
  ctx.fillStyle = colour;
  ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
}

/**
 * What the shader needs to make water and lava move, or null on a field with neither. All three channels are 128 on dry
 * land. Red and green are the current; blue rises with the depth of water that shows, and falls with that of lava.
 */
export function paintFlow(field: Field, biome: number): { canvas: OffscreenCanvas; area: Area } | null {
  const { water, lava } = landOf(field, biome).regions;
  const liquids = [water, lava].filter((region) => region !== null);
  if (liquids.length === 0) return null;
  const corners = liquids.flatMap(({ area }) => [
    { x: area.left, y: area.top },
    { x: area.right, y: area.bottom },
  ]);
  const { left, top, right, bottom } = overlap(areaAround(corners), grown(field.bounds, BEYOND_UNITS));
  if (right <= left || bottom <= top) return null;
  const [canvas, ctx] = blankCanvas((right - left) * PIXELS_PER_UNIT, (bottom - top) * PIXELS_PER_UNIT);
  const [cover, coverCtx] = blankCanvas(canvas.width, canvas.height);
  const area = { left, top, width: canvas.width / PIXELS_PER_UNIT, height: canvas.height / PIXELS_PER_UNIT };
  const options: GroundOptions = { biome, penLevel: 0, area, pixelsPerUnit: PIXELS_PER_UNIT };
  paintCover(setUpEasel(coverCtx, field, options));

  const easel = setUpEasel(ctx, field, options);
  for (const region of liquids) fill(easel.pen, region.path(BANK_UNITS), POND);
  ctx.globalCompositeOperation = 'source-atop';
  paintCurrents(easel);
  paintDepth(easel, water, 'lighter');
  paintDepth(easel, lava, 'difference');
  ctx.resetTransform();
  ctx.globalCompositeOperation = 'source-atop';
  ctx.drawImage(cover, 0, 0);
  flood(ctx, DRY, 'destination-over');
  return { canvas, area: { left, top, right: left + area.width, bottom: top + area.height } };
}
