import { ENEMY, ENEMY_SPECS } from '../../../../content/enemies.ts';
import type { OutpostKind } from '../../../../content/fixtures.ts';
import { FEAST } from '../../../../content/fixtures.ts';
import { STRUCTURE_KINDS } from '../../../../content/structures.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue, cueAt } from '../../effects/events.ts';
import { takeHeart } from '../../effects/march.ts';
import { earn } from '../../effects/purse.ts';
import { rulesOf } from '../../formulas/challenges.ts';
import { outpostPay, rowsOfRole, specOf } from '../../formulas/structures.ts';
import { isTurn } from '../../formulas/time.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { World } from '../../state/world.ts';

const found = createFound();
const WATCH_TICKS = 5;

function feast(world: World, row: number, outpost: number): void {
  const { enemies, structures } = world;
  const { pack, boss, decoy } = ENEMY_SPECS[enemies.kind[row]];
  if (enemies.gorged[row] === 1 || boss || decoy || enemies.hp[row] <= 0) return;
  enemies.gorged[row] = 1;
  if (rulesOf(world).outpostsBleed) takeHeart(world, row, { x: structures.x[outpost], y: structures.y[outpost] });
  enemies.hp[row] = enemies.maxHp[row] *= pack ? 1 : FEAST.health;
  enemies.damage[row] *= FEAST.damage;
  enemies.size[row] *= FEAST.size;
  cue(
    world,
    CUE.enemyFeasts,
    enemies.x[row],
    enemies.y[row],
    enemies.id[row],
    enemies.kind[row],
    0,
    structures.x[outpost],
    structures.y[outpost],
  );
}

/** Any enemy but a thief that reaches an outpost spoils its pay for the wave, and comes on the stronger for it. */
export function raidOutposts(world: World): void {
  const { structures, enemies } = world;
  for (let outpost = 0; outpost < structures.end; outpost++) {
    if (
      structures.id[outpost] === 0 ||
      specOf(world, outpost).role !== 'outpost' ||
      !isTurn(world, outpost, WATCH_TICKS)
    )
      continue;
    const x = structures.x[outpost];
    const y = structures.y[outpost];
    for (let at = touching(world.enemyGrid, x, y, FEAST.reach, found) - 1; at >= 0; at--) {
      if (distanceTo(enemies, found[at], x, y) > FEAST.reach || enemies.kind[found[at]] === ENEMY.thief) continue;
      structures.health[outpost] = 0;
      feast(world, found[at], outpost);
    }
  }
}

export function payOutposts(world: World): void {
  const { structures } = world;
  for (const row of rowsOfRole(world, 'outpost')) {
    if (structures.health[row] === 0 || structures.level[row] === 0) continue;
    const { currency, amount } = outpostPay(
      world,
      STRUCTURE_KINDS[structures.kind[row]] as OutpostKind,
      structures.level[row],
    );
    earn(world, currency, amount);
    cueAt(world, CUE.outpostPays, structures, row, amount);
  }
}
