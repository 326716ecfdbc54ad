// What strains and traits do by themselves, a few times a second.

import { EMBER, MOON, STONE } from '../../../../content/strains.ts';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import { PULSE_TICKS, REGENERATING, VENOMOUS } from '../../../../content/traits.ts';
import { damageFactorOf } from '../../../../content/waves.ts';
import { CUE } from '../../../../protocol/events.ts';
import { hurtEnemy } from '../../effects/damage.ts';
import { cueAt } from '../../effects/events.ts';
import { answerTrait, envenom, wearTrait } from '../../effects/traits.ts';
import { hurtSlime } from '../../effects/wounds.ts';
import { isTurn } from '../../formulas/time.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { World } from '../../state/world.ts';

const found = createFound();
/** A fire goes out when less than this share of its victim's HP is left in it. */
const EMBERS = 0.002;
/** Venom passes on with this much less time to run, so that it dies out. */
const SPREAD_LOSS_TICKS = TICKS_PER_SECOND;

function burn(world: World, row: number): void {
  const { enemies } = world;
  const left = enemies.burn[row];
  const damage = left < enemies.maxHp[row] * EMBERS ? left : left * EMBER.pulseShare;
  enemies.burn[row] = left - damage;
  hurtEnemy(world, row, damage, SHOT_KIND.effect, CUE.enemyBurns);
}

function regenerate(world: World, row: number): void {
  const { enemies } = world;
  const hp = Math.min(enemies.maxHp[row] - enemies.hp[row], enemies.maxHp[row] * REGENERATING.share);
  if (hp <= 0 || enemies.hp[row] <= 0) return;
  enemies.hp[row] += hp;
  cueAt(world, CUE.enemyHealed, enemies, row, hp);
  wearTrait(world, row, 'regenerating', (REGENERATING.wear * hp) / (enemies.maxHp[row] * REGENERATING.share));
}

/** Moon sees the hidden and Stone feels a burrower without hitting either, since neither can be hit. */
function beSensed(world: World, row: number, strain: 'moon' | 'stone', reach: number): void {
  const { enemies, slimes, breeds } = world;
  const trait = strain === 'moon' ? 'hidden' : 'burrowing';
  let potency = 0;
  for (let at = touching(world.slimeGrid, enemies.x[row], enemies.y[row], reach, found) - 1; at >= 0; at--) {
    potency += breeds[slimes.breed[found[at]]].potency[strain];
  }
  if (potency > 0) answerTrait(world, row, trait, potency);
}

export function pulseEnemies(world: World): void {
  const { enemies } = world;
  for (let row = 0; row < enemies.end; row++) {
    if (enemies.id[row] === 0 || !isTurn(world, row, PULSE_TICKS)) continue;
    if (enemies.burn[row] > 0) burn(world, row);
    if (enemies.regenerating[row] > 0) regenerate(world, row);
    if (enemies.hidden[row] > 0) beSensed(world, row, 'moon', MOON.sight);
    if (enemies.burrowing[row] > 0) beSensed(world, row, 'stone', STONE.reach);
  }
}

export function sicken(world: World, row: number): void {
  const { slimes } = world;
  const left = --slimes.venomTicks[row];
  if (!isTurn(world, row, PULSE_TICKS)) return;
  hurtSlime(world, row, (VENOMOUS.damage * damageFactorOf(world.run.wave) * PULSE_TICKS) / TICKS_PER_SECOND);
  if (left <= SPREAD_LOSS_TICKS) return;
  const reach = VENOMOUS.spreadReach + world.slimeGrid.radius[row];
  for (let at = touching(world.slimeGrid, slimes.x[row], slimes.y[row], reach, found) - 1; at >= 0; at--) {
    if (slimes.venomTicks[found[at]] === 0) envenom(world, found[at], left - SPREAD_LOSS_TICKS);
  }
}

/** As a venomous enemy dies. */
export function releaseVenom(world: World, row: number): void {
  const { enemies } = world;
  cueAt(world, CUE.venomCloud, enemies, row, VENOMOUS.cloudRadius);
  for (
    let at = touching(world.slimeGrid, enemies.x[row], enemies.y[row], VENOMOUS.cloudRadius, found) - 1;
    at >= 0;
    at--
  ) {
    envenom(world, found[at]);
  }
}
