import { ENEMY_SPECS } from '../../../content/enemies.ts';
import type { EnemySpec } from '../../../content/enemy-spec.ts';
import { ACT, MOTION } from '../../../protocol/frame/index.ts';

/** Slimes meet enemies from below and outnumber them, so a true sort would bury every enemy in a fight. */
export const ENEMY_FORWARD = 22;
/** Of an enemy with the Flying trait. */
export const FLIGHT_HEIGHT = 22;

/** What grows from a tall enemy's back is seated this far below its top, to stand clear of it. */
const BACK_BELOW_TOP = 14;

function torsoOf({ look, radius }: EnemySpec) {
  const [x, y, halfWidth] = look.torso ?? [0, -0.55 * look.height, 0.8 * radius];
  return { x, y, halfWidth, backY: Math.min(y, BACK_BELOW_TOP - look.height) };
}

/** By kind, each enemy's look in the frame's own numbers. A flier's wings beat even when it hangs still. */
export const ENEMY_ANIMATIONS = ENEMY_SPECS.map(({ look, flies = false }, kind) => ({
  ...look,
  gait: MOTION[look.gait],
  death: ACT[look.death],
  torso: torsoOf(ENEMY_SPECS[kind]),
  flies,
}));
