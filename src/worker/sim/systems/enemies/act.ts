import { APPROACH } from '../../../../content/banners.ts';
import { ENEMY_SPECS, type EnemyBehaviour, isBoss } from '../../../../content/enemies.ts';
import { raidHouse } from '../../effects/march.ts';
import { brawl, findPrey, nearest } from '../../effects/melee.ts';
import { isOpened } from '../../formulas/ground.ts';
import { isTurn } from '../../formulas/time.ts';
import { STANCE } from '../../state/bodies.ts';
import type { World } from '../../state/world.ts';
import { actBoss, leap } from '../bosses/fight.ts';
import { actBoar } from './boar.ts';
import { actBroodSac } from './brood-sac.ts';
import { actCharmEater } from './charm-eater.ts';
import { actCrow } from './crow.ts';
import { actDoorman } from './doorman.ts';
import { actGolem } from './golem.ts';
import { actLobber } from './lobber.ts';
import { actMoth } from './moth.ts';
import { actPuffball } from './puffball.ts';
import { slipPast } from './slipping.ts';
import { actSpitter } from './spitter.ts';
import { actStalker } from './stalker.ts';
import { actThief } from './thief.ts';
import { actToad } from './toad.ts';
import { actTortoise } from './tortoise.ts';
import { actWolf } from './wolf.ts';

const BEHAVIOURS: Record<EnemyBehaviour, (world: World, row: number) => void> = {
  brawl,
  hunt: actWolf,
  charge: actBoar,
  mend: actMoth,
  crush: actGolem,
  spit: actSpitter,
  hatch: actBroodSac,
  stalk: actStalker,
  steal: actThief,
  lob: actLobber,
  guard: actDoorman,
  spread: actTortoise,
  burst: actPuffball,
  perch: actCrow,
  gulp: actToad,
  devour: actCharmEater,
  boss: actBoss,
};
const BEHAVIOUR_OF = ENEMY_SPECS.map(({ behaviour }) => BEHAVIOURS[behaviour]);

const LONGEST_STEP = 100;

/** A boss presses on again whenever nobody stands before it. */
function makeContact(world: World, row: number): void {
  const { enemies } = world;
  const boss = isBoss(enemies.kind[row]);
  if ((enemies.met[row] === 1 && !boss) || !isTurn(world, row, 4)) return;
  const hurt = !boss && enemies.hp[row] < enemies.maxHp[row];
  enemies.met[row] = hurt || findPrey(world, row, APPROACH.contact, nearest) !== 0 ? 1 : 0;
}

function act(world: World, row: number): void {
  const { enemies } = world;
  if (enemies.attackTicks[row] > 0) enemies.attackTicks[row]--;
  if (enemies.specialTicks[row] > 0) enemies.specialTicks[row]--;
  if (enemies.stanceTicks[row] > 0) enemies.stanceTicks[row]--;
  if (enemies.stance[row] === STANCE.resting || enemies.stance[row] === STANCE.entering) {
    if (enemies.stanceTicks[row] > 0) return;
    enemies.stance[row] = STANCE.walking;
  }
  if (isOpened(world)) makeContact(world, row);
  if (!raidHouse(world, row) && !slipPast(world, row)) BEHAVIOUR_OF[enemies.kind[row]](world, row);
}

export function actEnemies(world: World): void {
  const { enemies } = world;
  for (let row = 0; row < enemies.end; row++) {
    if (enemies.id[row] === 0) continue;
    const x = enemies.x[row];
    const y = enemies.y[row];
    const held = enemies.frozenTicks[row] > 0 || enemies.stunTicks[row] > 0;
    if (enemies.frozenTicks[row] > 0) enemies.frozenTicks[row]--;
    if (enemies.stunTicks[row] > 0) enemies.stunTicks[row]--;
    if (enemies.slowTicks[row] > 0) enemies.slowTicks[row]--;
    if (enemies.exposedTicks[row] > 0) enemies.exposedTicks[row]--;
    if (enemies.stance[row] === STANCE.leaping) leap(world, row);
    else if (enemies.pushTicks[row] > 0) {
      enemies.pushTicks[row]--;
      enemies.x[row] += enemies.pushX[row];
      enemies.y[row] += enemies.pushY[row];
    } else if (!held) act(world, row);
    if (enemies.id[row] === 0) continue;
    // Shots do not lead a jump through a portal.
    const warped = Math.abs(enemies.x[row] - x) + Math.abs(enemies.y[row] - y) > LONGEST_STEP;
    enemies.stepX[row] = warped ? 0 : enemies.x[row] - x;
    enemies.stepY[row] = warped ? 0 : enemies.y[row] - y;
  }
}
