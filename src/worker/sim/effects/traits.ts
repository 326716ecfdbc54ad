import { ENEMY_SPECS } from '../../../content/enemies.ts';
import { STONE } from '../../../content/strains.ts';
import { ticks } from '../../../content/time.ts';
import { shieldHitsOf, TRAIT, TRAITS, type TraitId, UNDOING, VENOMOUS, WEAR } from '../../../content/traits.ts';
import { CUE } from '../../../protocol/events.ts';
import { isOutOfReach } from '../formulas/army.ts';
import { sharedHp } from '../formulas/shares.ts';
import { isUnderground } from '../formulas/traits.ts';
import { SHOT_KIND, STANCE } from '../state/bodies.ts';
import type { Breed } from '../state/herd.ts';
import type { World } from '../state/world.ts';
import { hurtEnemy } from './damage.ts';
import { cue, cueAt, notify } from './events.ts';
import { count } from './statistics.ts';

/** A pack shares out one shield. */
const wholeOf = ({ plan, enemies }: World, row: number, trait: TraitId): number =>
  trait === 'shielded' ? Math.ceil(shieldHitsOf(plan.wave) / (ENEMY_SPECS[enemies.kind[row]].pack ?? 1)) : WEAR.whole;

export function meetTrait(world: World, trait: TraitId): void {
  const { traitsKnown } = world.profile;
  if (traitsKnown.includes(trait)) return;
  traitsKnown.push(trait);
  notify(world, { type: 'newTrait', trait });
}

export function giveTrait(world: World, row: number, trait: TraitId): void {
  const { enemies } = world;
  enemies[trait][row] = wholeOf(world, row, trait);
  enemies.hp[row] = enemies.maxHp[row] *= TRAITS[trait].health;
}

export function surface(world: World, row: number): void {
  const { enemies } = world;
  enemies.stance[row] = STANCE.walking;
  enemies.stanceTicks[row] = enemies.burrowing[row] = 0;
  cueAt(world, CUE.enemySurfaces, enemies, row);
}

/** Says whether the trait came off. */
export function wearTrait(world: World, row: number, trait: TraitId, wear: number): boolean {
  const { enemies } = world;
  const left = enemies[trait];
  if (left[row] === 0) return false;
  left[row] = Math.max(0, left[row] - Math.ceil(wear));
  if (left[row] > 0) return false;
  cue(world, CUE.traitOff, enemies.x[row], enemies.y[row], enemies.id[row], TRAIT[trait]);
  if (trait === 'burrowing' && isUnderground(world, row)) {
    surface(world, row);
    enemies.stunTicks[row] = ticks(STONE.stunSeconds);
  }
  return true;
}

export function answerTrait(world: World, row: number, trait: TraitId, potency: number): void {
  if (world.enemies[trait][row] === 0) return;
  const wear = (WEAR.answered * potency * wholeOf(world, row, trait)) / WEAR.whole;
  if (!wearTrait(world, row, trait, wear)) return;
  count(world, 'traitsUndone');
  hurtEnemy(world, row, sharedHp(world, world.enemies.hp[row]) * UNDOING.share, SHOT_KIND.effect, CUE.enemyCrit);
}

export function answerTraits(world: World, row: number, { answers }: Breed): void {
  for (let at = 0; at < answers.length; at++) answerTrait(world, row, answers[at].trait, answers[at].potency);
}

/** Honey and Bubble keep it off. */
export function envenom(world: World, slime: number, forTicks = ticks(VENOMOUS.seconds)): void {
  const { slimes, breeds } = world;
  if (isOutOfReach(world, slime) || slimes.bubbleTicks[slime] > 0 || breeds[slimes.breed[slime]].potency.honey > 0)
    return;
  if (slimes.venomTicks[slime] === 0) cueAt(world, CUE.slimeEnvenomed, slimes, slime);
  slimes.venomTicks[slime] = Math.max(slimes.venomTicks[slime], forTicks);
}
