import type { Point } from '../../content/geometry.ts';
import type { CueKind } from '../../protocol/events.ts';
import { studOf } from '../sim/formulas/herd.ts';
import type { World } from '../sim/state/world.ts';
import { placeOf } from './herd/habits.ts';
import { herdPlaces } from './herd/places.ts';
import { type Reaction, show } from './responses.ts';

type Finder = (world: World, cue: number) => Point | undefined;

const atGate: Finder = (world) => herdPlaces(world).gate;
const atNest: Finder = (world, cue) => herdPlaces(world).nests[world.cues.detail[cue]];
const atStud: Finder = (world, cue) => {
  const stud = studOf(world, world.cues.value[cue]);
  return stud && placeOf(world, stud, world.tick);
};

/** The rules do not know where the herd stands, so its cues are moved there. */
const showsAt =
  (name: 'fondness' | 'newcomer', find: Finder): Reaction =>
  (world, memory, cue) => {
    const place = find(world, cue);
    const effect = place && show(world, memory, name, cue);
    if (effect) Object.assign(effect, { x: place.x, y: place.y, detail: find === atStud ? effect.detail : 0 });
  };

export const HERD_REACTIONS = {
  wildArrives: [showsAt('newcomer', atGate)],
  studJoins: [showsAt('newcomer', atStud), showsAt('fondness', atStud)],
  studPetted: [showsAt('fondness', atStud)],
  studsPaired: [showsAt('fondness', atNest)],
  clutchLaid: [showsAt('newcomer', atNest)],
} satisfies Partial<Record<CueKind, Reaction[]>>;
