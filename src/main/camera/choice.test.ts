import { describe, expect, test } from 'vitest';
import { type Area, type Point, within } from '../../content/geometry.ts';
import { bodyScale } from '../../content/slimes.ts';
import type { View } from '../../protocol/view.ts';
import { chooseLook, readableScale, wayTo } from './choice.ts';
import { around, type Sight, type SightKind } from './sight.ts';

const BOUNDS = { left: 0, top: 0, right: 1400, bottom: 620 };
const viewOn = ({ x, y }: Point): Area => ({ left: x - 200, top: y - 200, right: x + 200, bottom: y + 200 });
const sight = (kind: SightKind, x: number, weight: number, more: Partial<Sight> = {}): Sight => ({
  kind,
  area: around([{ x, y: 300 }], 20),
  weight,
  ...more,
});

/** Each move of a camera that starts at `x`, over some seconds of the game. */
function movesOver(seconds: number, x: number, sightsAt: (second: number) => Sight[]) {
  const moves: (Point & { second: number })[] = [];
  let attention = { restedSeconds: 0, wantedSeconds: 0 };
  for (let tenth = 1; tenth <= seconds * 10; tenth++) {
    const look = chooseLook(attention, 0.1, sightsAt(tenth / 10), viewOn(moves.at(-1) ?? { x, y: 300 }), BOUNDS);
    attention = look.attention;
    if (look.to) moves.push({ ...look.to, second: tenth / 10 });
  }
  return moves;
}

describe('the camera', () => {
  test('keeps still while its subject moves about in view', () => {
    expect(movesOver(30, 300, (second) => [sight('fight', 300 + 150 * Math.sin(second), 30)])).toEqual([]);
  });

  test('does not take turns between two lanes that are about as busy', () => {
    const lanes = (second: number) => [sight('fight', 300, 30), sight('fight', 1100, 32 + 10 * Math.sin(second))];
    expect(movesOver(60, 300, lanes)).toEqual([]);
  });

  test('leaves for a far busier lane, but dwells first', () => {
    const moves = movesOver(30, 300, () => [sight('fight', 300, 30), sight('fight', 1100, 50)]);
    expect(moves).toEqual([{ x: 1100, y: 300, second: expect.closeTo(5, 0) }]);
  });

  test('lets a flicker elsewhere pass', () => {
    const sights = (second: number) => [sight('fight', 300, 30), sight('fight', 1100, second % 4 < 0.8 ? 90 : 0)];
    expect(movesOver(30, 300, sights)).toEqual([]);
  });

  test('stays with a fight that drifts out of view, rather than change lanes', () => {
    const moves = movesOver(20, 300, (second) => [sight('fight', 300 + second * 20, 30), sight('fight', 1300, 40)]);
    expect(moves.length).toBeGreaterThan(0);
    for (const { x, second } of moves) expect(x).toBeCloseTo(300 + second * 20);
  });

  test('goes at once to a house in danger', () => {
    const [move] = movesOver(9, 300, (second) => [sight('boss', 300, 100), sight('house', 1100, second > 3 ? 170 : 0)]);
    expect(move).toMatchObject({ x: 1100, second: 3.1 });
  });

  test('makes room for a warning beside a boss, and never gives the boss up for one', () => {
    const bossWith = (x: number) => () => [sight('boss', 300, 100, { with: [around([{ x, y: 300 }], 20)] })];
    const [move, ...more] = movesOver(9, 300, bossWith(560));
    expect([280, 580].map((x) => within(viewOn(move), x, 300))).toEqual([true, true]);
    expect([more, movesOver(9, 300, bossWith(900))]).toEqual([[], []]);
  });

  test('waits for drops in view to be gathered, and is not fetched by others', () => {
    const withDropAt = (x: number) => () => [sight('pen', 1100, 4), sight('pickup', x, 7, { onlyKeeps: true })];
    expect(movesOver(20, 300, withDropAt(300))).toEqual([]);
    expect(movesOver(20, 1100, withDropAt(300))).toEqual([]);
    expect(movesOver(20, 700, withDropAt(300))).toMatchObject([{ x: 1100 }]);
  });

  test("settles as near as it can to something in the map's corner", () => {
    expect(movesOver(30, 700, () => [sight('fight', -10, 30)])).toMatchObject([{ x: 200, y: 300 }]);
  });
});

test('a squad is gone to unless it is well in view, or the view can come no nearer', () => {
  const from = (x: number, to: number) => wayTo({ x: to, y: 300 }, viewOn({ x, y: 300 }), BOUNDS)?.x;
  expect([from(700, 800), from(700, 890), from(700, 10), from(200, 10)]).toEqual([undefined, 890, 200, undefined]);
});

describe('the scale', () => {
  const armyOf = (count: number) => ({ army: { count }, site: { stage: 0 } }) as View;

  test('keeps slimes 22 px wide as a growing army shrinks them, and seldom changes', () => {
    const scales = [0];
    for (let count = 1; count <= 200; count++) {
      scales.push(readableScale(armyOf(count), 0.4, scales[count - 1]));
      expect(scales[count] * 25 * bodyScale(count, { stage: 0 })).toBeGreaterThanOrEqual(22);
    }
    expect(new Set(scales).size).toBeLessThan(13);
    expect(readableScale(armyOf(130), 0.4, scales[200])).toBe(scales[200]);
  });

  test('shows the whole map where they are wide enough already', () => {
    expect(readableScale(armyOf(10), 0.89, 0)).toBe(0.89);
  });
});
