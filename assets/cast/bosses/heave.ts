import type { Placement } from '../../kit/index.ts';
import { byAct, type Pose } from '../foes/foe.ts';

/** A boss's bulk: it rolls as it walks, draws itself up to wind up, and comes down flat on the blow. */
export function heave(pose: Pose): Placement {
  const stretch = byAct(pose, 1 + pose.swing * 0.015, 1.07, 0.9);
  return { scaleY: stretch, scaleX: stretch ** -0.6, angle: pose.swing * 0.018 };
}
