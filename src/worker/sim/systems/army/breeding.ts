import { LITTER_SECONDS } from '../../../../content/economy.ts';
import { breeds } from '../../../../content/slimes.ts';
import { ticks } from '../../../../content/time.ts';
import { dropBaby } from '../../effects/drops.ts';
import { figuresOf } from '../../formulas/circumstances.ts';
import { isOpened } from '../../formulas/ground.ts';
import { isTurn } from '../../formulas/time.ts';
import type { World } from '../../state/world.ts';

export function breed(world: World): void {
  const { slimes } = world;
  const perTick = 1 / ticks(world.stats.breedSeconds);
  const delivering = !isOpened(world) || isTurn(world, 0, ticks(LITTER_SECONDS));
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] === 0 || !breeds(slimes.kind[row])) continue;
    slimes.brood[row] += perTick * figuresOf(world, row).stats.breeding;
    // Half a tick's margin absorbs the rounding of 900 additions.
    const due = delivering ? Math.floor(slimes.brood[row] + perTick / 2) : 0;
    if (due === 0) continue;
    slimes.brood[row] = Math.max(0, slimes.brood[row] - due);
    for (let baby = 0; baby < due; baby++) dropBaby(world, slimes.x[row] + baby * 12, slimes.y[row] + 16);
  }
}
