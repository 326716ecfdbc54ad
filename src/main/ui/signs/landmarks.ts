// What a sign on the field must keep off, in CSS pixels of the viewport.

import { ENTITY, familyOf } from '../../../content/entities.ts';
import { type Area, alongPath, lengthOfPath, type Point } from '../../../content/geometry.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import { beyondPortal, type Field } from '../../../content/maps/field.ts';
import type { PickEntry } from '../../../protocol/frame/index.ts';
import type { View } from '../../../protocol/view.ts';
import { isBossPick } from '../../camera/battle.ts';
import { game } from '../link.ts';
import { boxAt, type Shunned, type Size } from './placement.ts';

/** Sizes in field units. */
const GATE = { width: 60, height: 32 };
/** The roof rises this far above the plot. */
const ROOF = 30;
const SPOT = { width: 30, height: 30 };
const STRUCTURE = { width: 44, height: 56 };
/** His place is at his feet, and this reaches over his head. */
const PEDLAR = { width: 64, height: 124 };
/** A boss's picture is this many times as wide as the radius that it is tapped by. */
const BOSS_SPAN = 3;
const COSTS = { path: 45, slime: 30, structure: 110, pad: 60, pen: 150, visitor: 400 };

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

/** The house, a boss and its warnings, the Breeders, the nests and whatever can be picked up, in field units. */
export function mattersOn({ site, boss, warnings }: View, picks: readonly PickEntry[]): Area[] {
  const { plot } = fieldAt(site);
  const bodies = picks.flatMap((pick) => {
    const isBoss = isBossPick({ boss }, pick);
    if (!isBoss && familyOf(pick.kind) !== 'pickup' && pick.kind !== ENTITY.nest && pick.kind !== ENTITY.breeder)
      return [];
    const span = pick.radius * (isBoss ? BOSS_SPAN : 2);
    return [boxAt(pick, { width: span, height: span })];
  });
  return [{ ...plot, top: plot.top - ROOF }, ...bodies, ...warnings];
}

export const mattersIn = (view: View): Area[] => onScreen(mattersOn(view, game.picks()));

/** All that matters, the gates, and what is dragged between fights. */
export function barredIn(view: View): Area[] {
  const dragged = game.picks().filter(({ kind }) => kind === ENTITY.flag || kind === ENTITY.hero);
  const gates = pathsOf(fieldAt(view.site)).map(([gate]) => boxAt(gate, GATE));
  return [...mattersIn(view), ...onScreen([...dragged.map((one) => boxAt(one, SPOT)), ...gates])];
}

export function slimesShunned(): Shunned[] {
  const slimes = game.picks().filter(({ kind }) => familyOf(kind) === 'slime');
  return costing(COSTS.slime, slimes, SPOT);
}

/** Where there is something to watch or to press. */
export function shunnedIn(view: View): Shunned[] {
  const field = fieldAt(view.site);
  const stepsOf = (path: readonly Point[]) =>
    Array.from({ length: lengthOfPath(path) / SPOT.width }, (_, at) => alongPath(path, at * SPOT.width));
  const wild = game.picks().filter(({ kind }) => kind === ENTITY.wildSlime);
  return [
    ...costing(COSTS.path, pathsOf(field).flatMap(stepsOf), SPOT),
    ...slimesShunned(),
    ...costing(COSTS.structure, view.structures, STRUCTURE),
    ...costing(view.rewards.pedlar.here ? COSTS.visitor : COSTS.structure, [field.pedlar], PEDLAR),
    ...costing(COSTS.pad, field.pads, SPOT),
    ...costing(COSTS.visitor, wild, STRUCTURE),
    ...onScreen([field.pens[view.penLevel]]).map((pen) => ({ ...pen, cost: COSTS.pen })),
  ];
}
