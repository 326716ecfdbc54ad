// Whom the Regent's ground spares.

import { ENEMY } from '../../../content/enemies.ts';
import { lengthOf } from '../../../content/geometry.ts';
import { ARENA_IDS, type ArenaId, DARK, FLOOD, FROST, REFUGES, REGENT } from '../../../content/regent.ts';
import { ticks } from '../../../content/time.ts';
import { ZONE } from '../../../content/zones.ts';
import { createFound, touching } from '../state/grid.ts';
import { rowOf, rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { isOutOfReach } from './army.ts';

const found = createFound();
const DRY_ZONES = [ZONE.knoll, ZONE.cliff, ZONE.ferry, ZONE.pen, ZONE.nursery];

export const isDry = (zone: number): boolean => DRY_ZONES.includes(zone);

/** His row, or -1 if the fight is not with him. */
export function regentRow({ run, enemies }: World): number {
  const row = run.boss ? rowOf(enemies, run.boss.id) : -1;
  return row >= 0 && enemies.kind[row] === ENEMY.oozeRegent ? row : -1;
}

/** The change that shows, whether or not it bites yet. */
export const arenaOf = ({ run: { boss } }: World): ArenaId | null =>
  boss?.arena ? (ARENA_IDS[boss.phase] ?? null) : null;

export const bites = (world: World, id: ArenaId): boolean =>
  arenaOf(world) === id && (world.run.boss?.arena?.ticks ?? 0) >= ticks(REGENT.onsetSeconds);

export function isInRefuge(world: World, x: number, y: number): boolean {
  const { radius } = arenaOf(world) === 'flood' ? FLOOD : DARK;
  for (const refuge of world.run.boss?.arena?.refuges ?? []) {
    if (lengthOf(x - refuge.x, (y - refuge.y) / REFUGES.aspect) <= radius) return true;
  }
  return false;
}

export const isFlooded = (world: World, x: number, y: number): boolean =>
  bites(world, 'flood') && !isInRefuge(world, x, y);

function isWarm({ slimes, breeds, slimeGrid }: World, row: number): boolean {
  if (slimes.bubbleTicks[row] > 0 || breeds[slimes.breed[row]].potency.rime > 0) return true;
  for (let at = touching(slimeGrid, slimes.x[row], slimes.y[row], FROST.warmth, found) - 1; at >= 0; at--) {
    if (breeds[slimes.breed[found[at]]].potency.ember > 0) return true;
  }
  return false;
}

/** Whether a slime that stays where it is will wade, freeze or be blind. */
export function isExposed(world: World, row: number): boolean {
  const { slimes, breeds } = world;
  const arena = arenaOf(world);
  if (arena === null || arena === 'ruin' || isOutOfReach(world, row)) return false;
  if (arena === 'frost') return !isWarm(world, row);
  if (isInRefuge(world, slimes.x[row], slimes.y[row])) return false;
  return arena === 'flood' ? !isDry(slimes.zone[row]) : breeds[slimes.breed[row]].potency.moon === 0;
}

export const isIcebound = (world: World, row: number): boolean =>
  bites(world, 'frost') && world.slimes.stunTicks[row] > 0;

/** How many fighters the ground has, or is about to have, in its grip. */
export const strandedCount = (world: World): number =>
  arenaOf(world) === null
    ? 0
    : rowsOf(world.slimes).filter(
        (row) =>
          world.figures[world.slimes.kind[row]].damage > 0 &&
          (arenaOf(world) === 'frost' ? isIcebound(world, row) : isExposed(world, row)),
      ).length;
