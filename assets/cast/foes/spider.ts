import { ember, fill, glow, mirrored, part, place, type Sprout, thorn } from '../../kit/index.ts';
import { byAct, eyes, type Foe, glare, HIDE } from './foe.ts';
import { spiderFangs, spiderLegs } from './spider-limbs.ts';

const CHITIN = '#74549a';
const SPINES: Sprout[] = [
  [-20, -76, 6, 15, -0.6],
  [0, -84, 6, 15, 0],
  [20, -76, 6, 15, 0.6],
];

export const spider: Foe = {
  size: 27,
  draw(pen, pose) {
    spiderLegs(pen, pose, CHITIN, 1.1);
    place(pen, { y: byAct(pose, -Math.abs(pose.rise) * 3, 2, -8), angle: pose.swing * 0.05 }, () => {
      for (const spine of SPINES) thorn(pen, spine, '#3c2858', HIDE);
      part(pen, 'M0 -88L26 -78L37 -54L26 -30H-26L-37 -54L-26 -78Z', CHITIN, {
        ...HIDE,
        depth: 7,
        inside: () => fill(pen, 'M0 -88L-26 -78L-37 -54L-16 -62Z', '#fff', 0.13),
        over() {
          glow(pen, 0, -63, 24, '#ff3cb4', 0.5);
          fill(pen, 'M0 -79L9 -68L3 -63L8 -55L0 -48L-8 -55L-3 -63L-9 -68Z', '#ff6ad0');
        },
      });
    });
    place(pen, { x: 2, y: byAct(pose, 0, -14, 10), scale: byAct(pose, 1, 1, 1.15) }, () => {
      spiderFangs(pen, pose, 1);
      part(pen, 'M0 -48L21 -43L28 -26L16 -11H-16L-28 -26L-21 -43Z', '#34224e', { ...HIDE, light: '#b090e0' });
      eyes(pen, 12, -26, 1.12 * glare(pose), '#ff4058');
      mirrored(pen, () => ember(pen, 6, -39, 2.3, '#ff4058'));
    });
  },
};
