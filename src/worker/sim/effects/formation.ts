import type { Point } from '../../../content/geometry.ts';
import { isPenOnly, SLIME_SPECS } from '../../../content/slimes.ts';
import { placesInCamp } from '../formulas/camp.ts';
import { isOpened } from '../formulas/ground.ts';
import { breederPlaces } from '../formulas/pen-places.ts';
import { placesInRanks } from '../formulas/ranks.ts';
import { isStanding, smallestSquad, squadRows, standingSquads } from '../formulas/squads.ts';
import { ownStand } from '../formulas/stands.ts';
import { distanceTo } from '../maths/geometry.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { sendToPost } from './roster.ts';

/** A slime whose place has moved farther than this does not stroll there. */
const STRAYED = 130;

function assign(world: World, rows: readonly number[], places: readonly Point[]): void {
  const { slimes } = world;
  rows.forEach((row, index) => {
    const newcomer = slimes.postX[row] === 0 && slimes.postY[row] === 0;
    // Whole units, here and for a pastime's goal, keep a large army's save short.
    slimes.postX[row] = Math.round(places[index].x);
    slimes.postY[row] = Math.round(places[index].y);
    const away = distanceTo(slimes, row, slimes.postX[row], slimes.postY[row]);
    const moved =
      isOpened(world) &&
      away > STRAYED &&
      slimes.leapTicks[row] === 0 &&
      slimes.marching[row] === 0 &&
      slimes.target[row] === 0;
    if (newcomer || moved) sendToPost(world, row);
  });
}

/** Gives every slime without a post of its own a place: in its squad, tough in front and long range behind, or in the pen. */
export function formUp(world: World): void {
  const { slimes, field, run } = world;
  const rankOf = (row: number) => {
    const { melee, rank } = SLIME_SPECS[slimes.kind[row]];
    // One that cannot lob would have to push through the ranks.
    return melee && !field.muster ? -1 : rank;
  };
  for (const row of squadRows(world)) {
    if (!isStanding(world, slimes.banner[row])) slimes.banner[row] = smallestSquad(world);
  }
  const taken: Point[] = [];
  for (const squad of standingSquads(world)) {
    const rows = squadRows(world, squad).sort((a, b) => rankOf(a) - rankOf(b) || a - b);
    const places = field.muster
      ? placesInRanks(world, field.muster, rows.length)
      : placesInCamp(world, run.banners[squad] ?? ownStand(world), rows, taken);
    taken.push(...places);
    assign(world, rows, places);
  }
  const penned = rowsOf(slimes).filter((row) => slimes.posted[row] === 0 && isPenOnly(slimes.kind[row]));
  assign(world, penned, breederPlaces(world, penned.length));
}

/** Puts everyone on their posts at once, for a scene that opens already arranged. */
export function standAtPosts({ slimes }: World): void {
  for (const row of rowsOf(slimes)) {
    slimes.x[row] = slimes.postX[row];
    slimes.y[row] = slimes.postY[row];
    slimes.leapTicks[row] = 0;
  }
}
