import type { EnemyKind } from '../../../content/enemies.ts';
import type { Genome } from '../../../content/genomes.ts';
import type { CoatId } from '../../../content/herd.ts';
import type { TraitId } from '../../../content/traits.ts';
import { addStud, looksOf } from '../effects/herd.ts';
import { hitEnemy } from '../effects/hits.ts';
import { refresh } from '../effects/settle.ts';
import { giveTrait } from '../effects/traits.ts';
import { SHOT_KIND } from '../state/bodies.ts';
import type { World } from '../state/world.ts';
import { arena } from './arena.ts';
import { hpLost, putTough } from './bodies.ts';

/** The `breed` column of the first squad. */
const FIRST_SQUAD = 1;

/** Gives the first squad this genome at once. Hits are no longer critical by plain luck, so that they can be summed. */
export function bred(genome: Genome, world: World = arena()): World {
  const [leader] = world.run.herd.leaders;
  leader.chosen = looksOf({ genome, coat: null });
  leader.worn = looksOf(leader.chosen);
  refresh(world);
  world.stats.critChance = 0;
  return world;
}

/** One hit by a slime of the first squad. Gives what it took from its victim. */
export function landHit(world: World, row: number, damage = 100, source = SHOT_KIND.rancher): number {
  const before = hpLost(world, row);
  hitEnemy(world, row, damage, source, FIRST_SQUAD);
  return hpLost(world, row) - before;
}

/** An enemy with a trait, which outlasts the test. */
export function putBearer(world: World, trait: TraitId, x?: number, y?: number, kind: EnemyKind = 'spider'): number {
  const row = putTough(world, kind, x, y);
  giveTrait(world, row, trait);
  return row;
}

/** Gives its id. */
export const putStud = (world: World, genome: Genome, coat: CoatId | null = null): number =>
  addStud(world, { genome, coat }).id;
