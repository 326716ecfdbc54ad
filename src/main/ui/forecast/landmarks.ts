// What is not to be covered, in CSS pixels of the viewport.

import { ENTITY, familyOf } from '../../../content/entities.ts';
import { type Area, alongPath, lengthOfPath, type Point } from '../../../content/geometry.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import { beyondPortal, type Field } from '../../../content/maps/field.ts';
import type { View } from '../../../protocol/view.ts';
import { game } from '../link.ts';
import { boxAt, type Shunned, type Size } from './placement.ts';

/** Sizes in field units. */
const GATE = { width: 60, height: 32 };
/** Above a gate there are only treetops, which the countdown may touch. */
const GATE_DROP = 4;
const HOUSE = { width: 100, height: 100 };
const SPOT = { width: 30, height: 30 };
const STRUCTURE = { width: 44, height: 56 };
/** His place is at his feet, and this reaches over his head. */
const PEDLAR = { width: 64, height: 124 };
/** Left free for a gate's signpost, and for the enemies that come out. */
const APRON = { width: 200, height: 240 };
/** A boss's picture is this many times as wide as the radius that it is tapped by. */
const BOSS_SPAN = 3;
const COSTS = { path: 45, slime: 30, structure: 110, pad: 60, pen: 150, visitor: 400, apron: 400 };

function onScreen(areas: Area[]): Area[] {
  const [origin, scale] = [game.toScreen({ x: 0, y: 0 }), game.camera.scale()];
  return areas.map(({ left, top, right, bottom }) => ({
    left: origin.x + left * scale,
    top: origin.y + top * scale,
    right: origin.x + right * scale,
    bottom: origin.y + bottom * scale,
  }));
}

const costing = (cost: number, places: readonly Point[], size: Size): Shunned[] =>
  onScreen(places.map((place) => boxAt(place, size))).map((area) => ({ ...area, cost }));

/** A portal's far end is a gate too. */
const pathsOf = (field: Field) => [...new Set(field.lanes.flatMap(({ path }) => [path, beyondPortal(field, path)]))];

export function bossesIn({ boss: abroad }: View): Area[] {
  const bosses = abroad ? game.picks().filter(({ kind }) => kind === ENTITY[abroad.kind]) : [];
  return onScreen(
    bosses.map((boss) => boxAt(boss, { width: boss.radius * BOSS_SPAN, height: boss.radius * BOSS_SPAN })),
  );
}

/** The gates, the house, a boss, and between fights the banners, which are then to be dragged. */
export function barredIn(view: View): Area[] {
  const field = fieldAt(view.site);
  const banners = view.wave.phase === 'fight' ? [] : game.picks().filter(({ kind }) => kind === ENTITY.flag);
  return onScreen([
    ...banners.map((banner) => boxAt(banner, SPOT)),
    ...pathsOf(field).map(([{ x, y }]) => boxAt({ x, y: y + GATE_DROP }, GATE)),
    boxAt({ x: field.house.x, y: field.house.y - HOUSE.height / 3 }, HOUSE),
  ]).concat(bossesIn(view));
}

/** Where there is something to watch or to press. */
export function shunnedIn(view: View): Shunned[] {
  const field = fieldAt(view.site);
  const stepsOf = (path: readonly Point[]) =>
    Array.from({ length: lengthOfPath(path) / SPOT.width }, (_, at) => alongPath(path, at * SPOT.width));
  const slimes = game.picks().filter(({ kind }) => familyOf(kind) === 'slime');
  const wild = game.picks().filter(({ kind }) => kind === ENTITY.wildSlime);
  return [
    ...costing(COSTS.path, pathsOf(field).flatMap(stepsOf), SPOT),
    ...costing(COSTS.slime, slimes, SPOT),
    ...costing(COSTS.structure, view.structures, STRUCTURE),
    ...costing(view.rewards.pedlar.here ? COSTS.visitor : COSTS.structure, [field.pedlar], PEDLAR),
    ...costing(COSTS.pad, field.pads, SPOT),
    ...costing(COSTS.visitor, wild, STRUCTURE),
    ...onScreen([field.pens[view.penLevel]]).map((pen) => ({ ...pen, cost: COSTS.pen })),
  ];
}

export const apronsIn = ({ site }: View): Shunned[] =>
  costing(
    COSTS.apron,
    pathsOf(fieldAt(site)).map(([gate]) => gate),
    APRON,
  );
