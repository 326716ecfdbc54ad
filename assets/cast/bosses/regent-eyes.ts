import { ellipse, fill, glow, type Hex, lighten, type Pen, part, place, radial } from '../../kit/index.ts';
import { byAct, type Pose } from '../foes/foe.ts';

export type EyeSeat = readonly [x: number, y: number, radius: number];

/** Whatever body he wears, he is known by his three unequal eyes. */
export function regentEyes(pen: Pen, pose: Pose, seats: readonly EyeSeat[], iris: Hex, lids: Hex, edge: Hex): void {
  const lid = byAct(pose, -2.5, -7, -1);
  for (const [x, y, radius] of seats) {
    place(pen, { x, y, scale: radius / 10 }, () => {
      part(pen, ellipse(0, 0, 10), iris, {
        outline: edge,
        depth: 0,
        weight: 0.7,
        paint: radial(pen, 0, 0, 10, lighten(iris, 0.85), iris),
        inside() {
          fill(pen, ellipse(pose.swing * 2, 1, 2, 7.5), edge);
          fill(pen, `M-10 -11H10V${lid - 3.5}L0 ${lid}L-10 ${lid - 3.5}Z`, lids);
        },
      });
      glow(pen, 0, 0, 20, iris, 0.3);
    });
  }
}
