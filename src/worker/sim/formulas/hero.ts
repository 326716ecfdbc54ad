import { BANNER_COUNT } from '../../../content/banners.ts';
import { lengthOf } from '../../../content/geometry.ts';
import { HERO, type HeroPower, POWER_CHOICES, POWERS } from '../../../content/hero.ts';
import { modified } from '../../../content/modifiers.ts';
import { BASE_SLIME_STATS, type SlimeStats } from '../../../content/stats.ts';
import { TICKS_PER_SECOND, ticks } from '../../../content/time.ts';
import type { Breed } from '../state/herd.ts';
import type { Hero, Moving } from '../state/hero.ts';
import type { World } from '../state/world.ts';

/** Its place in the world's breeds, after the squads'. */
export const HERO_BREED = BANNER_COUNT + 1;
export const HERO_STRIDE = HERO.speed / TICKS_PER_SECOND;

const statsOfBreed = new WeakMap<Breed, SlimeStats>();

/** Only its own genome's: every other bonus reaches it through the army's strength. */
export function heroStats({ breeds }: World): SlimeStats {
  const breed = breeds[HERO_BREED];
  const stats = statsOfBreed.get(breed) ?? modified(BASE_SLIME_STATS, breed.bonuses);
  statsOfBreed.set(breed, stats);
  return stats;
}

/** A second's worth. */
export const heroDamage = (world: World): number =>
  Math.max(HERO.leastDamage, world.armyDamage * HERO.damageShare) * heroStats(world).damage;

export function heroHp(world: World): number {
  let armyHp = 0;
  for (const { count, hp } of world.figures) armyHp += count * hp;
  return Math.max(HERO.leastHp, armyHp * HERO.healthShare) * heroStats(world).health;
}

export const paceOf = ({ stepX, stepY }: Moving): number => lengthOf(stepX, stepY);

export const isBowling = ({ powers, runTicks }: Hero): boolean =>
  runTicks >= ticks(POWERS.bowl.runUpSeconds) && powers.includes('bowl');

export const isGiant = ({ powers, stillTicks }: Hero): boolean =>
  stillTicks >= ticks(POWERS.giant.stillSeconds) && powers.includes('giant');

export const heroSize = (hero: Hero): number => (isGiant(hero) ? POWERS.giant.size : 1);

/** Until a flop lands. */
export const airTicksOf = ({ flopTicks }: Hero): number => Math.max(0, flopTicks - ticks(POWERS.flop.restSeconds));

/** The earliest choice that waits, or none. */
export function powersOnOffer({ run, stats }: World): HeroPower[] {
  const { hero, statistics } = run;
  const choice = POWER_CHOICES.find(
    ({ wave, powers }) => statistics.bestWave + 1 >= wave && !powers.some((power) => hero?.powers.includes(power)),
  );
  return hero && choice ? choice.powers.slice(0, Math.floor(stats[choice.stat])) : [];
}
