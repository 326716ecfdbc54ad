import { TRAIT_WAVES } from '../../content/themes.ts';
import type { HerdView } from '../../protocol/herd.ts';
import { isBenchmark } from '../sim/formulas/ground.ts';
import * as herd from '../sim/formulas/herd.ts';
import { wildStrainsOf } from '../sim/formulas/run-strains.ts';
import { bannersOpen } from '../sim/formulas/squads.ts';
import type { World } from '../sim/state/world.ts';

export function herdView(world: World): HerdView {
  const { studs, wilds, leaders } = world.run.herd;
  return {
    studs,
    room: herd.studRoom(world),
    nests: herd.openNests(world),
    luck: herd.luckOf(world),
    wild: wilds.length > 0 ? { from: wilds[0], genomes: herd.wildGenomes(world), waiting: wilds.length } : null,
    firstNeeded: Object.fromEntries(
      wildStrainsOf(world.run.seed, world.run.site.map).map((strain, at) => [strain, TRAIT_WAVES[at]]),
    ),
    squads: leaders
      .slice(0, bannersOpen(world))
      .map((leader, squad) => ({ ...leader, price: isBenchmark(world) ? 0 : herd.leadPrice(world, squad) })),
    partingTokens: herd.partingTokens(world),
    heirs: herd.heirsOf(world).map(({ id }) => id),
    heirRoom: herd.heirRoom(world),
    book: world.profile.herdBook,
    coats: world.profile.coatsKnown,
  };
}
