import { STRUCTURE_KINDS } from '../../../../content/structures.ts';
import { ticks } from '../../../../content/time.ts';
import type { TowerSpec } from '../../../../content/towers.ts';
import { TOWERS } from '../../../../content/towers.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue } from '../../effects/events.ts';
import { formUp } from '../../effects/formation.ts';
import { shootAt, signShot } from '../../effects/shots.ts';
import { crewTowers } from '../../effects/structures.ts';
import { isOpened } from '../../formulas/ground.ts';
import { bestEnemy } from '../../formulas/targeting.ts';
import { isTurn } from '../../formulas/time.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const MUSTER_TICKS = 15;
const TOWER_OF_KIND: (TowerSpec | undefined)[] = STRUCTURE_KINDS.map(
  (kind) => (TOWERS as Record<string, TowerSpec>)[kind],
);

function shoot(
  world: World,
  tower: number,
  crew: number,
  { shot, range, reloadSeconds, armyShare, pierce = 0 }: TowerSpec,
): void {
  const { structures, enemies } = world;
  if (structures.readiness[tower] < 1) structures.readiness[tower] += 1 / ticks(reloadSeconds);
  if (structures.readiness[tower] < 1) return;
  const x = structures.x[tower];
  const y = structures.y[tower];
  const enemy = bestEnemy(world, 'nearest', x, y, range);
  if (enemy < 0) return;
  structures.readiness[tower] -= 1;
  cue(world, CUE.towerFires, x, y, structures.id[tower], structures.kind[tower], 0, enemies.x[enemy], enemies.y[enemy]);
  const fired = shootAt(
    world,
    SHOT_KIND[shot],
    x,
    y,
    enemy,
    world.armyDamage * world.stats.towerPower * armyShare[structures.level[tower] - 1] * reloadSeconds,
    pierce,
  );
  signShot(world, fired, crew);
}

/** A slime is a tower's crew for as long as it is posted there, and only a crewed tower fires. */
export function fireTowers(world: World): void {
  const { slimes, structures } = world;
  if (!isOpened(world)) return;
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.tower[row] === 0) continue;
    const tower = rowOf(structures, slimes.tower[row]);
    const spec = tower < 0 ? undefined : TOWER_OF_KIND[structures.kind[tower]];
    if (!spec || distanceTo(structures, tower, slimes.postX[row], slimes.postY[row]) > 0) {
      slimes.tower[row] = slimes.posted[row] = 0;
      formUp(world);
    } else if (slimes.leapTicks[row] === 0) shoot(world, tower, row, spec);
  }
  if (isTurn(world, 0, MUSTER_TICKS)) crewTowers(world);
}
