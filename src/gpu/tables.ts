import { actRows } from './acts.ts';
import { jellyRows } from './jelly.ts';
import { motionRows } from './motions.ts';
import { shapeRows } from './shapes.ts';

const [motions, acts, shapes, jellies] = [motionRows(), actRows(), shapeRows(), jellyRows()];

/** Motions, acts, shape styles and jellies' colours as rows of four floats, in one uniform block. */
export const TABLES = new Float32Array([...motions, ...acts, ...shapes, ...jellies]);
export const TABLE_LAYOUT = {
  MOTIONS_AT: 0,
  ACTS_AT: motions.length / 4,
  SHAPES_AT: (motions.length + acts.length) / 4,
  JELLIES_AT: (motions.length + acts.length + shapes.length) / 4,
  TABLE_ROWS: TABLES.length / 4,
};
