import { horizonOf } from '../../../assets/ground/forest-line.ts';
import { paintedFieldAt } from '../../content/maps/catalogue/index.ts';
import { MAP_IDS, type Site } from '../../content/maps/spec.ts';
import { type Camera, type Rect, reachableArea, scaleOf } from '../../gpu/camera.ts';
import type { Look } from '../../protocol/frame/index.ts';
import type { GroundOrder } from './ground-image.ts';
import { canvasPixels } from './viewport.ts';

export interface PlacedOrder extends GroundOrder {
  /** The field rectangle over which to lay the painting. */
  placed: GroundOrder['area'];
  /** What the camera frames while it shows. */
  bounds: Rect;
  /** Where its sky begins to slide. */
  skyY: number;
}

/** Room for shake and parallax. */
const MARGIN_UNITS = 24;
/** About as far as a wide view sees with the panel open. Painting that much spares it a bare edge when the panel comes. */
const WIDE_VIEW_UNITS = 1300;
export const MAX_SIDE_PIXELS = 4096;

/** The sky begins to slide this far above the horizon, where no treetop reaches. */
const TREETOP_UNITS = 16;

export const boundsIn = (look: Look): Rect => ({
  x: look.fieldLeft,
  y: look.fieldTop,
  width: look.fieldWidth,
  height: look.fieldHeight,
});

export const siteIn = (look: Look): Site => ({
  map: MAP_IDS[look.map],
  stage: look.stage,
  mirrored: look.mirrored === 1,
  switches: look.switches,
});

/** Covers all that can be panned to, as sharply as the fitted view needs. A closer view has tiles laid over it. */
export function groundOrderFor(look: Look, camera: Camera, renderScale: number): PlacedOrder {
  const { x, y, width, height } = reachableArea(camera);
  const sharp = scaleOf(camera) * renderScale;
  const pixelsPerUnit = Math.min(sharp, (MAX_SIDE_PIXELS - 2) / (Math.max(width, height) + 2 * MARGIN_UNITS));
  // Whole pixels all round, so that texels fall on the canvas's pixels and stay crisp.
  const whole = (units: number) => Math.round(units * pixelsPerUnit) / pixelsPerUnit;
  const margin = whole(MARGIN_UNITS);
  const widest = Math.min(WIDE_VIEW_UNITS, (MAX_SIDE_PIXELS - 2) / pixelsPerUnit);
  const flank = width > height ? whole(Math.max(MARGIN_UNITS, (widest - width) / 2)) : margin;
  const area = {
    left: x - flank,
    top: y - margin,
    width: whole(width) + 2 * flank,
    height: whole(height) + 2 * margin,
  };
  // The canvas's size is rounded up, which squeezes its pixels a little. The ground must be squeezed alike.
  const squeeze = (cssPixels: number) => (cssPixels * renderScale) / canvasPixels(cssPixels, renderScale);
  const [across, down] = [squeeze(camera.viewWidth), squeeze(camera.viewHeight)];
  const site = siteIn(look);
  const field = paintedFieldAt(site);
  const stretch = look.fieldWidth / (field.bounds.right - field.bounds.left);
  return {
    biome: look.biome,
    penLevel: look.penLevel,
    site,
    stretch,
    bounds: boundsIn(look),
    skyY: (horizonOf(field) - TREETOP_UNITS) * stretch,
    area,
    placed: {
      left: x - flank * across,
      top: y - margin * down,
      width: area.width * across,
      height: area.height * down,
    },
    pixelsPerUnit,
  };
}

/** The old clearing, deep in a forest that reaches the new horizon. It covers what was `seen` before, too. */
export function overgrown(order: PlacedOrder, site: Site, seen: Rect): PlacedOrder {
  const left = Math.min(order.area.left, seen.x - MARGIN_UNITS);
  const top = Math.min(order.area.top, seen.y - MARGIN_UNITS);
  const width = Math.max(order.area.left + order.area.width, seen.x + seen.width + MARGIN_UNITS) - left;
  const height = Math.max(order.area.top + order.area.height, seen.y + seen.height + MARGIN_UNITS) - top;
  const area = { left, top, width, height };
  const pixelsPerUnit = Math.min(order.pixelsPerUnit, (MAX_SIDE_PIXELS - 2) / Math.max(width, height));
  return { ...order, site, horizonY: horizonOf(paintedFieldAt(order.site)), area, placed: area, pixelsPerUnit };
}
