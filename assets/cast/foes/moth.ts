import { ember, glow, leaf, line, mirrored, type Pen, part, place, star, tube } from '../../kit/index.ts';
import { byAct, eyes, type Foe, glare, HIDE } from './foe.ts';

const FOREWING_EDGE = 'L34 -38L66 -42L58 -22L62 -8L44 10';

/** The right-hand pair, hinged at the origin. */
function wings(pen: Pen, shine: number): void {
  part(pen, 'M4 6L38 10L44 28L28 36L24 52L12 30Z', '#1f7458', {
    ...HIDE,
    over: () => ember(pen, 27, 22, 3.5, '#a8ffb8'),
  });
  part(pen, `M5 -8${FOREWING_EDGE}L6 8Z`, '#2a9464', {
    ...HIDE,
    inside() {
      line(pen, `M34 -38${FOREWING_EDGE}`, '#123e38', 11);
      line(pen, 'M6 0L30 -30M6 2L44 4', '#123e38', 1.3);
    },
    over() {
      glow(pen, 36, -14, 22 * shine, '#60ff90', 0.6);
      line(pen, 'M36 -22V-6M28 -14H44', '#dcffd8', 5.5);
    },
  });
}

export const moth: Foe = {
  size: 28,
  draw(pen, pose) {
    const beat = byAct(pose, pose.rise * 0.34 + pose.swing * 0.08, -0.5, 0.12);
    const spread = byAct(pose, 0.86 + pose.swing * 0.16, 0.7, 1.16);
    place(pen, { y: -beat * 12 - 6 }, () => {
      mirrored(pen, () => {
        place(pen, { y: -58, scaleX: spread }, () =>
          place(pen, { angle: beat }, () => wings(pen, byAct(pose, 1, 1.4, 2.2))),
        );
        tube(pen, 'M4 -80Q6 -98 18 -104', '#9adca8', 2);
        leaf(pen, 12, -99, 16, 0.9 + beat, '#b4f0b0');
      });
      part(pen, 'M-10 -58H10L9 -36L0 -20L-9 -36Z', '#26403c', {
        ...HIDE,
        depth: 2,
        inside: () => line(pen, 'M-10 -44H10M-10 -35H10', '#6cd08c', 2.5),
      });
      part(pen, star(0, -60, 18, 8, 0.68), '#c4e8bc', { ...HIDE, depth: 3 });
      part(pen, 'M0 -88L15 -81L15 -69L0 -60L-15 -69L-15 -81Z', '#1e3434', { ...HIDE, depth: 2 });
      eyes(pen, 7.5, -74, 0.66 * glare(pose), '#b4ff50');
    });
  },
};
