import { isBoss } from '../../../content/enemies.ts';
import { WINCH } from '../../../content/fixtures.ts';
import { terrainAt } from '../../../content/maps/cells.ts';
import { fieldOf } from '../../../content/maps/field.ts';
import { CUE } from '../../../protocol/events.ts';
import { hurtEnemy } from '../effects/damage.ts';
import { cueAt } from '../effects/events.ts';
import { setSwitches } from '../effects/site.ts';
import { fixtureOf, specOf } from '../formulas/structures.ts';
import { isAloft } from '../formulas/traits.ts';
import type { Positions } from '../maths/geometry.ts';
import { SHOT_KIND, STANCE } from '../state/bodies.ts';
import { rowOf, rowsOf } from '../state/table.ts';
import type { Handler } from './handler.ts';

/** Whoever stands on the bridge falls with it, friend or foe. A boss climbs out. */
export const dropBridge: Handler<'dropBridge'> = (world, { id }) => {
  const { structures, enemies, slimes, field, run } = world;
  const winch = rowOf(structures, id);
  if (winch < 0 || specOf(world, winch).role !== 'winch') return 'gone';
  const switches = run.site.switches | (fixtureOf(world, winch)?.sets ?? 0);
  const after = fieldOf(world.map, { ...run.site, switches });
  const falls = ({ x, y }: Positions, row: number) =>
    terrainAt(after.cells, x[row], y[row]).harm && !terrainAt(field.cells, x[row], y[row]).harm;
  for (const row of rowsOf(enemies)) {
    const [flies, boss] = [isAloft(world, row), isBoss(enemies.kind[row])];
    if (flies || enemies.stance[row] === STANCE.leaping || !falls(enemies, row)) continue;
    cueAt(world, CUE.enemySinks, enemies, row);
    hurtEnemy(world, row, enemies.maxHp[row] * (boss ? WINCH.bossHarm : 1), SHOT_KIND.effect);
  }
  for (const row of rowsOf(slimes)) {
    if (slimes.leapTicks[row] === 0 && falls(slimes, row)) slimes.health[row] = 0;
  }
  setSwitches(world, switches);
  return null;
};
