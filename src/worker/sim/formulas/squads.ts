import { BANNERS_BY_STAGE } from '../../../content/banners.ts';
import { isPenOnly } from '../../../content/slimes.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { rulesOf } from './challenges.ts';

export const bannersOpen = ({ profile, run }: World): number =>
  rulesOf({ profile }).oneSquad ? 1 : BANNERS_BY_STAGE[run.site.stage];

/** The first squad stands with or without its banner. */
export const isStanding = ({ run }: World, squad: number): boolean => squad === 0 || run.banners[squad] !== null;

export const standingSquads = (world: World): number[] =>
  [...world.run.banners.keys()].filter((squad) => isStanding(world, squad));

/** The fighters that have no post of their own: of one squad, or of all. */
export const squadRows = ({ slimes }: World, squad?: number): number[] =>
  rowsOf(slimes).filter(
    (row) =>
      slimes.posted[row] === 0 && !isPenOnly(slimes.kind[row]) && slimes.banner[row] === (squad ?? slimes.banner[row]),
  );

export function smallestSquad(world: World): number {
  const squads = standingSquads(world);
  if (squads.length === 1) return 0;
  const sizes = squads.map((squad) => squadRows(world, squad).length);
  return squads[sizes.indexOf(Math.min(...sizes))];
}
