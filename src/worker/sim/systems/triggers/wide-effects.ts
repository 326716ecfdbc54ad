import { isBoss } from '../../../../content/enemies.ts';
import { clamp } from '../../../../content/growth.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import { SLIME, type SlimeKind } from '../../../../content/slimes.ts';
import { CUE } from '../../../../protocol/events.ts';
import { freezeEnemy, hurtEnemy } from '../../effects/damage.ts';
import { cue } from '../../effects/events.ts';
import { formUp } from '../../effects/formation.ts';
import { earn } from '../../effects/purse.ts';
import { addSlime } from '../../effects/roster.ts';
import { roomLeft } from '../../formulas/army.ts';
import { rulesOf } from '../../formulas/challenges.ts';
import { waveReward } from '../../formulas/pay.ts';
import { bestEnemy } from '../../formulas/targeting.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import type { World } from '../../state/world.ts';

// The effects of triggers that reach beyond the spot where they fire.

const SMITE_REACH = 2000;

export function smite(world: World, x: number, y: number, damage: number): void {
  const row = bestEnemy(world, 'house', world.field.house.x, world.field.house.y, SMITE_REACH);
  if (row < 0) return;
  cue(world, CUE.chain, x, y, 0, 0, 0, world.enemies.x[row], world.enemies.y[row]);
  hurtEnemy(world, row, damage, SHOT_KIND.effect);
}

export function chill(world: World, seconds: number): void {
  const { enemies } = world;
  for (let row = 0; row < enemies.end; row++) {
    if (enemies.id[row] !== 0 && !isBoss(enemies.kind[row])) freezeEnemy(world, row, seconds);
  }
}

/** With no cue: it comes too often for a sparkle over every slime. */
export function healArmy({ slimes }: World, share: number): void {
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.health[row] > 0) slimes.health[row] = Math.min(1, slimes.health[row] + share);
  }
}

/** Only an enemy can take the last heart. */
export function changeHearts({ run }: World, amount: number): void {
  run.hearts = clamp(run.hearts + amount, 1, HOUSE.hearts);
}

export function recruit(world: World, kind: SlimeKind, x: number, y: number): void {
  if (roomLeft(world) === 0 || rulesOf(world).barred?.includes(kind)) return;
  addSlime(world, SLIME[kind], x, y);
  formUp(world);
}

export function payTokens(world: World, x: number, y: number, tokens: number): void {
  earn(world, 'tokens', tokens);
  cue(world, CUE.bountyTokens, x, y, 0, 0, tokens);
}

export function payShareOfWave(world: World, x: number, y: number, share: number): void {
  payTokens(world, x, y, waveReward(world, world.run.wave) * share);
}

export function payInterest(world: World, x: number, y: number, share: number): void {
  const { purse, wave } = world.run;
  payShareOfWave(world, x, y, Math.min(1, (purse.tokens * share) / waveReward(world, wave)));
}
