import { refuse } from '../../../protocol/saves.ts';
import { unseal } from '../../save/envelope.ts';
import { V1_LEGEND } from '../../save/migrations/to-v2/legend.ts';
import type { World } from '../../sim/state/world.ts';
import type * as V1 from '../archive/v1.min.js';
import type { Game, Rules } from './game.ts';
import { type CueNames, copyCues, mirrorState } from './mirror.ts';

/** Handed in, so that it alone is loaded late: any code that it shared would be split from the worker's. */
type Archive = typeof V1;

const SAVE_VERSION = 1;
/** Cues older than this when a frame is drawn would all burst at once. */
const STALE_TICKS = 32;

export const cueNamesOf = (archive: Archive): CueNames => ({
  kinds: archive.CUE_KINDS,
  lists: { ...V1_LEGEND, abilities: archive.ABILITY_IDS },
  // biome-ignore format: one line to a list
  details: {
    slimes: ['slimeAttacks', 'slimeHit', 'slimeDodges', 'slimeHealed', 'slimeSpawns', 'slimeLeaps', 'slimeLands', 'slimeEvolves', 'slimeRevives', 'slimeFalls', 'slimeReleased'],
    enemies: ['enemyHealed', 'enemyAttacks', 'enemyWindsUp', 'enemySpawns', 'enemyDies', 'enemyFrozen', 'mothHeals', 'marked', 'bossWarning', 'shieldBreaks'],
    shots: ['enemyHit', 'enemyCrit'],
    pickups: ['pickupSpawns', 'collected', 'pickupLost'],
    structures: ['built', 'structureHit', 'structureGone'],
    hazards: ['hazardWarns', 'hazardLands'],
    abilities: ['cast', 'abilityReady'],
  },
});

function gameOf(archive: Archive, state: V1.World): Game {
  const cueNames = cueNamesOf(archive);
  let mirror: World | null = null;
  let mirroredTick = state.tick;

  function catchUp(): World {
    const data = archive.snapshotOf({ ...state, checkpoint: null });
    const spawns = state.plan.spawns.map(({ offsetX, ...spawn }) => ({ ...spawn, aside: offsetX, trait: null }));
    mirror = mirrorState(mirror, data, SAVE_VERSION, { ...state.plan, spawns });
    copyCues(mirror, state.cues, cueNames);
    state.cues.count = 0;
    mirroredTick = state.tick;
    return mirror;
  }

  return {
    state,
    get world() {
      return mirror ?? catchUp();
    },
    catchUp,
    step() {
      if (state.tick - mirroredTick > STALE_TICKS) state.cues.count = 0;
      state.notices.length = 0;
      archive.step(state);
    },
    apply: (command) => archive.apply(state, command).ok,
    // Its openings lack the checkpoint, from which the chronicle is written. Neither changes how a wave goes.
    hash: () => archive.hashOf({ ...state, checkpoint: null, run: { ...state.run, chronicle: [] } }),
  };
}

export const version1Rules = (archive: Archive): Rules => ({
  read(opening, budget) {
    const opened = unseal('save', SAVE_VERSION, opening, budget);
    if (!opened.ok) return opened;
    const checked = archive.check(opened.data);
    if (!checked.success) return refuse('invalid', 'save');
    const snapshot = checked.output;
    return { ok: true, snapshot, play: () => gameOf(archive, archive.restoreWorld(snapshot)) };
  },
  begin: ({ type, seed }) =>
    gameOf(archive, archive.createWorld(seed, type === 'daily' ? archive.createDailyProfile() : undefined)),
});
