// The field on which a Trial is fought: a copy of the ranch, where the King only stands and takes it.

import { BOSSES } from '../../content/bosses.ts';
import { type BossKind, ENEMIES } from '../../content/enemies.ts';
import type { Point } from '../../content/geometry.ts';
import { titleMap } from '../../content/maps/catalogue/index.ts';
import { HOUSE } from '../../content/ranch.ts';
import { SLIME } from '../../content/slimes.ts';
import { ticks } from '../../content/time.ts';
import { TRIAL } from '../../content/trial.ts';
import { CUE } from '../../protocol/events.ts';
import { restoreWorld } from '../sim/create.ts';
import { cueAt } from '../sim/effects/events.ts';
import { standAtPosts } from '../sim/effects/formation.ts';
import { addSlime } from '../sim/effects/roster.ts';
import { refresh, settle } from '../sim/effects/settle.ts';
import { fighterRows } from '../sim/formulas/army.ts';
import { place } from '../sim/maths/geometry.ts';
import { STANCE } from '../sim/state/bodies.ts';
import { createHero } from '../sim/state/hero.ts';
import { snapshotOf } from '../sim/state/snapshot.ts';
import { clearTable } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { step } from '../sim/step.ts';
import { spawnBoss } from '../sim/systems/bosses/fight.ts';
import { clearGround, findRing, surround } from './ring.ts';

export interface Arena {
  world: World;
  kind: BossKind;
  /** The King's row, where he stands, and his radius. */
  row: number;
  at: Point;
  radius: number;
  lentSlimes: number;
}

const KING_SIZE = 1.45;
/** It has no weather and no rule of its own. */
const PLAIN_WAVE = 7;
/** His HP on the field, in seconds of the army's plain damage: more than any tick could take. The bout has the real figure. */
const BULK = 1e6;
const RAGING_SHARE = 0.25;
const NEVER_TICKS = 1000;
const REHEARSAL_SECONDS = { settling: 2, measured: 4 };

/** Whatever was only passing on the ranch is left there, so that no moment is a better one to come down at. */
function clearField(world: World): void {
  const { run, profile, slimes } = world;
  for (const table of [world.enemies, world.shots, world.hazards, world.pickups]) clearTable(table);
  Object.assign(run, { wave: PLAIN_WAVE, phase: 'fight', fightTicks: 0, boss: null, tempo: false, mark: 0 });
  Object.assign(run, { rallyTicks: 0, boostTicks: 0, streak: 1, hearts: run.hearts || HOUSE.hearts, recruitTo: null });
  Object.assign(run, { banners: run.banners.map(() => null), crownedWave: PLAIN_WAVE, contract: null });
  Object.assign(profile, { activePlan: null, autoRestock: false, standingOrders: [] });
  for (const ability of Object.values(run.abilities)) Object.assign(ability, { owned: false, charges: 0, caster: 0 });
  for (const column of [slimes.venomTicks, slimes.stunTicks, slimes.holdTicks, slimes.marching]) column.fill(0);
  slimes.health.fill(1, 0, slimes.end);
  world.map = titleMap(world.map);
  refresh(world);
}

function bringHero({ run }: World, to: Point, king: number): void {
  if (!run.hero) return;
  const { looks, stud, powers } = run.hero;
  run.hero = { ...createHero(to), looks, stud, powers, after: king, orderTicks: NEVER_TICKS };
}

export function createArena(ranch: World, kind: BossKind): Arena {
  const world = restoreWorld(snapshotOf(ranch));
  const { enemies } = world;
  clearField(world);
  const lentSlimes = Math.max(0, TRIAL.fewestFighters - fighterRows(world).length);
  for (let lent = 0; lent < lentSlimes; lent++) addSlime(world, SLIME.rancher);
  const at = findRing(world);
  const radius = ENEMIES[kind].radius * KING_SIZE;
  surround(world, at, radius);
  clearGround(world, at, radius);
  standAtPosts(world);
  const row = spawnBoss(world, kind, 0);
  place(enemies, row, at.x, at.y);
  bringHero(world, { x: at.x + radius * 1.3, y: at.y + radius * 0.6 }, enemies.id[row]);
  settle(world);
  enemies.size[row] = KING_SIZE;
  enemies.stance[row] = STANCE.resting;
  enemies.essence[row] = 0;
  enemies.hp[row] = enemies.maxHp[row] = Math.max(1, world.armyDamage) * BULK;
  settle(world);
  world.cues.count = world.notices.length = 0;
  cueAt(world, CUE.enemySpawns, enemies, row);
  return { world, kind, row, at, radius, lentSlimes };
}

/** A tick in which no baby is born and nothing is left lying. */
export function stepField({ world }: Arena): void {
  world.slimes.brood.fill(0);
  Object.assign(world.run, { goldenSlimeTicks: NEVER_TICKS, fightTicks: 0 });
  step(world);
  clearTable(world.pickups);
}

/** Steps the field, and gives what the army dealt him. His own moves are held off: the bout has his attacks. */
export function stepArena(arena: Arena, pose: { windingUp: boolean; raging: boolean }): number {
  const { world, row, at, kind } = arena;
  const { enemies, run } = world;
  const phase = BOSSES[kind].phases.length - 1;
  Object.assign(run.boss ?? {}, { phase, attackTicks: NEVER_TICKS, minionTicks: NEVER_TICKS });
  const hp = enemies.maxHp[row] * (pose.raging ? RAGING_SHARE : 1);
  enemies.hp[row] = hp;
  enemies.stance[row] = pose.windingUp ? STANCE.windup : STANCE.resting;
  enemies.stanceTicks[row] = 2;
  stepField(arena);
  enemies.frozenTicks[row] = enemies.stunTicks[row] = enemies.slowTicks[row] = enemies.pushTicks[row] = 0;
  place(enemies, row, at.x, at.y);
  return Math.max(0, hp - enemies.hp[row]);
}

/** The army's damage a second, found by an unseen fight, so that strains, criticals and triggers all count. */
export function mightOf(ranch: World, kind: BossKind): number {
  const arena = createArena(ranch, kind);
  let dealt = 0;
  for (let tick = -ticks(REHEARSAL_SECONDS.settling); tick < ticks(REHEARSAL_SECONDS.measured); tick++) {
    const damage = stepArena(arena, { windingUp: false, raging: false });
    if (tick >= 0) dealt += damage;
  }
  return Math.max(1, dealt / REHEARSAL_SECONDS.measured);
}

export function bodyOf({ kind, at, radius }: Arena): Point & { radius: number } {
  return { x: at.x, y: at.y - ENEMIES[kind].look.height * KING_SIZE * 0.4, radius };
}
