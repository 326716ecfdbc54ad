// Where the camera looks, and how closely. Places are in field units.

import { type Area, apart, grown, middleOf, nearestIn, overlap, type Point, within } from '../../content/geometry.ts';
import { bodyScale } from '../../content/slimes.ts';
import type { View } from '../../protocol/view.ts';
import type { Sight } from './sight.ts';

/** What is in view, or within `NEAR` of it, counts this many times over, so that two lanes do not take turns. */
const LOYALTY = 1.5;
const NEAR = 50;
/** A sight this near an edge of the view is about to leave it. */
const EDGE = 12;
/** A new framing leaves this much more, so that it lasts. */
const ROOM = 16;
/** A move shorter than this shows nothing new. */
const LEAST_MOVE = 8;

/** Seconds for which the camera must have rested, and a move have been wanted. */
const WAITS = {
  urgent: { rested: 1, wanted: 0 },
  near: { rested: 1.5, wanted: 0.3 },
  far: { rested: 5, wanted: 1.2 },
};

/** The narrowest slime as it is drawn, in field units, before a large army shrinks it. */
const SLIME_WIDTH = 25;
/** In CSS pixels. Between the least and the most, the scale is left alone as the army grows and falls. */
const SLIME_PIXELS = { least: 22, usual: 23, most: 27 };

/** CSS pixels to a unit at which slimes can be read. `whole` shows the whole map, and `kept` was the last answer. */
export function readableScale({ army, site }: Pick<View, 'army' | 'site'>, whole: number, kept: number): number {
  const width = SLIME_WIDTH * bodyScale(army.count, site);
  if (kept > whole && kept * width >= SLIME_PIXELS.least && kept * width <= SLIME_PIXELS.most) return kept;
  return whole * width >= SLIME_PIXELS.least ? whole : SLIME_PIXELS.usual / width;
}

/** The Horde's three crossings and their banners are this high in field units, and any closer scale loses the tide. */
const RIVER = { height: 1060, closestScale: 0.42 };

/** The Horde is steered by squads, so its river is shown whole, however small that makes a slime. */
export const hordeScale = (viewHeightPixels: number): number =>
  Math.min(RIVER.closestScale, viewHeightPixels / RIVER.height);

export interface Attention {
  restedSeconds: number;
  wantedSeconds: number;
}

const widthOf = ({ left, right }: Area) => right - left;
const heightOf = ({ top, bottom }: Area) => bottom - top;

const joined = (a: Area, b: Area): Area => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

const holds = (outer: Area, inner: Area) =>
  within(outer, inner.left, inner.top) && within(outer, inner.right, inner.bottom);

export function shows(seen: Area, { area }: Sight): boolean {
  const { x, y } = middleOf(area);
  return within(seen, x, y);
}

export function bestSight(sights: readonly Sight[], seen: Area): Sight | undefined {
  const worth = (sight: Sight) => {
    if (sight.onlyKeeps && !shows(seen, sight)) return 0;
    return sight.weight * (shows(grown(seen, NEAR), sight) ? LOYALTY : 1);
  };
  return sights.reduce<Sight | undefined>(
    (best, one) => (worth(one) > (best ? worth(best) : 0) ? one : best),
    undefined,
  );
}

/** A sight, and as much of its company as fits a view of this size. */
function groupOf(sight: Sight, seen: Area): Area {
  const room = grown(seen, -EDGE - ROOM);
  return (sight.with ?? []).reduce((group, more) => {
    const larger = joined(group, more);
    const fits = (side: typeof widthOf) => side(larger) <= Math.max(side(room), side(group));
    return fits(widthOf) && fits(heightOf) ? larger : group;
  }, sight.area);
}

/** The nearest that a view of this size can come to being centred on a place. */
function reachable(place: Point, seen: Area, bounds: Area): Point {
  const { x, y } = middleOf(bounds);
  const [across, down] = [widthOf, heightOf].map((side) => Math.max(0, side(bounds) - side(seen)) / 2);
  return nearestIn({ left: x - across, top: y - down, right: x + across, bottom: y + down }, place);
}

/** The middle of the view that shows a sight best. */
export const framingOf = (sight: Sight, seen: Area, bounds: Area): Point =>
  reachable(middleOf(groupOf(sight, seen)), seen, bounds);

/** Where to centre the view to see a squad or the hero at a place, or null if it is well in view or as near as can be. */
export function wayTo(place: Point, seen: Area, bounds: Area): Point | null {
  const to = reachable(place, seen, bounds);
  return within(grown(seen, -NEAR), place.x, place.y) || apart(to, middleOf(seen)) < NEAR ? null : to;
}

/** Whether the view will do as it is. A boss is not seen without its warnings, nor the pen without the house. */
function isFramed(sight: Sight, seen: Area, bounds: Area): boolean {
  if (sight.onlyKeeps) return true;
  const needed = sight.kind === 'boss' || sight.kind === 'pen' ? groupOf(sight, seen) : sight.area;
  return (
    holds(grown(seen, -EDGE), overlap(needed, grown(bounds, -EDGE - 1))) ||
    apart(framingOf(sight, seen, bounds), middleOf(seen)) < LEAST_MOVE
  );
}

/** After `seconds` more of the game: where to centre the view, or null to stay. */
export function chooseLook(
  before: Attention,
  seconds: number,
  sights: readonly Sight[],
  seen: Area,
  bounds: Area,
): { attention: Attention; to: Point | null } {
  const sight = bestSight(sights, seen);
  const restedSeconds = before.restedSeconds + seconds;
  if (!sight || isFramed(sight, seen, bounds)) return { attention: { restedSeconds, wantedSeconds: 0 }, to: null };
  const wantedSeconds = before.wantedSeconds + seconds;
  const urgent = sight.kind === 'house' || sight.kind === 'boss';
  const near = sight.kind === 'lesson' || shows(grown(seen, NEAR), sight);
  const waits = WAITS[urgent ? 'urgent' : near ? 'near' : 'far'];
  if (restedSeconds < waits.rested || wantedSeconds < waits.wanted)
    return { attention: { restedSeconds, wantedSeconds }, to: null };
  return { attention: { restedSeconds: 0, wantedSeconds: 0 }, to: framingOf(sight, seen, bounds) };
}
