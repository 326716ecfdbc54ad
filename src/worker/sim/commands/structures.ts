import type { Point } from '../../../content/geometry.ts';
import { faultOfPlot, plotFor } from '../../../content/maps/placement.ts';
import type { BuildableKind } from '../../../content/structures.ts';
import { isBuilt, STRUCTURES } from '../../../content/structures.ts';
import { CUE } from '../../../protocol/events.ts';
import { cueAt } from '../effects/events.ts';
import { deposit, purchase } from '../effects/purse.ts';
import { count } from '../effects/statistics.ts';
import { addStructure, crewTowers } from '../effects/structures.ts';
import { lotOf, refusalOf } from '../formulas/lots.ts';
import { builtKindOf, builtRow, plotOf, salePrice, specOf, takesLevels } from '../formulas/structures.ts';
import { structureWare, upgradeWare } from '../formulas/wares.ts';
import { place } from '../maths/geometry.ts';
import { removeRow, rowOf, rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import type { Handler } from './handler.ts';

function hasRoom(world: World, kind: BuildableKind, at: Point, moving = -1): boolean {
  const others = rowsOf(world.structures)
    .filter((row) => row !== moving)
    .map((row) => plotOf(world, row));
  return faultOfPlot(world.field, world.run.penLevel, kind, at, others) === null;
}

export const build: Handler<'build'> = (world, { kind, at, more = [], price }) => {
  const { structures, field, run } = world;
  const { radius, role } = STRUCTURES[kind];
  const plots = [at, ...more].map((place) => ({ ...plotFor(field, kind, place), radius }));
  const fits = (plot: Point, index: number) =>
    hasRoom(world, kind, plot) && !faultOfPlot(field, run.penLevel, kind, plot, plots.slice(0, index));
  if (!plots.every(fits)) return 'badGround';
  if (structures.count + plots.length > structures.id.length) return 'tooManyStructures';
  const ware = structureWare(world, kind);
  if (!refusalOf(world, ware) && lotOf(world, ware, plots.length).count < plots.length)
    return ware.limit < plots.length ? ware.soldOut : ware.currency;
  return purchase(world, ware, { count: plots.length, price }, () => {
    for (const plot of plots) cueAt(world, CUE.built, structures, addStructure(world, kind, plot, 1));
    count(world, 'built', plots.length);
    if (role !== 'tower') return;
    count(world, 'towersBuilt', plots.length);
    crewTowers(world);
  });
};

export const upgrade: Handler<'upgrade'> = (world, { id, price }) => {
  const { structures } = world;
  const row = rowOf(structures, id);
  if (row < 0 || !takesLevels(specOf(world, row))) return 'gone';
  return purchase(world, upgradeWare(world, row), { price }, () => {
    if (++structures.level[row] === 1) count(world, 'outpostsRestored');
    if (isBuilt(specOf(world, row))) structures.health[row] = 1;
    cueAt(world, CUE.built, structures, row);
  });
};

export const relocate: Handler<'relocate'> = (world, { id, to }) => {
  const row = builtRow(world, id);
  if (row < 0) return 'gone';
  const kind = builtKindOf(world, row);
  if (!hasRoom(world, kind, to, row)) return 'badGround';
  const { x, y } = plotFor(world.field, kind, to);
  place(world.structures, row, x, y);
  cueAt(world, CUE.built, world.structures, row);
  return null;
};

export const sell: Handler<'sell'> = (world, { id }) => {
  const row = builtRow(world, id);
  if (row < 0) return 'gone';
  const { currency, amount } = salePrice(world, row);
  if (currency !== 'genes') deposit(world, currency, amount);
  cueAt(world, CUE.structureGone, world.structures, row);
  removeRow(world.structures, row);
  return null;
};
