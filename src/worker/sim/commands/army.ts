import { RANCHERS_PER_MERGE, SLIME, SLIMES } from '../../../content/slimes.ts';
import { CUE } from '../../../protocol/events.ts';
import { mergesOf } from '../../../protocol/lots.ts';
import { cueAt } from '../effects/events.ts';
import { formUp } from '../effects/formation.ts';
import { deposit, purchase } from '../effects/purse.ts';
import { addSlime, evolveSlime, postSlime } from '../effects/roster.ts';
import { count } from '../effects/statistics.ts';
import { refundOf, rowsOfKind } from '../formulas/army.ts';
import { canHold } from '../formulas/ground.ts';
import { placesAround } from '../formulas/places.ts';
import { eatersOf, evolutionWare, recruitWare } from '../formulas/wares.ts';
import { removeRow, rowsOf } from '../state/table.ts';
import type { Handler } from './handler.ts';

export const buySlimes: Handler<'buy'> = (world, { kind, at, ...order }) => {
  if (at && !canHold(world, SLIME[kind], at.x, at.y)) return SLIMES[kind].penOnly ? 'penOnly' : 'badGround';
  return purchase(world, recruitWare(world, kind), order, (bought) => {
    const places = at ? placesAround(world, SLIME[kind], at) : [];
    for (let index = 0; index < bought; index++) {
      const place = places[index % places.length];
      const row = addSlime(world, SLIME[kind], place?.x, place?.y);
      if (place && row >= 0) postSlime(world, row, place.x, place.y);
    }
    count(world, 'slimesBought', bought);
    formUp(world);
  });
};

export const evolve: Handler<'evolve'> = (world, { to, ids, ...order }) => {
  const eaters = eatersOf(world, to, ids);
  return purchase(world, evolutionWare(world, to, eaters), order, (fed) => {
    for (const { slime } of eaters.slice(0, fed)) evolveSlime(world, slime, to);
    formUp(world);
  });
};

/** Each five Ranchers become one Warrior, where the first of them stood. */
export const merge: Handler<'merge'> = (world, { count: wanted, ids }) => {
  const { slimes, run } = world;
  if (!run.unlocks.includes('shop')) return 'locked';
  const ranchers = rowsOfKind(world, SLIME.rancher, ids);
  const merges = mergesOf(ranchers.length, wanted);
  if (merges === 0) return 'fewRanchers';
  for (let done = 0; done < merges; done++) {
    const [kept, ...others] = ranchers.slice(done * RANCHERS_PER_MERGE, (done + 1) * RANCHERS_PER_MERGE);
    for (const row of others) {
      slimes.price[kept] += slimes.price[row];
      cueAt(world, CUE.slimeReleased, slimes, row);
      removeRow(slimes, row);
    }
    slimes.kind[kept] = SLIME.warrior;
    slimes.health[kept] = 1;
    cueAt(world, CUE.slimeEvolves, slimes, kept);
  }
  count(world, 'merges', merges);
  formUp(world);
  return null;
};

export const release: Handler<'release'> = (world, { ids }) => {
  const { slimes } = world;
  const rows = rowsOf(slimes, ids);
  if (rows.length === 0) return 'gone';
  for (const row of rows) {
    deposit(world, 'tokens', refundOf(world, row));
    cueAt(world, CUE.slimeReleased, slimes, row);
    removeRow(slimes, row);
  }
  formUp(world);
  return null;
};

export const setAutoRestock: Handler<'autoRestock'> = ({ profile }, { on }) => {
  profile.autoRestock = on;
  return null;
};
