// What the ground allows. The rules and the pointer's green and red ground ask these same questions.

import type { Area, Point } from '../geometry.ts';
import { apart, lengthOf, within } from '../geometry.ts';
import { NURSERY, NURSERY_PEN_LEVEL, TRENCH_PEN_LEVEL } from '../ranch.ts';
import type { Zone } from '../stats.ts';
import type { BuildableKind } from '../structures.ts';
import { STRUCTURE_RADIUS, STRUCTURES } from '../structures.ts';
import type { GroundFault } from '../text.ts';
import { PAD_RADIUS } from '../towers.ts';
import { terrainAt } from './cells.ts';
import type { Field } from './field.ts';
import { covers } from './shapes.ts';

export const nurseryOf = ({ pens, scale }: Field, penLevel: number): Area | null =>
  penLevel < NURSERY_PEN_LEVEL ? null : { ...pens[penLevel], right: pens[penLevel].left + NURSERY.width * scale };

export function zoneAt(field: Field, penLevel: number, x: number, y: number): Zone {
  const pen = field.pens[penLevel];
  if (within(pen, x, y))
    return penLevel >= NURSERY_PEN_LEVEL && x <= pen.left + NURSERY.width * field.scale ? 'nursery' : 'pen';
  for (let at = 0; at < field.zones.length; at++) {
    const { zone, shape } = field.zones[at];
    if (covers(shape, x, y) && (zone !== 'trench' || penLevel >= TRENCH_PEN_LEVEL)) return zone;
  }
  return 'open';
}

/** Why nothing may be put here, or null if it may. */
export function faultOfGround(
  field: Field,
  penLevel: number,
  x: number,
  y: number,
  penOnly: boolean,
): GroundFault | null {
  if (within(field.plot, x, y)) return 'house';
  if (penOnly) return within(field.pens[penLevel], x, y) ? null : 'penOnly';
  if (!within(field.ranch, x, y)) return within(field.bounds, x, y) ? 'forest' : 'offRanch';
  const { footing, zone, harm } = terrainAt(field.cells, x, y);
  if (footing === 0 || zone === 'ferry') return harm ? 'deep' : 'thicket';
  const isNear = (place: Point) => lengthOf(place.x - x, place.y - y) < field.keepOff;
  if (field.portals.some(({ from, to }) => isNear(from) || isNear(to))) return 'portal';
  return field.lanes.some(({ path: [mouth] }) => isNear(mouth)) ? 'forest' : null;
}

export const canStand = (field: Field, penLevel: number, x: number, y: number, penOnly: boolean): boolean =>
  faultOfGround(field, penLevel, x, y, penOnly) === null;

/** A structure that stands already. */
export interface Plot extends Point {
  radius: number;
}

const padAt = ({ pads }: Field, at: Point): Point | undefined => pads.find((pad) => apart(pad, at) <= PAD_RADIUS);

/** Where a structure that is put down here would stand: a tower snaps to its pad. */
export const plotFor = (field: Field, kind: BuildableKind, at: Point): Point =>
  (STRUCTURES[kind].role === 'tower' && padAt(field, at)) || at;

/** Why a structure cannot be put down here, or null if it can. */
export function faultOfPlot(
  field: Field,
  penLevel: number,
  kind: BuildableKind,
  at: Point,
  others: readonly Plot[],
): GroundFault | null {
  const plot = plotFor(field, kind, at);
  const crowded = others.some((other) => apart(other, plot) < other.radius + STRUCTURE_RADIUS);
  if (STRUCTURES[kind].role === 'tower') return padAt(field, at) && !crowded ? null : 'noPad';
  const onPad = field.pads.some((pad) => apart(pad, at) < 2 * STRUCTURE_RADIUS);
  return faultOfGround(field, penLevel, at.x, at.y, false) ?? (crowded ? 'crowded' : onPad ? 'pad' : null);
}
