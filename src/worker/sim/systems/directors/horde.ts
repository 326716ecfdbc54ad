import { APPROACH } from '../../../../content/banners.ts';
import { ENEMY, ENEMY_SPECS } from '../../../../content/enemies.ts';
import { alongPath } from '../../../../content/geometry.ts';
import { HORDE, TIDE, TIDE_CHAMPION, TIDE_KINDS } from '../../../../content/horde.ts';
import { CROSSINGS, LANE_GAP, LANES_A_CROSSING } from '../../../../content/maps/catalogue/floodplain.ts';
import { SLIME } from '../../../../content/slimes.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { formUp } from '../../effects/formation.ts';
import { addSlime, reinstate } from '../../effects/roster.ts';
import { setSwitches } from '../../effects/site.ts';
import { crownChampion, spawnEnemy } from '../../effects/spawn.ts';
import { giveTrait } from '../../effects/traits.ts';
import type { Surge } from '../../formulas/tide.ts';
import { hordeSeconds, surgeAt, tideBy } from '../../formulas/tide.ts';
import { below, between, chance } from '../../maths/random.ts';
import type { World } from '../../state/world.ts';

/** The tide is drawn from the loot's stream, which nothing else uses here, so that no play changes who comes. */
function sendOne(world: World, surge: Surge, marched: number): void {
  const { enemies, field, run } = world;
  const stream = run.lootStream;
  const heavy = chance(stream, TIDE.heavyShare);
  const other = (surge.crossing + 1 + below(stream, CROSSINGS.length - 1)) % CROSSINGS.length;
  const lane = (heavy ? surge.crossing : other) * LANES_A_CROSSING + below(stream, LANES_A_CROSSING);
  const champion = chance(stream, TIDE.championChance);
  const common = TIDE_KINDS[below(stream, TIDE_KINDS.length)];
  const marked = chance(stream, TIDE.traitShare) && heavy;
  const { x, y } = alongPath(field.lanes[lane].path, marched + between(stream, 0, 20));
  const aside = between(stream, -0.5, 0.5) * LANE_GAP.open * field.scale;
  const kind = ENEMY[champion ? TIDE_CHAMPION : common];
  const row = spawnEnemy(world, kind, x, y + aside, lane);
  if (row < 0) return;
  enemies.hp[row] = enemies.maxHp[row] = ENEMY_SPECS[kind].hp * surge.health;
  enemies.damage[row] = ENEMY_SPECS[kind].damage * surge.damage;
  if (champion) crownChampion(world, row);
  else if (marked && surge.trait) giveTrait(world, row, surge.trait);
  enemies.size[row] = champion ? TIDE.championSize : TIDE.size;
}

/** Sends those who set out in the tick before `tick`, as far along their lanes as they have `marched`. */
function sendTide(world: World, tick: number, marched: number): void {
  const { health, damage } = surgeAt(hordeSeconds(world));
  const surge = { ...surgeAt(tick / TICKS_PER_SECOND), health, damage };
  const due = tideBy(tick / TICKS_PER_SECOND) - tideBy((tick - 1) / TICKS_PER_SECOND);
  for (let sent = 0; sent < due; sent++) sendOne(world, surge, marched);
}

/** Puts on the far bank those who would be on their way by now, up to `front` along their lanes. */
export function fillFarBank(world: World, front: number): void {
  const stride = (APPROACH.speed * world.stats.enemySpeed) / TICKS_PER_SECOND;
  for (let ago = Math.floor(front / stride); ago >= 0; ago--)
    sendTide(world, world.run.scheduleTicks - ago, ago * stride);
}

/** Those on the field grow too: a full field lets nobody new come, and would otherwise hold for ever. */
function harden(world: World): void {
  const { enemies } = world;
  const seconds = hordeSeconds(world);
  const [now, before] = [surgeAt(seconds), surgeAt(seconds - 1)];
  const [health, damage] = [now.health / before.health, now.damage / before.damage];
  for (let row = 0; row < enemies.end; row++) {
    enemies.hp[row] *= health;
    enemies.maxHp[row] *= health;
    enemies.damage[row] *= damage;
  }
}

function reinforce(world: World): void {
  const { run } = world;
  for (const fallen of run.fallen.splice(0)) reinstate(world, addSlime(world, SLIME[fallen.kind]), fallen);
  formUp(world);
  setSwitches(world, 0);
}

/** In place of waves: a tide that never ebbs. */
export function runHorde(world: World): void {
  const tick = ++world.run.scheduleTicks;
  if (tick % TICKS_PER_SECOND === 0) harden(world);
  sendTide(world, tick, 0);
  if (tick % ticks(HORDE.surgeSeconds) === 0) reinforce(world);
}
