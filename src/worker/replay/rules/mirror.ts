// A world under older rules, copied into one of today's for the scene to draw. Today's rules never step the copy.

import { ABILITY_IDS } from '../../../content/abilities.ts';
import { CUE_KINDS } from '../../../protocol/events.ts';
import { checkSave } from '../../save/index.ts';
import { LEGEND } from '../../save/schema/legend.ts';
import { restoreWorld } from '../../sim/create.ts';
import { cue } from '../../sim/effects/events.ts';
import { refresh, settle } from '../../sim/effects/settle.ts';
import { restoreBodies } from '../../sim/state/snapshot.ts';
import type { World } from '../../sim/state/world.ts';

/** Brings `mirror` up to date, or makes the first. The wave's plan is no part of a save, and may since have changed. */
export function mirrorState(
  mirror: World | null,
  data: unknown,
  saveVersion: number,
  { lanes, weather, boss, spawns }: Pick<World['plan'], 'lanes' | 'weather' | 'boss' | 'spawns'>,
): World {
  const checked = checkSave(data, saveVersion, 'show');
  if (!checked.ok) {
    // A number has gone wrong in play, so the picture stands still.
    if (mirror) return mirror;
    throw new Error(checked.reason);
  }
  const { tick, profile, run, bodies } = checked.snapshot;
  const world = mirror ?? restoreWorld(checked.snapshot);
  Object.assign(world, { tick, profile });
  // The scene forgets its effects when the run is another object.
  Object.assign(world.run, run);
  restoreBodies(world, bodies);
  refresh(world);
  world.plan = { ...world.plan, lanes, weather, boss, spawns, themes: [], combinations: [], archived: true };
  settle(world);
  return world;
}

const LISTS = { ...LEGEND, abilities: ABILITY_IDS };
type ListName = keyof typeof LISTS;

/** What the numbers in an older version's cues stand for. */
export interface CueNames {
  kinds: readonly string[];
  lists: Partial<Record<ListName, readonly string[]>>;
  /** For each list, the cues whose `detail` is an index into it. */
  details: Partial<Record<ListName, readonly string[]>>;
}

type OldCues = { count: number } & Record<
  'kind' | 'id' | 'detail' | 'value' | 'x' | 'y' | 'toX' | 'toY',
  { readonly [at: number]: number }
>;

const placeOf = (name: string | undefined, today: readonly string[]): number => today.indexOf(name ?? '');

/** Adds older cues to the world's, by name. One that names something unknown today is left out. */
export function copyCues(world: World, old: OldCues, { kinds, lists, details }: CueNames): void {
  const detailed = Object.keys(details) as ListName[];
  for (let at = 0; at < old.count; at++) {
    const name = kinds[old.kind[at]];
    const kind = placeOf(name, CUE_KINDS);
    const list = detailed.find((candidate) => details[candidate]?.includes(name));
    const detail = list ? placeOf(lists[list]?.[old.detail[at]], LISTS[list]) : old.detail[at];
    if (kind < 0 || detail < 0) continue;
    cue(world, kind, old.x[at], old.y[at], old.id[at], detail, old.value[at], old.toX[at], old.toY[at]);
  }
}
