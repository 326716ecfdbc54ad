import { ABILITY_IDS, type AbilityId } from '../../content/abilities.ts';
import { ENEMY_SPECS, isBoss } from '../../content/enemies.ts';
import { middleOf } from '../../content/geometry.ts';
import { isPenOnly } from '../../content/slimes.ts';
import { ticks } from '../../content/time.ts';
import type { Command } from '../../protocol/commands.ts';
import { enemiesAround } from '../sim/formulas/ability-power.ts';
import { threatenedRows } from '../sim/formulas/danger.ts';
import { isGleaned } from '../sim/formulas/gleaning.ts';
import { distanceFromMouth, flowAt, isOpened } from '../sim/formulas/ground.ts';
import { nearestStanding } from '../sim/formulas/places.ts';
import { distanceTo } from '../sim/maths/geometry.ts';
import { scramble } from '../sim/maths/random.ts';
import { rowOf, rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import type { Build } from './builds.ts';

export const CATCH_SHARE = 0.8;
const NOTICE_TICKS = ticks(0.5);
/** How far one sweep of the pointer reaches. */
const SWEEP = 90;
/** An enemy this near the house has slipped past the line. */
const LEAKED = 115;

/** Sweeps up the pickup that is nearest to vanishing, and its neighbours. One in five it never notices. */
export function sweep(world: World, urgentOnly: boolean): Command | null {
  const { pickups } = world;
  const left = (row: number) => pickups.lifeTicks[row] - pickups.ageTicks[row];
  const noticed = rowsOf(pickups).filter(
    (row) =>
      pickups.ageTicks[row] >= NOTICE_TICKS &&
      (scramble(pickups.id[row]) >>> 0) % 100 < CATCH_SHARE * 100 &&
      !isGleaned(world, row),
  );
  const [first] = noticed.sort((a, b) => left(a) - left(b));
  if (first === undefined || (urgentOnly && left(first) > ticks(3))) return null;
  const swept = noticed.filter((row) => distanceTo(pickups, row, pickups.x[first], pickups.y[first]) <= SWEEP);
  return { type: 'collect', ids: swept.map((row) => pickups.id[row]) };
}

function dodge(world: World): Command | null {
  if (world.run.scatterTicks > 0) return null;
  return threatenedRows(world).length >= Math.max(2, world.slimes.count / 8) ? { type: 'scatter' } : null;
}

function worthCasting(world: World, ability: AbilityId): boolean {
  const { slimes, enemies, run } = world;
  const { charges, caster } = run.abilities[ability];
  const row = rowOf(slimes, caster);
  if (charges === 0 || enemies.count === 0) return false;
  if (ability === 'sentry') return enemies.count >= 5 || run.boss !== null;
  if (row < 0) return false;
  if (ability === 'bubble') return rowsOf(slimes).filter((slime) => slimes.health[slime] < 0.7).length >= 3;
  const near = enemiesAround(
    world,
    slimes.x[row],
    slimes.y[row],
    ability === 'frost' || ability === 'vortex' ? 150 : 90,
  );
  return near.length >= Math.min(6, 2 + run.wave / 6) || near.some((enemy) => isBoss(enemies.kind[enemy]));
}

function cast(world: World): Command | null {
  const ability = ABILITY_IDS.findLast((id) => worthCasting(world, id));
  return ability ? { type: 'cast', ability } : null;
}

/** Marks whatever has slipped past; failing that a healer or a sniper that is in the fight, or a boss left alone. */
function mark(world: World): Command | null {
  const { enemies, run } = world;
  if (rowOf(enemies, run.mark) >= 0) return null;
  const rows = rowsOf(enemies);
  const { house } = world.field;
  const hasLeaked = (enemy: number) => distanceTo(enemies, enemy, house.x, house.y) < LEAKED;
  const row =
    rows.find((enemy) => hasLeaked(enemy) || (enemies.hidden[enemy] > 0 && distanceFromMouth(world, enemy) > 70)) ??
    rows.find(
      (enemy) => ENEMY_SPECS[enemies.kind[enemy]].support && distanceFromMouth(world, enemy) > 35 && rows.length <= 8,
    ) ??
    rows.find((enemy) => isBoss(enemies.kind[enemy]) && rows.length <= 3);
  return row === undefined ? null : { type: 'mark', id: enemies.id[row] };
}

/** Drags the badly hurt back to the pen's shelter, and returns them to the formation at the break. */
export function reposition(world: World): Command | null {
  const { slimes, run } = world;
  const fighters = rowsOf(slimes).filter((row) => !isPenOnly(slimes.kind[row]) && slimes.tower[row] === 0);
  if (run.phase !== 'fight') {
    const ids = fighters.filter((row) => slimes.posted[row] === 1).map((row) => slimes.id[row]);
    return ids.length > 0 ? { type: 'dismiss', ids } : null;
  }
  const inPeril = fighters.filter(
    (row) => slimes.posted[row] === 0 && slimes.health[row] < 0.35 && slimes.combatTicks[row] > 0,
  );
  const [row] = inPeril.sort((a, b) => world.figures[slimes.kind[b]].hp - world.figures[slimes.kind[a]].hp || a - b);
  if (row === undefined) return null;
  if (isOpened(world)) {
    // The pen is a long march away, so the rear of its own squad will do.
    const onward = flowAt(world, slimes.x[row], slimes.y[row]);
    const rear = { x: Math.round(slimes.x[row] + onward.x * 150), y: Math.round(slimes.y[row] + onward.y * 150) };
    return { type: 'move', ids: [slimes.id[row]], to: nearestStanding(world, rear) };
  }
  const [shelter] = world.field.pens;
  const to = { x: middleOf(shelter).x + ((row * 37) % 160) - 80, y: shelter.top + 5 };
  return { type: 'move', ids: [slimes.id[row]], to };
}

/** What cannot wait. */
export const react = (world: World, { moves, casts }: Build): Command | null =>
  (moves ? dodge(world) : null) ?? (casts ? cast(world) : null) ?? (moves ? mark(world) : null);
