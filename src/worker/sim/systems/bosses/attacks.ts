import { BOSS_RULES, type BossAttack, HAZARD, HAZARD_SPECS } from '../../../../content/bosses.ts';
import type { Point } from '../../../../content/geometry.ts';
import { apart, lengthOf, partWay } from '../../../../content/geometry.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { addHazard } from '../../effects/hazards.ts';
import { setStance } from '../../effects/march.ts';
import { flowAt } from '../../formulas/ground.ts';
import { distanceTo, quantise } from '../../maths/geometry.ts';
import { shuffle } from '../../maths/random.ts';
import { STANCE } from '../../state/bodies.ts';
import { rowsOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { WORLD_BOSS_ATTACKS } from './world-attacks.ts';

const THROW_REACH = 220;
const LEAP_REACH = 110;
const BEAM = { length: 300, sweep: 120 };
/** A leap never carries him to the door: he has to walk the last of the way. */
const NEAREST_LANDING = 160;

/** Where some slimes stand, chosen at random, or failing that the ground ahead of the boss. */
function victims(world: World, boss: number, wanted: number, reach: number): Point[] {
  const { slimes, enemies } = world;
  const [x, y] = [enemies.x[boss], enemies.y[boss]];
  const inReach = rowsOf(slimes).filter((row) => distanceTo(slimes, row, x, y) <= reach);
  const chosen = shuffle(world.run.combatStream, inReach).slice(0, wanted);
  if (chosen.length > 0) return chosen.map((row) => ({ x: slimes.x[row], y: slimes.y[row] }));
  const onward = flowAt(world, x, y);
  return [{ x: x + onward.x * 60, y: y + onward.y * 60 }];
}

/** The boss stands and winds up while the ground shows what is coming. */
function telegraph(world: World, boss: number, kind: number, places: Point[]): number {
  const { enemies, hazards } = world;
  const damage = enemies.damage[boss] * BOSS_RULES.slamFactor;
  let row = -1;
  for (const { x, y } of places) {
    row = addHazard(world, kind, x, y, damage);
    if (row < 0) break;
    hazards.fromX[row] = enemies.x[boss];
    hazards.fromY[row] = enemies.y[boss];
  }
  const { warnSeconds, liveSeconds } = HAZARD_SPECS[kind];
  setStance(world, boss, STANCE.windup, kind === HAZARD.beam ? warnSeconds + liveSeconds : warnSeconds);
  cueAt(world, CUE.enemyWindsUp, enemies, boss);
  return row;
}

/** Places across the boss's line of sight to a slime, `ahead` of him and `across` to either side. */
function abreast(world: World, boss: number, ahead: number, across: number[]): Point[] {
  const [x, y] = [world.enemies.x[boss], world.enemies.y[boss]];
  const [victim] = victims(world, boss, 1, THROW_REACH);
  const distance = Math.max(1, lengthOf(victim.x - x, victim.y - y));
  const [dx, dy] = [(victim.x - x) / distance, (victim.y - y) / distance];
  return across.map((side) => ({ x: x + dx * ahead - dy * side, y: y + dy * ahead + dx * side }));
}

const positionOf = ({ enemies }: World, boss: number): Point => ({ x: enemies.x[boss], y: enemies.y[boss] });
const volley = (kind: number, size: number) => (world: World, boss: number) => {
  telegraph(world, boss, kind, victims(world, boss, size, THROW_REACH));
};

export const BOSS_ATTACKS: Record<BossAttack, (world: World, boss: number) => void> = {
  ...WORLD_BOSS_ATTACKS,
  slam(world, boss) {
    const { house } = world.field;
    const [victim] = victims(world, boss, 1, LEAP_REACH);
    const nearest = Math.min(NEAREST_LANDING, apart(house, positionOf(world, boss)));
    const outwards = Math.max(1, nearest / Math.max(1, apart(house, victim)));
    telegraph(world, boss, HAZARD.slam, [partWay(house, victim, outwards)]);
  },
  gooRing(world, boss) {
    telegraph(world, boss, HAZARD.gooRing, [positionOf(world, boss)]);
  },
  webs: volley(HAZARD.web, 3),
  eggs: volley(HAZARD.egg, 4),
  shards: volley(HAZARD.shard, 6),
  decoys: volley(HAZARD.decoy, 2),
  iceWalls(world, boss) {
    telegraph(world, boss, HAZARD.iceWall, abreast(world, boss, 66, [-44, 0, 44]));
  },
  beam(world, boss) {
    const { hazards } = world;
    const [from, to] = abreast(world, boss, BEAM.length, [-BEAM.sweep, BEAM.sweep]);
    const row = telegraph(world, boss, HAZARD.beam, [positionOf(world, boss)]);
    if (row < 0) return;
    hazards.fromX[row] = quantise(from.x);
    hazards.fromY[row] = quantise(from.y);
    hazards.toX[row] = quantise(to.x);
    hazards.toY[row] = quantise(to.y);
  },
};
