import { ENEMY_SPECS } from '../../../content/enemies.ts';
import { HOLDING, SLIME_SPECS } from '../../../content/slimes.ts';
import { MOON } from '../../../content/strains.ts';
import { ARMOURED, FLYING, SWIFT, TRAIT, type TraitId, WEAR } from '../../../content/traits.ts';
import { CUE } from '../../../protocol/events.ts';
import { isAloft } from '../formulas/traits.ts';
import { chance } from '../maths/random.ts';
import { SHOT_KIND } from '../state/bodies.ts';
import type { World } from '../state/world.ts';
import { canHoldUp, hurtEnemy, stunEnemy } from './damage.ts';
import { cue } from './events.ts';
import { count } from './statistics.ts';
import { afflict } from './strains.ts';
import { answerTraits, wearTrait } from './traits.ts';
import { fire } from './triggers.ts';

function turnAside(world: World, row: number, trait: TraitId): void {
  const { enemies } = world;
  cue(world, CUE.traitHolds, enemies.x[row], enemies.y[row], enemies.id[row], TRAIT[trait]);
}

/** The share of a hit that the enemy's traits let through. */
function shareThrough(world: World, row: number, source: number, high: boolean): number {
  const { enemies } = world;
  const striker = SLIME_SPECS.at(source);
  if (enemies.shielded[row] > 0) {
    turnAside(world, row, 'shielded');
    wearTrait(world, row, 'shielded', 1);
    return 0;
  }
  if (enemies.armoured[row] > 0 && !striker?.melee && source !== SHOT_KIND.harpoon) {
    turnAside(world, row, 'armoured');
    return ARMOURED.share * (striker?.brittle?.armour ?? 1);
  }
  if (enemies.swift[row] > 0) return striker?.trips ?? SWIFT.share;
  return enemies.flying[row] > 0 && !high && !striker?.brittle && source !== SHOT_KIND.arrow ? FLYING.share : 1;
}

/** What a kind's blow does by being that kind's. */
function doJob(world: World, row: number, source: number): void {
  const { enemies } = world;
  const striker = SLIME_SPECS.at(source);
  if (source === SHOT_KIND.frostBolt) wearTrait(world, row, 'swift', WEAR.whole);
  if (source === SHOT_KIND.gust) wearTrait(world, row, 'flying', WEAR.whole);
  if (striker?.heavy) wearTrait(world, row, 'regenerating', WEAR.answered);
  if (striker?.blocks) wearTrait(world, row, 'hidden', WEAR.second);
  const spec = ENEMY_SPECS[enemies.kind[row]];
  if (!striker?.holds || spec.boss || isAloft(world, row)) return;
  if (chance(world.run.combatStream, striker.holds) && canHoldUp(world, row, HOLDING.seconds))
    stunEnemy(world, row, HOLDING.seconds);
}

/**
 * A shot or a melee strike, with `breed` as in its column. Traits can turn it aside, it can be critical, and it sets off
 * triggers.
 */
export function hitEnemy(world: World, row: number, damage: number, source: number, breed = 0, high = false): void {
  const { enemies, stats } = world;
  const bred = world.breeds[breed];
  answerTraits(world, row, bred);
  doJob(world, row, source);
  const through = damage * shareThrough(world, row, source, high);
  if (through === 0) return;
  const critical = chance(world.run.combatStream, stats.critChance + MOON.critChance * bred.potency.moon);
  const dealt = critical ? through * stats.critFactor : through;
  hurtEnemy(world, row, dealt, source, critical ? CUE.enemyCrit : CUE.enemyHit);
  if (bred.index >= 0) afflict(world, row, through, bred);
  count(world, 'hits');
  fire(world, 'hit', enemies.x[row], enemies.y[row], dealt, row);
}
