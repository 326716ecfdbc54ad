import { ember, fill, line, mirrored, part, place, type Sprout, thorn } from '../../kit/index.ts';
import { spiderEgg } from '../foes/brood-sac.ts';
import { byAct, eyes, type Foe, glare, HIDE } from '../foes/foe.ts';
import { spiderFangs, spiderLegs } from '../foes/spider-limbs.ts';

const CHITIN = '#66367e';
const VENOM = '#ff3048';
const SPINES: Sprout[] = [
  [-34, -82, 5, 17, -0.9],
  [-18, -98, 5, 17, -0.4],
  [0, -104, 5, 19, 0],
  [18, -98, 5, 17, 0.4],
  [34, -82, 5, 17, 0.9],
];
const CLUTCH = [
  [-24, -78, 9],
  [24, -78, 9],
  [0, -88, 11],
  [-12, -66, 8],
  [12, -66, 8],
  [-31, -59, 6],
  [31, -59, 6],
] as const;

export const broodMother: Foe = {
  size: 84,
  boss: true,
  draw(pen, pose) {
    spiderLegs(pen, pose, CHITIN, 0.85);
    place(pen, { y: byAct(pose, 0, 2, -2), angle: pose.swing * 0.025, scale: byAct(pose, 1, 1.07, 0.97) }, () => {
      for (const spine of SPINES) thorn(pen, spine, '#d8c0c8', HIDE);
      part(pen, 'M0 -106L28 -96L44 -70L36 -40L0 -28L-36 -40L-44 -70L-28 -96Z', CHITIN, {
        ...HIDE,
        depth: 6,
        inside() {
          fill(pen, 'M0 -106L-28 -96L-44 -70L-20 -80Z', '#fff', 0.1);
          line(
            pen,
            'M0 -106V-50M-28 -96L0 -56L28 -96M-44 -70L0 -56L44 -70M-40 -78Q0 -116 40 -78',
            '#e0c8f0',
            0.6,
            0.45,
          );
        },
      });
      for (const [x, y, radius] of CLUTCH) spiderEgg(pen, x, y, radius * byAct(pose, 1, 1.12, 0.92));
    });
    place(pen, { y: byAct(pose, pose.swing, -8, 6), scale: byAct(pose, 1, 1, 1.08) }, () => {
      spiderFangs(pen, pose, 1.2);
      part(
        pen,
        'M0 -60L7 -50L19 -60L19 -47L32 -50L27 -28L15 -11H-15L-27 -28L-32 -50L-19 -47L-19 -60L-7 -50Z',
        '#3c2050',
        {
          ...HIDE,
          depth: 3,
          light: '#c080e0aa',
          inside: () => fill(pen, 'M-26 -38L0 -28L26 -38L22 -22H-22Z', '#1c0c2e', 0.55),
        },
      );
      eyes(pen, 12, -28, 0.9 * glare(pose), VENOM);
      mirrored(pen, () => {
        ember(pen, 6, -41, 2.3, VENOM);
        ember(pen, 17, -41, 1.8, VENOM);
      });
      line(pen, 'M-7 -16l3.5 -3l3.5 3l3.5 -3l3.5 3', '#ff7888', byAct(pose, 1.3, 1.3, 3));
    });
  },
};
