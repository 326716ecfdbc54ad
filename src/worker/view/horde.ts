import { HORDE } from '../../content/horde.ts';
import { CROSSINGS } from '../../content/maps/catalogue/floodplain.ts';
import type { HordeView } from '../../protocol/view.ts';
import { fallsWith } from '../sim/formulas/bridges.ts';
import { isHorde } from '../sim/formulas/ground.ts';
import { fixtureOf, rowsOfRole } from '../sim/formulas/structures.ts';
import { hordeSeconds } from '../sim/formulas/tide.ts';
import type { World } from '../sim/state/world.ts';

function bridgeView(world: World, name: string, sets: number): HordeView['bridges'][number] {
  const { enemies, structures } = world;
  const winch = rowsOfRole(world, 'winch').find((row) => fixtureOf(world, row)?.sets === sets);
  if (winch === undefined) return { name, winch: null, enemies: 0 };
  const falls = fallsWith(world, winch);
  let onIt = 0;
  for (let row = 0; row < enemies.end; row++) if (enemies.id[row] !== 0 && falls(enemies, row)) onIt++;
  return { name, winch: structures.id[winch], enemies: onIt };
}

export function hordeView(world: World): HordeView | null {
  if (!isHorde(world)) return null;
  const seconds = hordeSeconds(world);
  return {
    seconds,
    whole: world.run.scheduleTicks <= world.tick,
    enemies: world.enemies.count,
    surgeSeconds: HORDE.surgeSeconds - (seconds % HORDE.surgeSeconds),
    fallen: world.run.fallen.length,
    bridges: CROSSINGS.filter(({ sets }) => sets).map(({ name, sets }) => bridgeView(world, name, sets)),
  };
}
