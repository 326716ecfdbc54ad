// The attacks of the worlds' bosses. Each takes the phase, and is the larger in the second.

import { BOSS_RULES, HAZARD, type WorldBossAttack } from '../../../../content/bosses.ts';
import { apart, type Point, partWay } from '../../../../content/geometry.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CROWS } from '../../../../content/world-bosses.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { addHazard } from '../../effects/hazards.ts';
import { setStance } from '../../effects/march.ts';
import { flowAt } from '../../formulas/ground.ts';
import { rowsOfRole } from '../../formulas/structures.ts';
import { distanceTo, quantise } from '../../maths/geometry.ts';
import { below, shuffle } from '../../maths/random.ts';
import { isClear } from '../../maths/routes.ts';
import { STANCE } from '../../state/bodies.ts';
import { rowsOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const REACH = 240;
const HOP_REACH = 130;
/** No leap ends nearer than this to the house or the pen, so the last of the way has to be walked. */
const NEAREST_LANDING = 170;

/** A strip runs from here `to` its far end. A later blow of the same attack falls `lateSeconds` after the first. */
interface Blow extends Point {
  to?: Point;
  lateSeconds?: number;
}

const placeOf = ({ x, y }: { x: Float32Array; y: Float32Array }, row: number): Point => ({ x: x[row], y: y[row] });

function slimesNear(world: World, { x, y }: Point, reach: number): Point[] {
  const { slimes, run } = world;
  const rows = rowsOf(slimes).filter((row) => distanceTo(slimes, row, x, y) <= reach);
  return shuffle(run.combatStream, rows).map((row) => placeOf(slimes, row));
}

/** Where some slime stands, or failing that the ground ahead. */
function victimOf(world: World, from: Point, reach = REACH): Point {
  const onward = flowAt(world, from.x, from.y);
  return slimesNear(world, from, reach)[0] ?? { x: from.x + onward.x * 60, y: from.y + onward.y * 60 };
}

/** The point `ahead` of `from` on the way to `towards`, and `aside` of that way. */
function along(from: Point, towards: Point, ahead: number, aside = 0): Point {
  const length = apart(from, towards);
  const [dx, dy] = length < 1 ? [0, 1] : [(towards.x - from.x) / length, (towards.y - from.y) / length];
  return { x: from.x + dx * ahead - dy * aside, y: from.y + dy * ahead + dx * aside };
}

/** As far towards `to` as a walker could go in a straight line. */
function landing(world: World, from: Point, to: Point): Point {
  const isFarOut = (at: Point) => world.field.goals.every((goal) => apart(goal, at) >= NEAREST_LANDING);
  for (let tenths = 10; tenths > 0; tenths--) {
    const at = partWay(from, to, tenths / 10);
    if (isFarOut(at) && isClear(world.routes, from.x, from.y, at.x, at.y)) return at;
  }
  return from;
}

/** The boss stands and winds up until the last of the blows has fallen. */
function threaten(world: World, boss: number, kind: number, blows: Blow[]): void {
  const { enemies, hazards } = world;
  let lastTicks = 0;
  for (const { x, y, to, lateSeconds = 0 } of blows) {
    const row = addHazard(world, kind, x, y, enemies.damage[boss] * BOSS_RULES.slamFactor);
    if (row < 0) break;
    hazards.warnTicks[row] += ticks(lateSeconds);
    hazards.fromX[row] = enemies.x[boss];
    hazards.fromY[row] = enemies.y[boss];
    hazards.toX[row] = quantise(to?.x ?? x);
    hazards.toY[row] = quantise(to?.y ?? y);
    lastTicks = Math.max(lastTicks, hazards.warnTicks[row]);
  }
  setStance(world, boss, STANCE.windup, lastTicks / TICKS_PER_SECOND);
  cueAt(world, CUE.enemyWindsUp, enemies, boss);
}

type Plan = (world: World, at: Point, second: boolean) => Blow[];

const attack = (kind: number, plan: Plan) => (world: World, boss: number) =>
  threaten(world, boss, kind, plan(world, placeOf(world.enemies, boss), (world.run.boss?.phase ?? 0) > 0));

export const WORLD_BOSS_ATTACKS: Record<WorldBossAttack, (world: World, boss: number) => void> = {
  /** One tree falls along the line; later, a fan of three. */
  timber: attack(HAZARD.timber, (world, at, second) => {
    const victim = victimOf(world, at);
    return (second ? [0, -130, 130] : [0]).map((aside, index) => ({
      ...along(at, victim, 30, aside / 6),
      to: along(at, victim, aside === 0 ? 250 : 215, aside),
      lateSeconds: index * 0.3,
    }));
  }),

  /** They come up one after another, winding out from him. */
  roots: attack(HAZARD.root, (world, at, second) => {
    const victim = victimOf(world, at);
    return (second ? [-1, 1] : [0]).flatMap((side) =>
      [0, 1, 2, 3, 4].map((step) => ({
        ...along(at, victim, 55 + step * 42, side * step * (6 - step) * 7 + (step % 2 ? 14 : -14)),
        lateSeconds: step * 0.16,
      })),
    );
  }),

  /** A stroke across the ranks; later, two that cross. */
  scythe: attack(HAZARD.swath, (world, at, second) => {
    const victim = victimOf(world, at, 170);
    const out = apart(at, victim);
    const skew = second ? 70 : 0;
    return (second ? [-1, 1] : [-1]).map((side, index) => ({
      ...along(at, victim, out - skew, side * 125),
      to: along(at, victim, out + skew, -side * 125),
      lateSeconds: index * 0.45,
    }));
  }),

  /** At the ranks; later, at the guard of every outpost too. */
  pumpkins: attack(HAZARD.pumpkin, (world, at, second) => {
    const outposts = second ? rowsOfRole(world, 'outpost').map((row) => placeOf(world.structures, row)) : [];
    return [
      victimOf(world, at),
      ...slimesNear(world, at, REACH).slice(0, 2),
      ...outposts.flatMap((outpost) => slimesNear(world, outpost, CROWS.reach).slice(0, 1)),
    ].map((place, index) => ({ ...place, lateSeconds: index * 0.2 }));
  }),

  /** At one slime and all that stand before it; later, at two in turn. */
  tongue: attack(HAZARD.tongue, (world, at, second) =>
    (second ? [0, 0.5] : [0]).map((lateSeconds) => ({ ...at, to: along(at, victimOf(world, at), REACH), lateSeconds })),
  ),

  /** One leap into the ranks; later, three. */
  bellyFlop: attack(HAZARD.flop, (world, at, second) => {
    let from = at;
    return (second ? [0, 1.1, 2.2] : [0]).map((lateSeconds) => {
      from = landing(world, from, victimOf(world, from, HOP_REACH));
      return { ...from, lateSeconds };
    });
  }),

  /** Through the ranks; later, through them and back by another way. */
  gallop: attack(HAZARD.gallop, (world, at, second) => {
    // Of a few ways it takes the longest, since lava or a wall may cut any of them short.
    const [{ victim, end }] = [victimOf(world, at, 170), ...slimesNear(world, at, 170).slice(0, 4)]
      .map((victim) => ({ victim, end: landing(world, at, along(at, victim, apart(at, victim) + 50)) }))
      .sort((a, b) => apart(at, b.end) - apart(at, a.end));
    const back = landing(world, end, along(at, victim, 20, below(world.run.combatStream, 2) ? 70 : -70));
    return [{ ...at, to: end }, ...(second ? [{ ...end, to: back, lateSeconds: 1.1 }] : [])];
  }),

  /** A ring of darkness with a safe middle; later, two. */
  eclipse: attack(HAZARD.eclipse, (world, at, second) =>
    (second ? [0, 0.8] : [0]).map((lateSeconds) => ({ ...victimOf(world, at), lateSeconds })),
  ),
};
