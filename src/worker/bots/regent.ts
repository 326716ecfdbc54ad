import { apart } from '../../content/geometry.ts';
import type { Command } from '../../protocol/commands.ts';
import { bannersOpen, standingSquads } from '../sim/formulas/squads.ts';
import type { World } from '../sim/state/world.ts';

export const hasRefuges = ({ run }: World): boolean => (run.boss?.arena?.refuges.length ?? 0) > 0;

/** Puts a squad on each of the Regent's islands, or all of them in the lamplight. */
export function seekRefuge(world: World): Command | null {
  const { banners, boss } = world.run;
  const refuges = boss?.arena?.refuges ?? [];
  const standing = standingSquads(world);
  const astray = standing.findIndex((squad, at) => {
    const banner = banners[squad];
    return !banner || apart(banner, refuges[at % refuges.length]) > 0;
  });
  if (astray >= 0) return { type: 'flag', to: refuges[astray % refuges.length], squad: standing[astray] };
  const spare = banners.indexOf(null);
  return standing.length < refuges.length && spare >= 0 && spare < bannersOpen(world)
    ? { type: 'flag', to: refuges[standing.length], squad: spare }
    : null;
}
