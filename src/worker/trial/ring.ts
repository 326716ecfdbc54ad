// Where the Trial is fought, and where everybody stands.

import { middleOf, type Point, within } from '../../content/geometry.ts';
import { SLIME } from '../../content/slimes.ts';
import { postSlime } from '../sim/effects/roster.ts';
import { fighterRows } from '../sim/formulas/army.ts';
import { canHold, penOf } from '../sim/formulas/ground.ts';
import { distanceTo } from '../sim/maths/geometry.ts';
import { removeRow, rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';

const SEARCH_STEP = 20;
const SPACING = 25;
/** The ground is seen at a slant, so the ring is wider than it is deep. */
const DEPTH = 0.72;
/** Nobody stands behind him, where he would hide them: this is half of the gap, in radians. */
const GAP_BEHIND = 0.75;
const RINGS = 9;

function ringAround({ x, y }: Point, radius: number): Point[] {
  const arc = 2 * (Math.PI - GAP_BEHIND);
  const count = Math.floor((arc * radius) / SPACING);
  // From the flanks inwards, so that a small army leaves his face clear.
  return Array.from({ length: count }, (_, index) => {
    const along = index % 2 === 0 ? index / 2 : count - (index + 1) / 2;
    const angle = -Math.PI / 2 + GAP_BEHIND + (arc * along) / (count - 1);
    return { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius * DEPTH };
  });
}

const isOpen = (world: World, { x, y }: Point): boolean =>
  canHold(world, SLIME.rancher, x, y) && !within(penOf(world), x, y);

/** The spot with the most open ground around it, and of those the nearest to the middle, where the camera can close in. */
export function findRing(world: World): Point {
  const { clearing, bounds } = world.field;
  const middle = middleOf(bounds);
  const around = [20, 70, 120].flatMap((radius) => ringAround({ x: 0, y: 0 }, radius));
  let best = { ...middle, worth: Number.NEGATIVE_INFINITY };
  for (let y = clearing.top; y < clearing.bottom; y += SEARCH_STEP) {
    for (let x = clearing.left; x < clearing.right; x += SEARCH_STEP) {
      if (!isOpen(world, { x, y })) continue;
      const room = around.filter((spot) => isOpen(world, { x: x + spot.x, y: y + spot.y })).length;
      const worth = room - Math.abs(x - middle.x) / 100 - Math.abs(y - middle.y - 30) / 20;
      if (worth > best.worth) best = { x, y, worth };
    }
  }
  return { x: best.x, y: best.y };
}

/** Whatever stands where he does would show through him. */
export function clearGround({ structures }: World, { x, y }: Point, radius: number): void {
  for (const row of rowsOf(structures))
    if (distanceTo(structures, row, x, y) < radius * 2.2) removeRow(structures, row);
}

/** Posts every fighter round the King, towers' crews too, with the shortest range innermost. */
export function surround(world: World, king: Point, radius: number): void {
  const { slimes, figures } = world;
  const rings = Array.from({ length: RINGS }, (_, ring) => ringAround(king, radius + SPACING * (ring + 1)));
  const places = rings.flat().filter((spot) => isOpen(world, spot));
  const rows = fighterRows(world).sort((a, b) => figures[slimes.kind[a]].range - figures[slimes.kind[b]].range);
  rows.forEach((row, index) => {
    const { x, y } = places[index % places.length] ?? king;
    postSlime(world, row, x, y);
  });
}
