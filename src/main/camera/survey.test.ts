import { expect, test } from 'vitest';
import { ENTITY, type EntityKind } from '../../content/entities.ts';
import { middleOf, type Point, within } from '../../content/geometry.ts';
import { fieldAt } from '../../content/maps/catalogue/index.ts';
import { siteOn } from '../../content/maps/spec.ts';
import type { View } from '../../protocol/view.ts';
import { bestSight } from './choice.ts';
import { sightsOf } from './survey.ts';

const site = { ...siteOn('millbrook'), stage: 2 };
const { house, bounds } = fieldAt(site);
const NOWHERE = { left: 9000, top: 9000, right: 9400, bottom: 9400 };
type Body = [EntityKind, x: number, y: number];

function survey(bodies: Body[], { phase = 'fight', lesson = [] as Point[] } = {}) {
  const view = {
    site,
    penLevel: 0,
    wave: { phase, lanes: [0, 1], watch: [], roster: [] },
    boss: bodies.some(([kind]) => kind === 'shadowKing') ? { kind: 'shadowKing' } : null,
    warnings: [],
    army: { threatened: false },
    herd: { nests: [] },
    forecast: [],
  } as unknown as View;
  const picks = bodies.map(([kind, x, y], id) => ({ id: 5000 + id, kind: ENTITY[kind], x, y, radius: 14 }));
  return sightsOf(view, picks, lesson);
}

const chosen = (...given: Parameters<typeof survey>) => bestSight(survey(...given), NOWHERE);

test('the house comes before a boss, a boss before a fight, and a fight before those who wait for one', () => {
  const bodies: Body[] = [
    ['rancher', 0, 100],
    ['spider', -250, -100],
    ['spider', 40, 60],
    ['shadowKing', 900, 0],
    ['wolf', house.x, house.y - 60],
  ];
  const kinds = bodies.map((_, at) => chosen(bodies.slice(0, at + 1))?.kind);
  expect(kinds).toEqual(['pen', 'guard', 'fight', 'boss', 'house']);
});

test('a lesson comes first between waves, and gives way to a fight', () => {
  const lesson = [{ x: 900, y: 100 }];
  expect(chosen([['rancher', 0, 100]], { phase: 'break', lesson })?.kind).toBe('lesson');
  const fight: Body[] = [
    ['rancher', 0, 100],
    ['spider', 40, 60],
  ];
  expect(chosen(fight, { lesson })?.kind).toBe('fight');
});

test('a column of enemies is one sight, at its head', () => {
  const column = Array.from({ length: 8 }, (_, at): Body => ['spider', house.x, 100 - at * 15]);
  const fights = survey(column).filter(({ kind }) => kind === 'fight');
  expect(fights.map(({ area, marker }) => [middleOf(area).y, marker?.count])).toEqual([[100, 8]]);
});

test('nothing tells a King from his decoy', () => {
  const withKingAt = (king: number, decoy: number) =>
    survey([
      ['shadowKing', king, 0],
      ['decoy', decoy, 0],
    ]);
  expect(withKingAt(0, 800)).toEqual(withKingAt(800, 0));
});

test('every marker leads to a place that the camera can reach', () => {
  const sights = survey([['spider', bounds.left - 30, 0]], { phase: 'break' });
  expect(sights.filter(({ kind }) => kind === 'lane')).toHaveLength(2);
  for (const { x, y } of sights.map(({ area }) => middleOf(area))) expect(within(bounds, x, y)).toBe(true);
});
