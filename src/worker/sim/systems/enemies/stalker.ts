import { STALKER } from '../../../../content/enemies.ts';
import { SLIME, SLIME_SPECS } from '../../../../content/slimes.ts';
import type { Appetite } from '../../effects/melee.ts';
import { closeIn, findPrey, LOOK_TICKS, lookAround, nearest, strike } from '../../effects/melee.ts';
import { isTurn } from '../../formulas/time.ts';
import type { World } from '../../state/world.ts';

/** From how far it smells a Breeder, and how much farther it would go for one than for any other. */
const SCENT = 800;

const breedersFirst: Appetite = {
  ...nearest,
  forKind: SLIME_SPECS.map(({ breeds }) => (breeds ? SCENT : 0)),
};

/** Once marked or brushed against, or once it has struck, it stays in sight. */
export function actStalker(world: World, row: number): void {
  const { enemies } = world;
  if (
    enemies.hidden[row] > 0 &&
    isTurn(world, row, LOOK_TICKS) &&
    findPrey(world, row, STALKER.seenWithin, nearest) !== 0
  ) {
    enemies.hidden[row] = 0;
  }
  if (world.figures[SLIME.breeder].count > 0) lookAround(world, row, SCENT, breedersFirst);
  else lookAround(world, row);
  if (!closeIn(world, row) || enemies.attackTicks[row] > 0) return;
  enemies.hidden[row] = 0;
  strike(world, row);
}
