import { ENEMY, isBoss } from '../../content/enemies.ts';
import { isSameGenome } from '../../content/genomes.ts';
import { HERO, type HeroPower } from '../../content/hero.ts';
import { ticks } from '../../content/time.ts';
import type { Command } from '../../protocol/commands.ts';
import { totalPotency } from '../sim/formulas/herd.ts';
import { powersOnOffer } from '../sim/formulas/hero.ts';
import { isUnderground } from '../sim/formulas/traits.ts';
import { distanceTo } from '../sim/maths/geometry.ts';
import { STANCE } from '../sim/state/bodies.ts';
import type { Hero } from '../sim/state/hero.ts';
import { rowOf, rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import type { Build } from './builds.ts';

/** A person looks to the hero about this often, which leaves most actions for other things. */
export const GLANCE_TICKS = ticks(2);
/** An enemy this near the house has slipped past the line. */
const LEAKED = 170;
/** Those that pay with one tap at a time. */
const FAVOURITES: readonly HeroPower[] = ['flop', 'giant'];

function pickPower(world: World, { picks }: Build): Command | null {
  const offered = powersOnOffer(world);
  const power = offered.find((id) => picks && FAVOURITES.includes(id)) ?? offered.at(0);
  return power ? { type: 'power', power } : null;
}

function giveGenome({ run }: World, { looks }: Hero): Command | null {
  const [best] = run.herd.studs.toSorted((a, b) => totalPotency(b.genome) - totalPotency(a.genome));
  if (!best || isSameGenome(best.genome, looks.genome) || totalPotency(best.genome) <= totalPotency(looks.genome))
    return null;
  return { type: 'heroStud', stud: best.id };
}

/** A leak, or else a thief that has been seen, a lobber at work, or whatever has got furthest into a squad. */
function quarryOf(world: World, hero: Hero): number | undefined {
  const { enemies, field } = world;
  const fromHouse = (row: number) => distanceTo(enemies, row, field.house.x, field.house.y);
  const fromHero = (row: number) => distanceTo(enemies, row, hero.x, hero.y);
  const seen = rowsOf(enemies)
    .filter((row) => enemies.hidden[row] === 0 && !isUnderground(world, row) && !isBoss(enemies.kind[row]))
    .sort((a, b) => fromHero(a) - fromHero(b));
  return (
    seen.find((row) => fromHouse(row) < LEAKED) ??
    seen.find((row) => enemies.stance[row] === STANCE.fleeing) ??
    seen.find((row) => enemies.kind[row] === ENEMY.lobber && enemies.lobs[row] > 0) ??
    seen.filter((row) => enemies.target[row] !== 0).sort((a, b) => fromHouse(a) - fromHouse(b))[0]
  );
}

function chase(world: World, hero: Hero): Command | null {
  const { enemies } = world;
  if (hero.downTicks > 0 || world.tick % GLANCE_TICKS >= GLANCE_TICKS / 4) return null;
  if (hero.orderTicks > 0 && rowOf(enemies, hero.after) >= 0) return null;
  const row = quarryOf(world, hero);
  if (row === undefined || distanceTo(enemies, row, hero.x, hero.y) < HERO.reach) return null;
  return { type: 'steer', after: enemies.id[row] };
}

export function leadHero(world: World, build: Build): Command | null {
  const { hero, phase } = world.run;
  if (!hero) return null;
  return (
    pickPower(world, build) ??
    (build.breeds && phase !== 'fight' ? giveGenome(world, hero) : null) ??
    (build.moves ? chase(world, hero) : null)
  );
}
