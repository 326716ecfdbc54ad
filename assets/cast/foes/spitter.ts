import { ellipse, ember, fill, glow, type Pen, part, place, star } from '../../kit/index.ts';
import { byAct, eyes, type Foe, glare, HIDE, type Pose } from './foe.ts';

const SPORE = '#c8f030';
const WARTS = [
  [-26, -74, 8],
  [6, -88, 6],
  [26, -70, 7],
  [-2, -68, 4],
] as const;

function stalk(pen: Pen, pose: Pose): void {
  const [left, right] = [-1, 1].map((side) => 1 - Math.max(0, pose.rise * side) * 9);
  const stride = pose.swing * 6;
  const roots = `L${38 + stride} ${right}L18 -2L${8 - stride} ${left}L-4 -2L${-16 + stride} ${right}L-22 -2L${-38 - stride} ${left}`;
  part(pen, `M-20 -62H20L${byAct(pose, 23, 32, 19)} -22${roots}L${byAct(pose, -25, -34, -20)} -24Z`, '#b4a298', {
    ...HIDE,
    depth: 7,
    inside: () => fill(pen, 'M-30 -64H30V-36L0 -32L-30 -38Z', '#2a1430', 0.8),
  });
}

function snout(pen: Pen, pose: Pose): void {
  place(pen, { x: 8, y: -25, scaleX: byAct(pose, 1, 0.72, 1.25), scaleY: byAct(pose, 1, 1.15, 1.1) }, () => {
    part(pen, 'M0 -6L32 -9L46 -17L48 11L32 3L0 7Z', '#a08a80', { ...HIDE, depth: 3 });
    part(pen, ellipse(47, -3, 5, 13), '#2a1430', { ...HIDE, depth: 0 });
    ember(pen, 48, -3, byAct(pose, 3.5, 7, 5), SPORE);
  });
}

export const spitter: Foe = {
  size: 30,
  draw(pen, pose) {
    place(pen, { angle: byAct(pose, pose.rise * -0.05, -0.12, 0.08), scaleY: byAct(pose, 1, 0.9, 1.04) }, () => {
      stalk(pen, pose);
      snout(pen, pose);
      place(pen, { x: 2 }, () => eyes(pen, 11, -42, 0.85 * glare(pose), '#d8ff40'));
      place(
        pen,
        {
          x: byAct(pose, 0, 0, 4),
          angle: byAct(pose, pose.swing * 0.05, 0, -0.16),
          scaleX: byAct(pose, 1, 1.14, 0.94),
        },
        () =>
          part(
            pen,
            'M-56 -54L-40 -82L-14 -100L-16 -114L10 -104L38 -84L56 -56L40 -51L32 -56L18 -52L0 -57L-18 -52L-30 -56L-42 -49Z',
            '#9c2858',
            {
              ...HIDE,
              depth: 7,
              over() {
                for (const [x, y, radius] of WARTS) {
                  glow(pen, x, y, radius * 2, SPORE, byAct(pose, 0.3, 0.8, 0.4));
                  fill(pen, star(x, y, radius, 3, 0.92, x), '#d4e868');
                }
              },
            },
          ),
      );
    });
  },
};
