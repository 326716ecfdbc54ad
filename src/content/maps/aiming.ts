// Where an ability may be aimed, and who casts it there. The rules and the pointer's preview ask these same questions.

import { type AbilityId, CAST_REACH, SENTRY } from '../abilities.ts';
import { apart, type Point, partWay } from '../geometry.ts';
import { STRUCTURE_RADIUS } from '../structures.ts';
import type { Refusal } from '../text.ts';
import type { Field } from './field.ts';
import { faultOfGround } from './placement.ts';

/** On the right of the house (1) for a cast that is not aimed, and on its left (-1) for the house's own. */
export const sentryPlace = ({ house }: Field, side: number): Point => ({
  x: house.x + side * SENTRY.aside,
  y: house.y - SENTRY.behind,
});

/** How far from its caster it may be aimed, or null for anywhere. `dash` is the length of a Charge. */
export function reachOfAim(ability: AbilityId, dash: number): number | null {
  if (ability === 'bubble' || ability === 'sentry') return null;
  return ability === 'charge' ? dash : CAST_REACH;
}

/** A dash always runs its full length, through the place that it is aimed at. */
export const dashEnd = (from: Point, through: Point, dash: number): Point =>
  partWay(from, through, dash / Math.max(1, apart(from, through)));

export interface Aiming<Caster extends Point> {
  field: Field;
  penLevel: number;
  /** All who could cast it. */
  casters: readonly Caster[];
  dash: number;
}

/** The nearest of those who can cast it does. Whether there is anything at the place is not asked here. */
export function judgeAim<Caster extends Point>(
  ability: AbilityId,
  at: Point,
  { field, penLevel, casters, dash }: Aiming<Caster>,
): { caster: Caster | null; refusal: Refusal | null } {
  if (ability === 'sentry') {
    const taken = apart(at, sentryPlace(field, -1)) < STRUCTURE_RADIUS;
    return { caster: null, refusal: taken || faultOfGround(field, penLevel, at.x, at.y, false) ? 'badGround' : null };
  }
  if (casters.length === 0) return { caster: null, refusal: 'noCaster' };
  const caster = casters.reduce((best, other) => (apart(other, at) < apart(best, at) ? other : best));
  const reach = reachOfAim(ability, dash);
  return { caster, refusal: reach !== null && apart(caster, at) > reach ? 'outOfReach' : null };
}
