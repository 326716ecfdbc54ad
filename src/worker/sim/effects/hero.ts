import type { Point } from '../../../content/geometry.ts';
import { HERO, POWERS } from '../../../content/hero.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { HERO_BREED, heroDamage, heroHp, heroStats, isGiant } from '../formulas/hero.ts';
import { SHOT_KIND } from '../state/bodies.ts';
import { createHero, type Hero } from '../state/hero.ts';
import type { World } from '../state/world.ts';
import { cue } from './events.ts';
import { hitEnemy } from './hits.ts';
import { record } from './statistics.ts';

/** Once a run. It stays where it is freed for a while, to be seen. */
export function freeHero(world: World, at: Point): void {
  if (world.run.hero || world.map.director.type !== 'waves') return;
  world.run.hero = { ...createHero(at), orderTicks: ticks(HERO.aloneSeconds) };
  record(world, 'heroes', 1);
  cue(world, CUE.heroFreed, at.x, at.y);
}

/** For a run that begins after the Brood Mother's wave. */
export function freeHeroIfPast(world: World): void {
  if (world.run.statistics.bestWave >= HERO.wave) freeHero(world, world.field.yard);
}

/** With `seconds` of its damage, and with its genome. */
export function heroHits(world: World, enemy: number, seconds: number): void {
  hitEnemy(world, enemy, heroDamage(world) * seconds, SHOT_KIND.effect, HERO_BREED);
}

/** It loses at least `leastShare` of its HP, so that nothing is held for ever. */
export function hurtHero(world: World, hero: Hero, damage: number, leastShare: number): void {
  const softened = heroStats(world).damageTaken * (isGiant(hero) ? POWERS.giant.damageTaken : 1);
  hero.health = Math.max(0, hero.health - Math.max(leastShare, damage / heroHp(world)) * softened);
  cue(world, CUE.heroHit, hero.x, hero.y);
}
