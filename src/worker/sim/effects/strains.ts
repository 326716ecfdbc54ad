// What a hit by a bred slime does, beyond its damage.

import { HAZARD } from '../../../content/bosses.ts';
import type { Move } from '../../../content/breeds.ts';
import { isBoss } from '../../../content/enemies.ts';
import { lengthOf } from '../../../content/geometry.ts';
import { terrainAt } from '../../../content/maps/cells.ts';
import { NUMBING } from '../../../content/slimes.ts';
import { ACID, EMBER, GALE, RIME, VOLT } from '../../../content/strains.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { isFlooded } from '../formulas/arena.ts';
import { flowAt } from '../formulas/ground.ts';
import { isAloft, isUnderground } from '../formulas/traits.ts';
import { distanceTo } from '../maths/geometry.ts';
import { chance } from '../maths/random.ts';
import { SHOT_KIND } from '../state/bodies.ts';
import { createFound, touching } from '../state/grid.ts';
import type { Breed } from '../state/herd.ts';
import type { World } from '../state/world.ts';
import { canHoldUp, exposeEnemy, freezeEnemy, hurtEnemy, pushEnemy, stunEnemy } from './damage.ts';
import { cue } from './events.ts';
import { addHazard } from './hazards.ts';
import { count } from './statistics.ts';
import { answerTraits } from './traits.ts';
import { answerWard } from './wards.ts';
import { healSlime } from './wounds.ts';

const found = createFound();
const leapt = new Int32Array(128);

function isWet(world: World, row: number): boolean {
  const { enemies, field } = world;
  if (isFlooded(world, enemies.x[row], enemies.y[row])) return !isAloft(world, row);
  return (
    field.wet && !isAloft(world, row) && terrainAt(field.cells, enemies.x[row], enemies.y[row]).zone === 'shallows'
  );
}

function ignite(world: World, row: number, damage: number): void {
  world.enemies.burn[row] += damage * (isWet(world, row) ? EMBER.wetFactor : 1);
}

function slow({ enemies }: World, row: number, seconds: number): void {
  enemies.slowTicks[row] = Math.max(enemies.slowTicks[row], ticks(seconds));
}

function chill(world: World, row: number, potency: number): void {
  const { enemies } = world;
  slow(world, row, RIME.slowSeconds);
  if (enemies.frozenTicks[row] > 0) return;
  enemies.chill[row] += potency / (RIME.hitsToFreeze * (isBoss(enemies.kind[row]) ? RIME.bossFactor : 1));
  if (enemies.chill[row] < 1) return;
  enemies.chill[row] = 0;
  if (canHoldUp(world, row, RIME.freezeSeconds)) freezeEnemy(world, row, RIME.freezeSeconds);
}

function spill(world: World, row: number, damage: number): void {
  const { enemies, hazards } = world;
  if (hazards.count < ACID.mostPuddles) addHazard(world, HAZARD.puddle, enemies.x[row], enemies.y[row], damage);
}

/** Fills `leapt` with a way from `from` to one nearest enemy after another, and gives its length, `from` included. */
function leap(world: World, from: number, ownLeaps: number, reach: number, breed: Breed): number {
  const { enemies, stats } = world;
  const leaps = Math.min(leapt.length - 1, Math.round(ownLeaps * stats.leaps));
  leapt[0] = from;
  for (let length = 1; length <= leaps; length++) {
    const [x, y] = [enemies.x[leapt[length - 1]], enemies.y[leapt[length - 1]]];
    let [next, least] = [-1, Number.POSITIVE_INFINITY];
    for (let at = touching(world.enemyGrid, x, y, reach, found) - 1; at >= 0; at--) {
      const other = found[at];
      const away = distanceTo(enemies, other, x, y);
      if (away >= least || away < stats.shortestLeap || enemies.hp[other] <= 0 || isUnderground(world, other)) continue;
      if (leapt.lastIndexOf(other, length - 1) < 0) [next, least] = [other, away];
    }
    if (next < 0) return length;
    leapt[length] = next;
    cue(world, CUE.arc, x, y, enemies.id[next], breed.index, 0, enemies.x[next], enemies.y[next]);
  }
  return leaps + 1;
}

function arc(world: World, row: number, damage: number, breed: Breed): void {
  const wet = isWet(world, row);
  const length = leap(world, row, wet ? VOLT.wetLeaps : VOLT.leaps, wet ? VOLT.wetReach : VOLT.reach, breed);
  for (let at = 1; at < length; at++) {
    answerTraits(world, leapt[at], breed);
    hurtEnemy(world, leapt[at], damage, SHOT_KIND.effect);
  }
}

function shove(world: World, row: number, x: number, y: number, distance: number): void {
  const { enemies } = world;
  const [dx, dy] = [enemies.x[row] - x, enemies.y[row] - y];
  const away = lengthOf(dx, dy);
  if (isBoss(enemies.kind[row]) || away === 0 || !canHoldUp(world, row, NUMBING.pushSeconds)) return;
  const share = Math.max(-away, distance) / away;
  pushEnemy(world, row, dx * share, dy * share);
}

export function blowBack(world: World, row: number, distance: number): void {
  const { enemies } = world;
  const onward = flowAt(world, enemies.x[row], enemies.y[row]);
  if (enemies.pushTicks[row] === 0) shove(world, row, enemies.x[row] + onward.x, enemies.y[row] + onward.y, distance);
}

function touch(world: World, row: number, victim: number, move: Move, damage: number, breed: Breed): void {
  const { enemies } = world;
  answerTraits(world, row, breed);
  if (isUnderground(world, row)) return;
  if (move.damage) hurtEnemy(world, row, damage * move.damage, SHOT_KIND.effect);
  if (move.burn) ignite(world, row, damage * move.burn);
  if (move.expose) exposeEnemy(world, row, move.expose, ticks(ACID.seconds));
  if (move.slowSeconds) slow(world, row, move.slowSeconds);
  // A squad's moves come too often for a boss to be held by them.
  if (isBoss(enemies.kind[row])) return;
  if (move.freezeSeconds && canHoldUp(world, row, move.freezeSeconds)) freezeEnemy(world, row, move.freezeSeconds);
  if (move.stunSeconds && canHoldUp(world, row, move.stunSeconds)) stunEnemy(world, row, move.stunSeconds);
  if (move.push && row !== victim) shove(world, row, enemies.x[victim], enemies.y[victim], move.push);
  if (move.reaps && enemies.hp[row] < enemies.maxHp[row] * move.reaps)
    hurtEnemy(world, row, enemies.hp[row], SHOT_KIND.effect);
}

function succour(world: World, x: number, y: number, { radius, heals, bubbleSeconds }: Move): void {
  const { slimes } = world;
  for (let at = touching(world.slimeGrid, x, y, radius * 2, found) - 1; at >= 0; at--) {
    if (heals) healSlime(world, found[at], heals);
    if (bubbleSeconds) slimes.bubbleTicks[found[at]] = Math.max(slimes.bubbleTicks[found[at]], ticks(bubbleSeconds));
  }
}

function perform(world: World, victim: number, move: Move, damage: number, breed: Breed): void {
  const [x, y] = [world.enemies.x[victim], world.enemies.y[victim]];
  cue(world, CUE.breedMove, x, y, world.enemies.id[victim], breed.index, move.radius);
  count(world, 'breedMoves');
  const reached = move.leaps
    ? leap(world, victim, move.leaps, move.radius, breed)
    : touching(world.enemyGrid, x, y, move.radius, found);
  for (let at = 0; at < reached; at++) touch(world, (move.leaps ? leapt : found)[at], victim, move, damage, breed);
  if (move.puddle) spill(world, victim, damage * move.puddle);
  if (move.heals || move.bubbleSeconds) succour(world, x, y, move);
}

/** After a hit that did `damage`. */
export function afflict(world: World, row: number, damage: number, breed: Breed): void {
  const { enemies, stats } = world;
  const { ember, rime, volt, acid, gale } = breed.potency;
  const luck = world.run.combatStream;
  cue(world, CUE.strainHit, enemies.x[row], enemies.y[row], enemies.id[row], breed.index);
  const { boss } = world.run;
  const added = boss?.id === enemies.id[row] ? answerWard(world, row, boss, damage, breed) : 0;
  if (added > 0) hurtEnemy(world, row, added, SHOT_KIND.effect);
  if (ember > 0) ignite(world, row, damage * EMBER.share * ember);
  if (rime > 0) chill(world, row, rime);
  if (volt > 0) arc(world, row, damage * VOLT.share * volt, breed);
  if (acid > 0) {
    exposeEnemy(world, row, ACID.exposure * acid, ticks(ACID.seconds));
    if (enemies.hp[row] <= 0 && chance(luck, ACID.puddleChance)) spill(world, row, damage * ACID.puddleShare * acid);
  }
  if (gale > 0 && chance(luck, GALE.pushChance * gale)) blowBack(world, row, GALE.push);
  if (breed.move && chance(luck, breed.move.chance * stats.moveChance)) perform(world, row, breed.move, damage, breed);
}
