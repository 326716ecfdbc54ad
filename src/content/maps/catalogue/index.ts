import { recordOf } from '../../catalogue.ts';
import type { Field } from '../field.ts';
import { fieldOf } from '../field.ts';
import type { MapId, MapSpec, Sign, Site } from '../spec.ts';
import { holdsAt, MAP_IDS } from '../spec.ts';
import { benchmarkMap } from './benchmark.ts';
import { DROVERS } from './drovers.ts';
import { EBBING_FORDS } from './ebbing-fords.ts';
import { FLOODPLAIN } from './floodplain.ts';
import { LAST_SPANS } from './last-spans.ts';
import { MILLBROOK } from './millbrook.ts';
import { ROOTCOIL } from './rootcoil.ts';
import { TWO_LANTERNS } from './two-lanterns.ts';
import { WANDERING_GATES } from './wandering-gates.ts';
import { WITCH_RING } from './witch-ring.ts';

export const MAPS: Record<MapId, MapSpec> = {
  millbrook: MILLBROOK,
  drovers: DROVERS,
  witchRing: WITCH_RING,
  rootcoil: ROOTCOIL,
  ebbingFords: EBBING_FORDS,
  twoLanterns: TWO_LANTERNS,
  wanderingGates: WANDERING_GATES,
  lastSpans: LAST_SPANS,
  benchmark: benchmarkMap(100, 80),
  horde: FLOODPLAIN,
};

/** Those that a run can be played on. */
export const PLAYED_MAPS = MAP_IDS.filter((id) => MAPS[id].director.type === 'waves');

/** The page has only a run's site, where the rules have its map too. */
export const fieldAt = (site: Site): Field => fieldOf(MAPS[site.map], site);

const UNSCALED = recordOf(MAP_IDS, (id): MapSpec => (MAPS[id].scale ? { ...MAPS[id], scale: 1 } : MAPS[id]));

/** An enlarged map is painted at its own size and then stretched, so that its trees grow with it. */
export const paintedFieldAt = (site: Site): Field => fieldOf(UNSCALED[site.map], site);

export const signsAt = (site: Site): Sign[] => MAPS[site.map].signs?.filter(({ when }) => holdsAt(site, when)) ?? [];

/** Behind the title: the player's own map, on a day when no wave comes. */
export const titleMap = (map: MapSpec): MapSpec => ({ ...map, director: { type: 'peace' } });
