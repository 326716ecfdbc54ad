// Questions about the herd that the field and the pen's close-up both ask.

import { breedName, breedOf } from '../content/breeds.ts';
import { HERD_PICK_IDS } from '../content/entities.ts';
import { type Genome, rankOf } from '../content/genomes.ts';
import type { Stud } from '../content/herd.ts';
import type { CommandOf } from '../protocol/commands.ts';
import type { HerdView } from '../protocol/herd.ts';
import type { View } from '../protocol/view.ts';
import { hasBanners, squadName } from './banners.ts';

export const hasHerd = ({ herd, statistics }: View): boolean => statistics.run.wildsMet > 0 || herd.studs.length > 0;

export const studById = ({ studs }: HerdView, id: number | null | undefined): Stud | undefined =>
  studs.find((stud) => stud.id === id);

export const studOfPick = (herd: HerdView, pickId: number | undefined): Stud | undefined =>
  herd.studs.find(({ id }) => HERD_PICK_IDS.stud + id === pickId);

export const studTitle = ({ name, genome }: Stud): string => `${name} the ${breedName(genome)}`;

export const squadTitle = ({ army }: View, squad: number): string => (hasBanners(army) ? squadName(squad) : 'army');

export const namesOf = (herd: HerdView, ids: readonly number[]): string =>
  ids.map((id) => studById(herd, id)?.name).join(' and ');

/** A pair takes a nest that one of them is on, or else an empty one, or else the one that will lay soonest. */
export function pairing({ nests }: HerdView, studs: number[], nest?: number): CommandOf<'pair'> {
  const claims = nests.map(
    ({ pair, warmth }) => warmth + (pair.some((id) => studs.includes(id)) ? 20 : pair.length === 0 ? 10 : 0),
  );
  return { type: 'pair', nest: nest ?? claims.indexOf(Math.max(...claims)), studs };
}

/** What keeping one would add to the herd book. */
export function newsOf({ book }: HerdView, genome: Genome): 'breed' | 'rank' | null {
  const breed = breedOf(genome);
  if (!breed || book[breed] >= rankOf(genome)) return null;
  return book[breed] === 0 ? 'breed' : 'rank';
}
