// How the Foreman and the bots choose among wild slimes, babies and pairs. Each brings its own idea of a good herd.

import type { Genome } from '../../../content/genomes.ts';
import type { Stud } from '../../../content/herd.ts';
import { outcomesOf } from '../../../content/inheritance.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { World } from '../state/world.ts';
import { luckOf, openNests, studRoom, wildGenomes } from './herd.ts';

/** The worth of a herd with these genomes. */
export type Judge = (genomes: readonly Genome[]) => number;
export type HerdOrder = Extract<Command, { type: 'adopt' | 'keep' | 'pair' }>;

const genomesOf = (studs: readonly Stud[]): Genome[] => studs.map(({ genome }) => genome);

export const bestOf = <Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined =>
  items
    .map((item) => ({ item, worth: worth(item) }))
    .sort((a, b) => b.worth - a.worth)
    .at(0)?.item;

/** Which of those on offer to keep, if any makes the herd better, and which of the `spare` makes room for it. */
export function choose(
  world: World,
  offered: readonly Genome[],
  judge: Judge,
  spare: readonly Stud[],
): { pick: number | null; replace?: number } {
  const { studs } = world.run.herd;
  const leaving = studs.length < studRoom(world) ? [undefined] : spare.map(({ id }) => id);
  const options = offered.flatMap((genome, pick) =>
    leaving.map((replace) => ({
      pick,
      replace,
      worth: judge([...genomesOf(studs.filter(({ id }) => id !== replace)), genome]),
    })),
  );
  const best = bestOf(options, ({ worth }) => worth);
  return best && best.worth > judge(genomesOf(studs)) ? best : { pick: null };
}

/** The most promising pairs, one to a nest. */
function matches(world: World, judge: Judge): number[][] {
  const { studs } = world.run.herd;
  const herd = genomesOf(studs);
  const [now, { rise }] = [judge(herd), luckOf(world)];
  const promise = (mother: Stud, father: Stud) =>
    outcomesOf(mother.genome, father.genome, rise).reduce(
      (sum, { genome, chance }) => sum + chance * (judge([...herd, genome]) - now),
      0,
    );
  const couples = studs
    .flatMap((mother, at) =>
      studs.slice(at + 1).map((father) => ({ ids: [mother.id, father.id], promise: promise(mother, father) })),
    )
    .sort((a, b) => b.promise - a.promise);
  const chosen: number[][] = [];
  for (const { ids } of couples) if (!chosen.flat().some((id) => ids.includes(id))) chosen.push(ids);
  return chosen.slice(0, openNests(world).length);
}

/** Sees to a wild slime or a clutch that waits. Only the `spare` may be let go. */
export function nextChoice(world: World, judge: Judge, spare: readonly Stud[]): HerdOrder | null {
  const wild = wildGenomes(world);
  if (wild.length > 0) {
    const { pick, replace } = choose(world, wild, judge, spare);
    return { type: 'adopt', choice: pick, ...(replace && { replace }) };
  }
  for (const [nest, { clutch }] of openNests(world).entries()) {
    if (!clutch) continue;
    const { pick, replace } = choose(
      world,
      clutch.babies.map(({ genome }) => genome),
      judge,
      spare,
    );
    return { type: 'keep', nest, baby: pick, ...(replace && { replace }) };
  }
  return null;
}

export function nextPairing(world: World, judge: Judge): HerdOrder | null {
  const nests = openNests(world);
  const wanted = matches(world, judge);
  const holds = (pair: number[], ids: number[]) => ids.every((id) => pair.includes(id));
  const studs = wanted.find((ids) => !nests.some(({ pair }) => holds(pair, ids)));
  const nest = nests.findIndex(({ pair }) => !wanted.some((ids) => holds(pair, ids)));
  return studs ? { type: 'pair', nest, studs } : null;
}
