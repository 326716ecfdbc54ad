import { WAYS, type Way } from './reading.ts';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How much worse a pixel to the side is than a pixel ahead. A row is kept to more strictly than a column. */
const SIDEWAYS_COST = { row: 6, column: 0.4 };
/** In pixels: a row is followed across a gap this wide before it is left. */
const LEAVING_ROW_COST = 200;
/** Among those that are in line, the one most nearly so. */
const OFF_CENTRE_COST = 0.02;

type Span = readonly [from: number, to: number];

const middle = ([from, to]: Span): number => (from + to) / 2;
const gap = (a: Span, b: Span): number => Math.max(0, b[0] - a[1], a[0] - b[1]);

/** A box as seen by someone who faces that way. */
function turned({ left, top, right, bottom }: Box, way: Way): { ahead: Span; aside: Span } {
  const { x, y } = WAYS[way];
  const [[from, to], aside] =
    x === 0 ? [[top, bottom], [left, right] as const] : [[left, right], [top, bottom] as const];
  return { ahead: x + y > 0 ? [from, to] : [-to, -from], aside };
}

function costOf(from: Box, to: Box, way: Way): number {
  const [a, b] = [turned(from, way), turned(to, way)];
  const inRow = WAYS[way].y === 0;
  const [ahead, aside] = [middle(b.ahead) - middle(a.ahead), gap(a.aside, b.aside)];
  const overlaps = aside === 0 && gap(a.ahead, b.ahead) === 0;
  // Things in a picture may overlap, and it is then enough to reach farther.
  const beyond = overlaps && b.ahead[0] > a.ahead[0] + 1 && b.ahead[1] >= a.ahead[1] - 1;
  if (!beyond && (b.ahead[0] < middle(a.ahead) || middle(b.ahead) < a.ahead[1])) return Number.POSITIVE_INFINITY;
  // At the end of a row the focus stays, unless something lies more ahead than aside.
  if (inRow && aside > ahead) return Number.POSITIVE_INFINITY;
  const offCentre = Math.abs(middle(b.aside) - middle(a.aside));
  const leaving = inRow && aside > 0 ? LEAVING_ROW_COST : 0;
  return (
    gap(a.ahead, b.ahead) + leaving + aside * SIDEWAYS_COST[inRow ? 'row' : 'column'] + offCentre * OFF_CENTRE_COST
  );
}

function cheapest<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? items[costs.indexOf(least)] : undefined;
}

/** The one that a player would expect the focus to go to. */
export const neighbourOf = <Item>(from: Box, way: Way, items: readonly Item[], boxOf: (item: Item) => Box) =>
  cheapest(items, (item) => costOf(from, boxOf(item), way));

export const nearestTo = <Item>(place: Box, items: readonly Item[], boxOf: (item: Item) => Box) =>
  cheapest(items, (item) => {
    const { left, top, right, bottom } = boxOf(item);
    return Math.hypot(left + right - place.left - place.right, top + bottom - place.top - place.bottom);
  });
