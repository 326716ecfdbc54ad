// Water or ice over the whole clearing, as soft strips that leave holes of any shape.

import type { Point } from '../../../content/geometry.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { SWELL } from '../../../content/sprites/regent.ts';
import { type FrameWriter, LAYER } from '../../../protocol/frame/index.ts';
import type { World } from '../../sim/state/world.ts';
import { noise } from '../kit/curves.ts';

const PITCH = SWELL.halfHeight;
const STEP = 4;
/** It laps this far into the forest, give or take its waves, and is rounded off at the corners. */
const EDGE = { out: 26, wave: 9, corner: 90 };
const SPOT_GAP = 95;

export interface Sheet {
  strips: { left: number; right: number; y: number }[];
  /** Scattered places on it, for what floats or grows there. */
  spots: Point[];
}

export function laySheet({ field: { clearing } }: World, covers: (x: number, y: number) => boolean): Sheet {
  const { left, top, right, bottom } = clearing;
  function isCovered(x: number, y: number): boolean {
    const across = Math.max(0, left + EDGE.corner - x, x - right + EDGE.corner);
    const down = Math.max(0, top + EDGE.corner - y, y - bottom + EDGE.corner);
    const lap = EDGE.out + EDGE.wave * (Math.sin(x / 47) + Math.sin(y / 31));
    return Math.hypot(across, down) < EDGE.corner + lap && covers(x, y);
  }
  const margin = EDGE.out + 2 * EDGE.wave + STEP;
  const sheet: Sheet = { strips: [], spots: [] };
  for (let y = top - margin; y <= bottom + margin; y += PITCH) {
    let from: number | null = null;
    for (let x = left - margin; x <= right + margin + STEP; x += STEP) {
      if (isCovered(x, y)) from ??= x;
      else if (from !== null) {
        sheet.strips.push({ left: from - STEP / 2, right: x - STEP / 2, y });
        from = null;
      }
    }
  }
  for (let y = top, spot = 0; y < bottom; y += SPOT_GAP * 0.7) {
    for (let x = left; x < right; x += SPOT_GAP) {
      const place = { x: x + noise(spot++) * SPOT_GAP, y: y + noise(spot++) * SPOT_GAP * 0.7 };
      if ([-24, 24].every((aside) => isCovered(place.x + aside, place.y))) sheet.spots.push(place);
    }
  }
  return sheet;
}

export function drawSheet(writer: FrameWriter, { strips }: Sheet, colour: number, alpha: number): void {
  for (const { left, right, y } of strips) {
    writer
      .sprite(LAYER.decals, SPRITE.swell, (left + right) / 2, y)
      .size((right - left) / (2 * SWELL.halfWidth), 1)
      .tint(colour, alpha);
  }
}
