import { DOORMAN } from '../../../../content/enemies.ts';
import { within } from '../../../../content/geometry.ts';
import { SHOT, SLIME_SPECS } from '../../../../content/slimes.ts';
import { ticks } from '../../../../content/time.ts';
import { TOWER_SHOTS, TOWERS, type TowerSpec } from '../../../../content/towers.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue } from '../../effects/events.ts';
import { hitEnemy } from '../../effects/hits.ts';
import { aimShot, SHOT_STEP } from '../../effects/shots.ts';
import { blowBack } from '../../effects/strains.ts';
import { strikeSlime } from '../../effects/wounds.ts';
import { isOutOfReach } from '../../formulas/army.ts';
import { isBehindIce } from '../../formulas/danger.ts';
import { bestEnemy } from '../../formulas/targeting.ts';
import { isUnderground } from '../../formulas/traits.ts';
import { SHOT_KIND, SHOT_KINDS } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import { removeRow, rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { meetsDoor } from '../enemies/doorman.ts';

const found = createFound();
const SEEK_REACH = 90;

function home(world: World, row: number): void {
  const { shots, enemies } = world;
  let enemy = rowOf(enemies, shots.target[row]);
  if (enemy < 0 && shots.lifeTicks[row] % 3 === 0)
    enemy = bestEnemy(world, 'nearest', shots.x[row], shots.y[row], SEEK_REACH);
  if (enemy < 0 || enemies.id[enemy] === shots.lastHit[row]) return;
  shots.target[row] = enemies.id[enemy];
  aimShot(world, row, enemies.x[enemy], enemies.y[enemy], SHOT_STEP);
}

const splashed = createFound();
const TOWER_OF_SHOT = SHOT_KINDS.map((kind) => Object.values(TOWERS).find(({ shot }) => shot === kind));

function splash(world: World, row: number, struck: number, radius: number, { slowSeconds = 0, push }: TowerSpec): void {
  const { shots, enemies } = world;
  cue(
    world,
    CUE.shotBursts,
    enemies.x[struck],
    enemies.y[struck],
    0,
    shots.kind[row] - SHOT_KIND[TOWER_SHOTS[0]],
    radius,
  );
  for (let at = touching(world.enemyGrid, enemies.x[struck], enemies.y[struck], radius, splashed) - 1; at >= 0; at--) {
    hitEnemy(world, splashed[at], shots.damage[row], shots.kind[row], shots.breed[row]);
    enemies.slowTicks[splashed[at]] = Math.max(enemies.slowTicks[splashed[at]], ticks(slowSeconds));
    if (push) blowBack(world, splashed[at], push);
  }
}

/** Says whether the shot is spent. */
function meetEnemies(world: World, row: number): boolean {
  const { shots, enemies } = world;
  for (let at = touching(world.enemyGrid, shots.x[row], shots.y[row], SHOT.radius, found) - 1; at >= 0; at--) {
    const enemy = found[at];
    const unseen =
      (enemies.hidden[enemy] > 0 && enemies.id[enemy] !== shots.target[row]) || isUnderground(world, enemy);
    if (enemies.hp[enemy] <= 0 || unseen || enemies.id[enemy] === shots.lastHit[row]) continue;
    const tower = TOWER_OF_SHOT[shots.kind[row]];
    const parried = !tower?.splash && meetsDoor(world, row, enemy);
    const stopped = parried || enemies.shielded[enemy] > 0;
    if (parried) {
      shots.damage[row] *= DOORMAN.share;
      cue(world, CUE.shotBlocked, shots.x[row], shots.y[row]);
    }
    if (tower?.splash) splash(world, row, enemy, tower.splash, tower);
    else hitEnemy(world, enemy, shots.damage[row], shots.kind[row], shots.breed[row], shots.high[row] === 1);
    if (stopped || shots.pierce[row] === 0) return true;
    shots.pierce[row]--;
    if (SLIME_SPECS.at(shots.kind[row])) shots.damage[row] *= SHOT.piercedShare;
    shots.lastHit[row] = enemies.id[enemy];
    shots.target[row] = 0;
    return false;
  }
  return false;
}

function meetSlimes(world: World, row: number): boolean {
  const { shots, slimes } = world;
  for (let at = touching(world.slimeGrid, shots.x[row], shots.y[row], SHOT.radius, found) - 1; at >= 0; at--) {
    const slime = found[at];
    if (isOutOfReach(world, slime)) continue;
    if (slimes.bubbleTicks[slime] === 0 || world.stats.bubbleReflects === 0) {
      strikeSlime(world, slime, shots.damage[row], -1);
      return true;
    }
    shots.kind[row] = SHOT_KIND.breeder;
    shots.stepX[row] *= -1;
    shots.stepY[row] *= -1;
    shots.lifeTicks[row] = ticks(SHOT.lifeSeconds);
    return false;
  }
  return false;
}

export function flyShots(world: World): void {
  const { shots } = world;
  for (let row = 0; row < shots.end; row++) {
    if (shots.id[row] === 0) continue;
    const hostile = shots.kind[row] === SHOT_KIND.spore;
    if (!hostile && world.stats.homing > 0) home(world, row);
    shots.x[row] += shots.stepX[row];
    shots.y[row] += shots.stepY[row];
    let spent = hostile ? meetSlimes(world, row) : meetEnemies(world, row);
    if (!spent && !hostile && world.hazards.count > 0 && isBehindIce(world, shots.x[row], shots.y[row])) {
      cue(world, CUE.shotBlocked, shots.x[row], shots.y[row]);
      spent = true;
    }
    if (spent || --shots.lifeTicks[row] === 0 || !within(world.field.bounds, shots.x[row], shots.y[row]))
      removeRow(shots, row);
  }
}
