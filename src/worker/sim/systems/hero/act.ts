import { ENEMY } from '../../../../content/enemies.ts';
import { HERO } from '../../../../content/hero.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue } from '../../effects/events.ts';
import { freeHero } from '../../effects/hero.ts';
import { isBowling } from '../../formulas/hero.ts';
import { nearestStanding } from '../../formulas/places.ts';
import { isTurn } from '../../formulas/time.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { createHero, type Hero } from '../../state/hero.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { collect } from '../economy/pickups.ts';
import { block, meetHazards, strike } from './fighting.ts';
import { followSquad } from './following.ts';
import { usePowers } from './powers.ts';
import { stride, wishOf } from './running.ts';
import { leaveTracks } from './tracks.ts';

const STEP_TICKS = 8;

function sweep(world: World, { x, y }: Hero): void {
  const { pickups } = world;
  for (let row = 0; row < pickups.end; row++) {
    if (pickups.id[row] !== 0 && distanceTo(pickups, row, x, y) <= HERO.sweepReach) collect(world, row);
  }
}

/** It keeps the ground that it was sent to for as long as there is a fight there, and a while longer. */
function mindOrders(hero: Hero, busy: boolean): void {
  if (hero.orderTicks === 0) return;
  if (busy && !hero.along) hero.orderTicks = ticks(HERO.aloneSeconds);
  else if (--hero.orderTicks === 0) {
    hero.orderTicks = hero.along ? ticks(HERO.aloneSeconds) : 0;
    hero.along = hero.to = null;
    hero.after = 0;
  }
}

function fall(world: World, hero: Hero): void {
  const { looks, stud, powers } = hero;
  Object.assign(hero, createHero(hero), { looks, stud, powers, health: 0, downTicks: ticks(HERO.downSeconds) });
  cue(world, CUE.heroFalls, hero.x, hero.y);
}

/** The end of a wave has it up at once. */
function lie(world: World, hero: Hero): void {
  hero.downTicks = world.run.phase === 'fight' ? hero.downTicks - 1 : 0;
  if (hero.downTicks > 0) return;
  hero.health = 1;
  cue(world, CUE.heroRises, hero.x, hero.y);
}

export function actHero(world: World): void {
  const { hero } = world.run;
  if (!hero) return;
  if (hero.downTicks > 0) {
    lie(world, hero);
    return;
  }
  const ranTicks = hero.runTicks;
  if (hero.orderTicks === 0) followSquad(world, hero);
  stride(world, hero, wishOf(world, hero));
  leaveTracks(hero);
  if (hero.runTicks === 1 || (hero.runTicks > 0 && isTurn(world, 0, STEP_TICKS)))
    cue(world, CUE.heroSteps, hero.x, hero.y);
  usePowers(world, hero, ranTicks);
  sweep(world, hero);
  if (!isBowling(hero)) block(world, hero);
  const fights = strike(world, hero);
  meetHazards(world, hero);
  mindOrders(hero, fights || hero.stillTicks === 0);
  if (hero.health === 0) fall(world, hero);
  else if (!fights) hero.health = Math.min(1, hero.health + HERO.mending / TICKS_PER_SECOND);
}

/** Before she is reaped, so that it tumbles out where she falls. */
export function watchBroodMother(world: World): void {
  const { enemies, run } = world;
  const row = run.boss && !run.hero ? rowOf(enemies, run.boss.id) : -1;
  if (row < 0 || enemies.kind[row] !== ENEMY.broodMother || enemies.hp[row] > 0) return;
  freeHero(world, nearestStanding(world, { x: Math.round(enemies.x[row]), y: Math.round(enemies.y[row]) }));
}
