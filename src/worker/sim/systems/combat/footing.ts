import { isBoss } from '../../../../content/enemies.ts';
import { cellAt, terrainAt } from '../../../../content/maps/cells.ts';
import { isPenOnly } from '../../../../content/slimes.ts';
import { CUE } from '../../../../protocol/events.ts';
import { hurtEnemy } from '../../effects/damage.ts';
import { cue } from '../../effects/events.ts';
import { keepOnGround } from '../../effects/walk.ts';
import { penOf } from '../../formulas/ground.ts';
import { sharedHp } from '../../formulas/shares.ts';
import { isAloft, isUnderground } from '../../formulas/traits.ts';
import { keepWithin } from '../../maths/geometry.ts';
import { SHOT_KIND, STANCE } from '../../state/bodies.ts';
import type { World } from '../../state/world.ts';

/** What is pushed into water or lava is hurt once, and climbs out. */
function sink(world: World, row: number): void {
  const { enemies, field } = world;
  if (enemies.pushTicks[row] === 0) return;
  const { harm } = terrainAt(field.cells, enemies.x[row], enemies.y[row]);
  if (!harm) return;
  enemies.pushTicks[row] = 0;
  const [x, y] = [enemies.x[row], enemies.y[row]];
  cue(world, CUE.enemySinks, x, y, enemies.id[row], field.cells.terrain[cellAt(field.cells, x, y)]);
  if (isBoss(enemies.kind[row]) || enemies.sunk[row] === 1) return;
  enemies.sunk[row] = 1;
  hurtEnemy(world, row, sharedHp(world, enemies.maxHp[row]) * harm, SHOT_KIND.effect);
}

/** No body ends a tick off the field, in water or in a wall. */
export function keepFooting(world: World): void {
  const { slimes, enemies, field, routes, ground } = world;
  const pen = penOf(world);
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] === 0) continue;
    keepWithin(slimes, row, isPenOnly(slimes.kind[row]) ? pen : field.roaming);
    if (!ground.slimes.allOpen && slimes.leapTicks[row] === 0) keepOnGround(ground.slimes, null, slimes, row);
  }
  for (let row = 0; row < enemies.end; row++) {
    if (enemies.id[row] === 0) continue;
    keepWithin(enemies, row, field.prowling);
    if (routes.allOpen || enemies.stance[row] === STANCE.leaping || isAloft(world, row) || isUnderground(world, row))
      continue;
    sink(world, row);
    keepOnGround(routes, ground.walkers, enemies, row);
  }
}
