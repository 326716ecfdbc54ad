import { isBoss } from '../../../content/enemies.ts';
import { WINCH } from '../../../content/fixtures.ts';
import { CUE } from '../../../protocol/events.ts';
import { hurtEnemy } from '../effects/damage.ts';
import { cueAt } from '../effects/events.ts';
import { setSwitches } from '../effects/site.ts';
import { fallsWith, switchesAfter } from '../formulas/bridges.ts';
import { specOf } from '../formulas/structures.ts';
import { isAloft } from '../formulas/traits.ts';
import { SHOT_KIND, STANCE } from '../state/bodies.ts';
import { rowOf, rowsOf } from '../state/table.ts';
import type { Handler } from './handler.ts';

/** Whoever stands on the bridge falls with it, friend or foe. A boss climbs out. */
export const dropBridge: Handler<'dropBridge'> = (world, { id }) => {
  const { structures, enemies, slimes } = world;
  const winch = rowOf(structures, id);
  if (winch < 0 || specOf(world, winch).role !== 'winch') return 'gone';
  const falls = fallsWith(world, winch);
  for (const row of rowsOf(enemies)) {
    const [flies, boss] = [isAloft(world, row), isBoss(enemies.kind[row])];
    if (flies || enemies.stance[row] === STANCE.leaping || !falls(enemies, row)) continue;
    cueAt(world, CUE.enemySinks, enemies, row);
    hurtEnemy(world, row, enemies.maxHp[row] * (boss ? WINCH.bossHarm : 1), SHOT_KIND.effect);
  }
  for (const row of rowsOf(slimes)) {
    if (slimes.leapTicks[row] === 0 && falls(slimes, row)) slimes.health[row] = 0;
  }
  setSwitches(world, switchesAfter(world, winch));
  return null;
};
