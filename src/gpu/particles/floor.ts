import { grown, within } from '../../content/geometry.ts';
import { cellX, cellY } from '../../content/maps/cells.ts';
import type { Field } from '../../content/maps/field.ts';
import { TERRAIN_KINDS, type Terrain } from '../../content/maps/terrain.ts';
import { FLOOR } from './step.ts';

const { water, lava, nothing, wall } = FLOOR;
const FLOORS: Partial<Record<Terrain, number>> = {
  water,
  ford: water,
  bog: water,
  lava,
  chasm: nothing,
  thicket: wall,
  roots: wall,
};

/** The rules' cells, as particles meet them. */
export const floorOf = ({ cells, clearing }: Field): Uint32Array<ArrayBuffer> =>
  Uint32Array.from(cells.terrain, (terrain, cell) =>
    within(grown(clearing, cells.size), cellX(cells, cell), cellY(cells, cell))
      ? (FLOORS[TERRAIN_KINDS[terrain]] ?? FLOOR.solid)
      : nothing,
  );
