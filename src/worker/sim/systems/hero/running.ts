import { lengthOf } from '../../../../content/geometry.ts';
import { clamp } from '../../../../content/growth.ts';
import { FULL_TILT, HERO, POWERS } from '../../../../content/hero.ts';
import { cellAt, terrainAt } from '../../../../content/maps/cells.ts';
import { keepOnGround, walk } from '../../effects/walk.ts';
import { HERO_STRIDE, isBowling, paceOf } from '../../formulas/hero.ts';
import { routesTo } from '../../formulas/ways.ts';
import { keepWithin, place, quantise } from '../../maths/geometry.ts';
import { isClear, NO_ROUTE } from '../../maths/routes.ts';
import type { Hero } from '../../state/hero.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

/** A table of one row, for the walking that slimes use. */
const body = { x: new Float32Array(1), y: new Float32Array(1) };
/** The step that it would like to take. */
const wish = { x: 0, y: 0 };
/** The share of the way left that it covers in a tick as it arrives. */
const BRAKING = 0.45;
/** Shares of its stride. */
const [FLAT_OUT, AT_REST] = [0.7, 0.1];
/** The counts stop here, so that a hero at rest is the same in every save. */
const LONGEST_COUNT = 90;

/** Round any water, and to within `short` of the place. Says whether it is there. */
function makeFor({ field, ground }: World, hero: Hero, x: number, y: number, stride: number, short: number): boolean {
  const left = lengthOf(x - hero.x, y - hero.y) - short;
  if (left < 1) return true;
  wish.x = x - hero.x;
  wish.y = y - hero.y;
  if (!isClear(ground.slimes, hero.x, hero.y, x, y) && terrainAt(field.cells, x, y).footing > 0) {
    const routes = routesTo(field, x, y);
    const cost = routes.left[cellAt(field.cells, hero.x, hero.y)];
    if (cost > 0 && cost !== NO_ROUTE) {
      place(body, 0, hero.x, hero.y);
      walk(routes, body, 0, stride, 0);
      wish.x = body.x[0] - hero.x;
      wish.y = body.y[0] - hero.y;
    }
  }
  const share = Math.min(stride, left * BRAKING) / (lengthOf(wish.x, wish.y) || 1);
  wish.x *= share;
  wish.y *= share;
  return false;
}

/** The step that its orders ask for. It holds until the next call. */
export function wishOf(world: World, hero: Hero): Readonly<typeof wish> {
  const { enemies } = world;
  const stride = HERO_STRIDE * (hero.orderTicks === 0 ? HERO.amble : isBowling(hero) ? POWERS.bowl.speed : 1);
  const quarry = rowOf(enemies, hero.after);
  wish.x = wish.y = 0;
  if (quarry < 0) hero.after = 0;
  if (hero.along) {
    const share = stride / Math.max(FULL_TILT, lengthOf(hero.along.x, hero.along.y));
    wish.x = hero.along.x * share;
    wish.y = hero.along.y * share;
  } else if (quarry >= 0) {
    makeFor(world, hero, enemies.x[quarry], enemies.y[quarry], stride, world.enemyGrid.radius[quarry] + HERO.radius);
  } else if (hero.to) makeFor(world, hero, hero.to.x, hero.to.y, stride, 0);
  return wish;
}

/** It slides along a shore or the forest's edge, and what they take from a step is lost to its speed too. */
export function stride({ field, ground }: World, hero: Hero, wanted: typeof wish): void {
  const grip = isBowling(hero) && lengthOf(wanted.x, wanted.y) > HERO_STRIDE ? POWERS.bowl.grip : HERO.grip;
  const stepX = hero.stepX + (wanted.x - hero.stepX) * grip;
  const stepY = hero.stepY + (wanted.y - hero.stepY) * grip;
  const creeps = lengthOf(stepX, stepY) < 0.1;
  place(body, 0, hero.x + (creeps ? 0 : stepX), hero.y + (creeps ? 0 : stepY));
  keepWithin(body, 0, field.roaming);
  if (!ground.slimes.allOpen) keepOnGround(ground.slimes, null, body, 0);
  const most = HERO_STRIDE * POWERS.bowl.speed;
  hero.stepX = quantise(clamp(body.x[0] - hero.x, -most, most)) || 0;
  hero.stepY = quantise(clamp(body.y[0] - hero.y, -most, most)) || 0;
  hero.x = body.x[0] || 0;
  hero.y = body.y[0] || 0;

  const pace = paceOf(hero) / HERO_STRIDE;
  hero.stillTicks = pace > AT_REST ? 0 : Math.min(LONGEST_COUNT, hero.stillTicks + 1);
  // A turn does not end a run: only letting up does, or a wall.
  const pressesOn = hero.runTicks > 0 && pace > AT_REST && lengthOf(wanted.x, wanted.y) > HERO_STRIDE * FLAT_OUT;
  hero.runTicks = pace > FLAT_OUT || pressesOn ? Math.min(LONGEST_COUNT, hero.runTicks + 1) : 0;
}
