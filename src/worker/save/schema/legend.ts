// The state holds kinds by their place in a list. A save names each list's members, so that the lists may change.

import * as v from 'valibot';
import { BIOMES } from '../../../content/biomes.ts';
import { HAZARD_KINDS } from '../../../content/bosses.ts';
import { ENEMY_KINDS } from '../../../content/enemies.ts';
import { PICKUP_KINDS } from '../../../content/pickups.ts';
import { SLIME_KINDS } from '../../../content/slimes.ts';
import { ZONE_KINDS } from '../../../content/stats.ts';
import { STRUCTURE_KINDS } from '../../../content/structures.ts';
import { SYNERGY_IDS } from '../../../content/synergies.ts';
import { PASTIMES, SHOT_KINDS, STANCES, type TableName } from '../../sim/state/bodies.ts';
import { isTree, type Tree, updateAt } from './tree.ts';

/** Today's lists. Neither a list's key nor a member may be renamed without a migration. */
export const LEGEND = {
  slimes: SLIME_KINDS,
  enemies: ENEMY_KINDS,
  shots: SHOT_KINDS,
  pickups: PICKUP_KINDS,
  structures: STRUCTURE_KINDS,
  hazards: HAZARD_KINDS,
  zones: ZONE_KINDS,
  /** Every map's lanes go by their places, the first three under Millbrook's names. */
  lanes: ['west', 'middle', 'east', 'fourth', 'fifth', 'sixth'],
  pastimes: PASTIMES,
  stances: STANCES,
  synergies: ['none', ...SYNERGY_IDS],
  biomes: BIOMES.map(({ id }) => id),
  damageSources: [...SLIME_KINDS, 'other'],
} satisfies Record<string, readonly string[]>;

export type ListName = keyof typeof LEGEND;

/** Columns that hold an index, and into what. The schema takes their ranges from here too. */
export const INDEX_COLUMNS: Record<TableName, { kind: ListName } & Record<string, ListName>> = {
  slimes: { kind: 'slimes', pastime: 'pastimes', zone: 'zones', synergy: 'synergies' },
  enemies: { kind: 'enemies', lane: 'lanes', lastBlow: 'shots', stance: 'stances' },
  shots: { kind: 'shots' },
  pickups: { kind: 'pickups' },
  structures: { kind: 'structures' },
  hazards: { kind: 'hazards' },
};

/** Fields of a run that hold an index. `*` stands for each item of a list. */
export const INDEX_FIELDS: Record<string, ListName> = { biome: 'biomes' };

/** Lists in a run that hold a number for each member of another. */
export const PARALLEL_LISTS: Record<string, ListName> = {
  damageDealt: 'shots',
  'chronicle.*.army': 'slimes',
  'chronicle.*.damage': 'damageSources',
};

const LegendSchema = v.record(v.string(), v.pipe(v.array(v.string()), v.maxLength(256)));

/** Today's index for each of the older ones, or -1 for a name that has gone. */
const placesToday = (names: readonly string[], today: readonly string[]): number[] =>
  names.map((name) => today.indexOf(name));

/** For each list that has changed since the save was made. */
type Moves = Partial<Record<ListName, number[]>>;

const moved = (index: unknown, places: number[]): unknown =>
  typeof index === 'number' ? (places[index] ?? -1) : index;

function renumberColumns(table: unknown, lists: Record<string, ListName>, moves: Moves): void {
  if (!isTree(table) || !isTree(table.columns) || !Array.isArray(table.rows)) return;
  const { rows, columns } = table;
  for (const [name, list] of Object.entries(lists)) {
    const places = moves[list];
    // A column of zeros is left out of a save, and its zeros may now be something else.
    const column = columns[name] ?? [];
    if (!places || !Array.isArray(column)) continue;
    const renumbered = rows.map((generation, row) => (generation === 0 ? 0 : moved(column[row] ?? 0, places)));
    if (renumbered.some((index) => index !== 0)) columns[name] = renumbered;
    else delete columns[name];
  }
}

function renumber({ run, bodies }: Tree, moves: Moves): void {
  for (const [table, lists] of Object.entries(INDEX_COLUMNS)) {
    if (isTree(bodies)) renumberColumns(bodies[table], lists, moves);
  }
  for (const [path, list] of Object.entries(INDEX_FIELDS)) {
    const places = moves[list];
    if (places) updateAt(run, path, (index) => moved(index, places));
  }
  for (const [path, list] of Object.entries(PARALLEL_LISTS)) {
    const places = moves[list];
    if (!places) continue;
    const from = LEGEND[list].map((_, place) => places.indexOf(place));
    updateAt(run, path, (numbers) => (Array.isArray(numbers) ? from.map((at) => numbers[at] ?? 0) : numbers));
  }
}

/**
 * Takes the legend out of a save's unchecked data, and renumbers the rest in place by today's lists. A name that has
 * gone leaves -1, for the schema to mend and report. Throws if there is no legend.
 */
export function applyLegend({ legend, ...state }: Tree): Tree {
  const moves: Moves = {};
  const saved = v.parse(LegendSchema, legend);
  for (const list of Object.keys(LEGEND) as ListName[]) {
    const places = placesToday(saved[list] ?? LEGEND[list], LEGEND[list]);
    if (places.length !== LEGEND[list].length || places.some((place, at) => place !== at)) moves[list] = places;
  }
  renumber(state, moves);
  if (isTree(state.checkpoint)) renumber(state.checkpoint, moves);
  return state;
}
