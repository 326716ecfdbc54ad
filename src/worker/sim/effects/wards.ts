// What a blow does to the ward of a world's boss.

import { ENEMY } from '../../../content/enemies.ts';
import { ticks } from '../../../content/time.ts';
import { BARK, VEIL, WALLOW } from '../../../content/world-bosses.ts';
import { CUE } from '../../../protocol/events.ts';
import { shareThroughWard } from '../formulas/wards.ts';
import type { Breed } from '../state/herd.ts';
import type { BossFight } from '../state/run.ts';
import type { World } from '../state/world.ts';
import { cueAt } from './events.ts';

/** It may stand whole or in part. The scene and the sound hear of it only as it falls altogether. */
export function setWard(world: World, row: number, fight: BossFight, ward: number): void {
  if (ward === 0 && fight.ward > 0) cueAt(world, CUE.wardFalls, world.enemies, row);
  fight.ward = ward;
}

function wearBark(world: World, row: number, fight: BossFight, damage: number): void {
  const { enemies } = world;
  if (fight.ward === 0) return;
  setWard(world, row, fight, Math.max(0, fight.ward - damage / (enemies.maxHp[row] * BARK.toughness)));
  if (fight.ward > 0) return;
  fight.wardTicks = ticks(BARK.bareSeconds);
  enemies.stunTicks[row] = Math.max(enemies.stunTicks[row], ticks(BARK.reelSeconds));
}

export function unveil(world: World, row: number, fight: BossFight): void {
  setWard(world, row, fight, 0);
  fight.wardTicks = ticks(VEIL.litSeconds);
}

/** Gives what is left of a blow to any boss. */
export function strikeWard(world: World, row: number, fight: BossFight, damage: number): number {
  const kind = world.enemies.kind[row];
  const through = damage * shareThroughWard(kind, fight);
  if (kind === ENEMY.elderOak) wearBark(world, row, fight, damage);
  if (kind === ENEMY.mireToad && fight.ward > 0) fight.mendingHp += damage * WALLOW.share;
  return through;
}

/** What a bred slime's hit does besides. Gives the damage that it adds. */
export function answerWard(world: World, row: number, fight: BossFight, damage: number, { potency }: Breed): number {
  const kind = world.enemies.kind[row];
  if (kind === ENEMY.elderOak && potency.ember + potency.acid > 0)
    wearBark(world, row, fight, damage * (BARK.strain - 1));
  if (kind === ENEMY.nightStag && potency.moon > 0) unveil(world, row, fight);
  return kind === ENEMY.mireToad && fight.ward > 0 ? damage * WALLOW.volt * potency.volt : 0;
}
