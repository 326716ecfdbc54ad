// Which sights out of view get a marker, and where on the field's edge each one stands.

import { type Area, apart, grown, middleOf, nearestIn, type Point } from '../../../content/geometry.ts';
import type { IconName } from '../../../content/icons.ts';
import { shows } from '../../camera/choice.ts';
import { SIGHT_KINDS, type Sight, type SightKind } from '../../camera/sight.ts';
import type { Outlook } from '../../camera/state.ts';
import { boxAt, touches } from '../signs/placement.ts';

/** In CSS pixels. */
export const MARKER = { width: 44, height: 44 };
const INSET = MARKER.width / 2 + 3;
const STEP = 8;
/** Sights of one kind that would stand this near each other share a marker. */
const SHARED = 90;
/** A marker keeps its spot until there is one this much better, so that it holds still for a finger. */
const STICKY = 36;
/** Farther than this from where it belongs, it would mislead. */
const FARTHEST = 200;
/** A finger that aims at a pickup lands round it. */
const CLEARANCE = 6;
/** One marker for each so many pixels of the view's width and height together. */
const PIXELS_EACH = 190;

export interface Marker {
  key: string;
  kind: SightKind;
  icon: IconName;
  name: string;
  count?: number;
  sight: Sight;
  /** Its middle, in CSS pixels from the view's corner. */
  at: Point;
  /** In radians, clockwise from the right. */
  angle: number;
}

function edgeOf({ seen, scale }: Outlook): Area {
  return grown(
    { left: 0, top: 0, right: (seen.right - seen.left) * scale, bottom: (seen.bottom - seen.top) * scale },
    -INSET,
  );
}

function spotsAlong({ left, top, right, bottom }: Area): Point[] {
  const stops = (from: number, to: number) =>
    Array.from({ length: Math.max(0, Math.ceil((to - from) / STEP)) + 1 }, (_, at) => Math.min(to, from + at * STEP));
  return [
    ...stops(left, right).flatMap((x) => [top, bottom].map((y) => ({ x, y }))),
    ...stops(top, bottom).flatMap((y) => [left, right].map((x) => ({ x, y }))),
  ];
}

/** Hands out spots on the view's edge, clear of what matters, of the `signs` that stand there, and of each other. */
export function createBerths(outlook: Outlook, signs: readonly Area[]) {
  const { seen, scale, keptClear } = outlook;
  const toView = ({ x, y }: Point): Point => ({ x: (x - seen.left) * scale, y: (y - seen.top) * scale });
  const edge = edgeOf(outlook);
  const spots = spotsAlong(edge);
  const barred = [...signs];
  for (const { left, top, right, bottom } of keptClear) {
    const [from, to] = [toView({ x: left, y: top }), toView({ x: right, y: bottom })];
    barred.push(grown({ left: from.x, top: from.y, right: to.x, bottom: to.y }, CLEARANCE));
  }

  function take(wanted: Point, held?: Point): Point | null {
    const cost = (spot: Point) => apart(spot, wanted) - (held && apart(spot, held) < 1 ? STICKY : 0);
    const spot = spots
      .filter((one) => apart(one, wanted) < FARTHEST)
      .sort((a, b) => cost(a) - cost(b))
      .find((one) => !barred.some((other) => touches(boxAt(one, MARKER), other)));
    if (spot) barred.push(boxAt(spot, MARKER));
    return spot ?? null;
  }
  return { edge, toView, take };
}

type Berths = ReturnType<typeof createBerths>;

/** The most pressing first, and no more than the view has room for. `before` are those that stand there now. */
export function markersOf(outlook: Outlook, berths: Berths, before: readonly Marker[]): Marker[] {
  const { edge, toView, take } = berths;
  const middle = middleOf(outlook.seen);
  const unseen = outlook.sights
    .filter((sight) => !shows(outlook.seen, sight))
    .sort(
      (a, b) =>
        SIGHT_KINDS.indexOf(a.kind) - SIGHT_KINDS.indexOf(b.kind) ||
        b.weight - a.weight ||
        apart(middleOf(a.area), middle) - apart(middleOf(b.area), middle),
    );
  const wanted: Omit<Marker, 'key'>[] = [];
  for (const sight of unseen) {
    const { kind, marker } = sight;
    if (!marker) continue;
    const place = toView(middleOf(sight.area));
    const at = nearestIn(edge, place);
    // Drops lie all over a battlefield, and would crowd out its enemies.
    const shared = wanted.find((one) => one.kind === kind && (kind === 'pickup' || apart(one.at, at) < SHARED));
    if (shared) shared.count &&= shared.count + (marker.count ?? 0);
    else wanted.push({ ...marker, kind, sight, at, angle: Math.atan2(place.y - at.y, place.x - at.x) });
  }
  const markers: Marker[] = [];
  const isFree = (key: string) => markers.every((one) => one.key !== key);
  for (const marker of wanted.slice(0, Math.max(3, Math.round((edge.right + edge.bottom) / PIXELS_EACH)))) {
    const [held] = before
      .filter(({ kind, key, at }) => kind === marker.kind && isFree(key) && apart(at, marker.at) < FARTHEST)
      .sort((a, b) => apart(a.at, marker.at) - apart(b.at, marker.at));
    const at = take(marker.at, held?.at);
    let number = 0;
    const isNew = (key: string) => isFree(key) && before.every((one) => one.key !== key);
    while (!isNew(`${marker.kind} ${number}`)) number++;
    if (at) markers.push({ ...marker, at, key: held?.key ?? `${marker.kind} ${number}` });
  }
  return markers;
}
