// The sights of a fight: the house in danger, a boss and its warnings, and each knot of enemies.

import { ENEMIES, type EnemyKind } from '../../content/enemies.ts';
import { ENTITY, ENTITY_KINDS, familyOf } from '../../content/entities.ts';
import { type Area, apart, grown, middleOf, type Point } from '../../content/geometry.ts';
import { fieldAt } from '../../content/maps/catalogue/index.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import type { View } from '../../protocol/view.ts';
import { enemyIcon } from '../enemy-icon.ts';
import { around, type Sight } from './sight.ts';

const WEIGHTS = { house: 170, boss: 100, leastFight: 20, mostFight: 60, guard: 12 };
/** An enemy this near the house has slipped past the line, and one this near a defender is being fought. */
const [LEAKED, ENGAGED] = [100, 140];
/** Enemies within this of a knot's first one belong to it. */
const KNOT = 190;
/** Enemies are counted by squares of this side first, since the Horde has ten thousand. */
const SQUARE = 60;

interface Knot {
  /** The one that is nearest to the house. */
  first: PickEntry;
  count: number;
}

const nearestTo = <Place extends Point>(places: readonly Place[], to: Point): Place | undefined =>
  places.reduce<Place | undefined>((best, one) => (best && apart(best, to) <= apart(one, to) ? best : one), undefined);

/** From the house outwards. */
function knotsOf(enemies: readonly PickEntry[], house: Point): Knot[] {
  const squares = new Map<number, Knot>();
  for (const enemy of enemies) {
    const key = Math.floor(enemy.x / SQUARE) * 1024 + Math.floor(enemy.y / SQUARE);
    const square = squares.get(key) ?? { first: enemy, count: 0 };
    if (square.count++ === 0) squares.set(key, square);
    if (apart(enemy, house) < apart(square.first, house)) square.first = enemy;
  }
  const knots: Knot[] = [];
  for (const square of [...squares.values()].sort((a, b) => apart(a.first, house) - apart(b.first, house))) {
    const knot = knots.find(({ first }) => apart(first, square.first) < KNOT);
    if (knot) knot.count += square.count;
    else knots.push(square);
  }
  return knots;
}

/** A decoy counts as its King, or the camera would give the true one away. */
export const isBossPick = ({ boss }: Pick<View, 'boss'>, { kind }: PickEntry): boolean =>
  boss !== null && (kind === ENTITY[boss.kind] || kind === ENTITY.decoy);

function bossSights(view: View, bosses: readonly PickEntry[], defenders: readonly Point[]): Sight[] {
  if (!view.boss) return [];
  const marker = { icon: enemyIcon(view.boss.kind), name: ENEMIES[view.boss.kind].name };
  return bosses
    .toSorted((a, b) => a.x - b.x)
    .map((boss) => {
      const blows = view.warnings.map(middleOf).sort((a, b) => apart(a, boss) - apart(b, boss));
      const company = [...blows, nearestTo(defenders, boss) ?? boss].map((place) => around([place], 25));
      return { kind: 'boss', area: around([boss], boss.radius * 1.3), weight: WEIGHTS.boss, with: company, marker };
    });
}

/** `home` is what a fight near the house is shown with. */
export function battleSights(view: View, picks: readonly PickEntry[], home: readonly Area[]): Sight[] {
  const { house, plot, bounds } = fieldAt(view.site);
  const enemies = picks.filter(({ kind }) => familyOf(kind) === 'enemy');
  const defenders = picks.filter(({ kind }) => familyOf(kind) === 'slime' || kind === ENTITY.hero);
  const bosses = enemies.filter((pick) => isBossPick(view, pick));
  const knots = knotsOf(bosses.length > 0 ? enemies.filter((pick) => !bosses.includes(pick)) : enemies, house);
  const sights = bossSights(view, bosses, defenders);

  const intruder = nearestTo([...bosses, ...knots.map(({ first }) => first)], house);
  if (intruder && apart(intruder, house) < LEAKED) {
    const marker = { icon: 'ui-house', name: 'the house, which is in danger' } as const;
    const company = [around([intruder], intruder.radius), ...view.warnings];
    sights.push({ kind: 'house', area: grown(plot, 10), weight: WEIGHTS.house, with: company, marker });
  }
  for (const warning of view.army.threatened ? view.warnings : []) {
    const marker = { icon: 'ui-scatter', name: 'the warning' } as const;
    sights.push({ kind: 'warning', area: around([middleOf(warning)], 0), weight: 0, marker });
  }
  for (const [at, { first, count }] of knots.entries()) {
    const guard = nearestTo(defenders, first);
    const engaged = guard !== undefined && apart(guard, first) < ENGAGED;
    const size = Math.min(WEIGHTS.mostFight, WEIGHTS.leastFight + 4 * Math.log2(1 + count));
    const nearness = Math.max(0, 1 - (2 * apart(first, house)) / (bounds.right - bounds.left));
    const area = around([first], 25);
    sights.push({
      kind: 'fight',
      area,
      weight: engaged || !guard ? size * (1 + nearness / 2) : 0,
      with: [around([guard ?? first], 45), ...home],
      marker: { icon: enemyIcon(ENTITY_KINDS[first.kind] as EnemyKind), name: 'the enemies', count },
    });
    // Until they meet anyone, the place to watch is where they will.
    if (at === 0 && guard && !engaged)
      sights.push({ kind: 'guard', area: around([guard], 45), weight: WEIGHTS.guard, with: [area, ...home] });
  }
  return sights;
}
