import type { Origin } from '../../protocol/engine.ts';
import { worldOfSave } from '../save/index.ts';
import { createWorld } from '../sim/create.ts';
import { createProfile } from '../sim/state/profile.ts';
import type { World } from '../sim/state/world.ts';

/** What a title screen can stand in front of. Any other origin's code is fetched later. */
type RanchOrigin = Extract<Origin, { type: 'new' | 'save' }>;

export const isRanch = (origin: Origin): origin is RanchOrigin => origin.type === 'new' || origin.type === 'save';

export const openRanch = (origin: RanchOrigin): World =>
  origin.type === 'save' ? worldOfSave(origin.text) : createWorld(origin.seed, createProfile(), origin.map);
