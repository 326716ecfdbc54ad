import { BOSS_FRAMES } from '../../../src/content/sprites/cast.ts';
import type { WorldBossKind } from '../../../src/content/world-bosses.ts';
import type { Drawing } from '../../kit/index.ts';
import { type Foe, foeFrame } from '../foes/foe.ts';
import { elderOak, OAK_PROPS } from './elder-oak.ts';
import { mireToad, TOAD_PROPS } from './mire-toad.ts';
import { nightStag, STAG_PROPS } from './night-stag.ts';
import { REAPER_PROPS, reaper } from './reaper.ts';

const EXTRAS: Record<WorldBossKind, { second: Foe; props: Record<string, Drawing> }> = {
  elderOak: { second: elderOak(true), props: OAK_PROPS },
  reaper: { second: reaper(true), props: REAPER_PROPS },
  mireToad: { second: mireToad(true), props: TOAD_PROPS },
  nightStag: { second: nightStag(true), props: STAG_PROPS },
};

/** The body of each one's second phase, and what it throws or leaves about. */
export const WORLD_BOSS_DRAWINGS: Record<string, Drawing> = Object.fromEntries(
  Object.entries(EXTRAS).flatMap(([kind, { second, props }]) => [
    ...BOSS_FRAMES.map((frame) => [`${kind}.second.${frame}`, foeFrame(second, frame)]),
    ...Object.entries(props).map(([name, drawing]) => [`${kind}.${name}`, drawing]),
  ]),
);
