import { HAZARD_SPECS } from '../../../../content/bosses.ts';
import { isBoss, MELEE } from '../../../../content/enemies.ts';
import { HERO, POWERS } from '../../../../content/hero.ts';
import { HONEY } from '../../../../content/strains.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue, cueToward } from '../../effects/events.ts';
import { heroHits, hurtHero } from '../../effects/hero.ts';
import { answerTraits } from '../../effects/traits.ts';
import { hazardCovers } from '../../formulas/danger.ts';
import { HERO_BREED, heroSize, heroStats, isGiant } from '../../formulas/hero.ts';
import { bestEnemy, canBeTargeted } from '../../formulas/targeting.ts';
import { isTurn } from '../../formulas/time.ts';
import { isAloft, isUnderground } from '../../formulas/traits.ts';
import { isRelentless } from '../../formulas/weather.ts';
import { STANCE } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { Hero } from '../../state/hero.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const found = createFound();
const BITE_TICKS = ticks(MELEE.seconds);

function bite(world: World, hero: Hero, row: number, leastShare: number): void {
  const { enemies } = world;
  if (!isTurn(world, row * 7, BITE_TICKS) || enemies.frozenTicks[row] > 0 || enemies.stunTicks[row] > 0) return;
  cueToward(world, CUE.enemyAttacks, enemies, row, hero.x, hero.y);
  hurtHero(world, hero, enemies.damage[row], leastShare);
}

/** Holds up a few walkers, even those that slip past a squad, and takes their bites. A boss only bites. */
export function block(world: World, hero: Hero): void {
  const { enemies } = world;
  let room = isGiant(hero) ? POWERS.giant.blocks : HERO.blocks;
  for (let at = touching(world.enemyGrid, hero.x, hero.y, HERO.blockReach * heroSize(hero), found) - 1; at >= 0; at--) {
    const row = found[at];
    if (isUnderground(world, row)) answerTraits(world, row, world.breeds[HERO_BREED]);
    else if (isAloft(world, row) || enemies.stance[row] === STANCE.entering) continue;
    else if (isBoss(enemies.kind[row])) bite(world, hero, row, HERO.heavyBlow);
    else if (room-- > 0) {
      bite(world, hero, row, HERO.leastBite);
      // Spent in this very tick, so it is held for just as long as it touches.
      if (!isRelentless(world)) enemies.stunTicks[row] ||= 1;
    }
  }
}

/** Says whether any enemy is within its reach. */
export function strike(world: World, hero: Hero): boolean {
  const { enemies } = world;
  const reach = HERO.reach * heroSize(hero);
  if (hero.readiness < 1) hero.readiness += (HERO.hitsPerSecond * heroStats(world).attackRate) / TICKS_PER_SECOND;
  let enemy = bestEnemy(world, 'nearest', hero.x, hero.y, reach);
  if (enemy < 0 || hero.readiness < 1) return enemy >= 0;
  const reached = touching(world.enemyGrid, hero.x, hero.y, reach, found);
  const quarry = rowOf(enemies, hero.after);
  if (found.subarray(0, reached).includes(quarry) && canBeTargeted(world, quarry, hero.x, hero.y)) enemy = quarry;
  hero.readiness -= 1;
  hero.health = Math.min(1, hero.health + HONEY.healShare * world.breeds[HERO_BREED].potency.honey);
  cue(world, CUE.heroStrikes, hero.x, hero.y, 0, 0, 0, enemies.x[enemy], enemies.y[enemy]);
  const seconds = (isGiant(hero) ? POWERS.giant.damage : 1) / HERO.hitsPerSecond;
  heroHits(world, enemy, seconds);
  for (let at = 0, struck = 1; at < reached && struck < HERO.blocks; at++) {
    if (found[at] === enemy || !canBeTargeted(world, found[at], hero.x, hero.y)) continue;
    heroHits(world, found[at], seconds);
    struck++;
  }
  return true;
}

/** A blow on the ground hurts it as it lands, and what lingers once a second. */
export function meetHazards(world: World, hero: Hero): void {
  const { hazards } = world;
  for (let row = 0; row < hazards.end; row++) {
    if (hazards.id[row] === 0) continue;
    const { blow, burn, friendly } = HAZARD_SPECS[hazards.kind[row]];
    const lingers = hazards.warnTicks[row] === 0 && isTurn(world, row, TICKS_PER_SECOND);
    const force = hazards.warnTicks[row] === 1 ? blow : lingers ? burn : 0;
    if (friendly || force === 0 || !hazardCovers(world, row, hero.x, hero.y)) continue;
    hurtHero(world, hero, hazards.damage[row] * force, HERO.heavyBlow * Math.min(1, force));
  }
}
