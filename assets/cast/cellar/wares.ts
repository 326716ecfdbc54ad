import type { MARKET_WARES } from '../../../src/content/keepers.ts';
import {
  type Drawing,
  ellipse,
  fill,
  gloss,
  line,
  type Pen,
  part,
  place,
  roundRect,
  sparkle,
  star,
  tube,
} from '../../kit/index.ts';
import { BLADE, BONE, FORGED, GILDED, GOLD, studs, TIMBER } from '../../kit/materials.ts';
import { BRASS, BRAZED, DARK, flask, IRON, IRONWORK, OAK, thing } from './parts.ts';

function paper(pen: Pen, angle: number, seal: string, inside: () => void): void {
  place(pen, { y: -48, angle }, () => {
    part(pen, 'M-38 -48H24L38 -34V48H-38Z', BONE, { ...TIMBER, inside });
    part(pen, 'M16 32L10 58L22 52L32 58L28 32Z', seal, { depth: 2 });
    part(pen, star(22, 30, 16, 10, 0.8), seal, { depth: 3 });
  });
}

export const CONTRABAND: Record<keyof typeof MARKET_WARES, Drawing> = {
  knuckles: thing((pen) => {
    tube(pen, 'M-36 -48Q-42 -14 0 -16Q42 -14 36 -48', BRASS, 13, '#562808');
    for (const [x, y] of [
      [-39, -56],
      [39, -56],
      [-14, -66],
      [14, -66],
    ]) {
      part(pen, `M${x - 8} ${y - 14}l8 -17l8 17Z`, BLADE, { ...FORGED, depth: 2 });
      tube(pen, ellipse(x, y, 12), BRASS, 8, '#562808');
    }
    sparkle(pen, 44, -22, 14);
  }),
  fuse: thing((pen) => {
    tube(pen, 'M18 -72Q24 -90 38 -86', BONE, 5);
    place(pen, { x: 12, y: -68, angle: 0.45 }, () => part(pen, roundRect(-12, -10, 24, 18, 4), BRASS, BRAZED));
    part(pen, ellipse(-4, -36, 37), IRON, { ...IRONWORK, depth: 8, over: () => gloss(pen, -20, -52, 11) });
    part(pen, star(44, -88, 19, 7, 0.45), '#ffb830', {
      depth: 0,
      inside: () => fill(pen, ellipse(44, -88, 6), '#fff'),
    });
  }),
  pedigree: thing((pen) =>
    paper(pen, -0.12, '#48a0f0', () => {
      line(pen, 'M-20 -26V-10H18V-26M-2 -10V10', '#8c6848', 3);
      studs(
        pen,
        [
          [-20, -30],
          [18, -28],
        ],
        9,
        '#f078b0',
      );
      fill(pen, star(-4, 18, 16, 5, 0.48), '#e8a020');
    }),
  ),
  tonic: thing((pen) => {
    flask(pen, 0, 0, 104, '#f04868');
    part(pen, roundRect(-22, -36, 44, 22, 3), BONE, {
      depth: 0,
      inside: () => line(pen, 'M-16 -30l8 10m0 -10l-8 10M-4 -30l8 10m0 -10l-8 10M8 -30l8 10m0 -10l-8 10', DARK, 2.2),
    });
  }),
  saw: thing((pen) => {
    part(pen, 'M-30 0L-40 -44L-16 -28L2 -54L20 -28L44 -44L34 0Z', GOLD, { ...GILDED, depth: 6 });
    place(pen, { y: -62, angle: 0.3 }, () => {
      part(pen, `M-30 -22L56 -6V10${'l-5 9l-5.7 -9'.repeat(8)}Z`, BLADE, { ...FORGED, depth: 3 });
      tube(pen, roundRect(-54, -20, 22, 30, 8), OAK, 9);
    });
  }),
  permit: thing((pen) =>
    paper(pen, 0.1, '#e03c50', () => {
      fill(pen, 'M-20 4V-20L-24 -24V-38h8v6h6v-6h8v6h6v-6h8V-24L8 -20V4Z', '#686890');
      line(pen, 'M-28 16H2M-28 32q5 -12 9 0t9 -2t8 0', '#8c6848', 3);
    }),
  ),
};

export const CORK = thing((pen) =>
  place(pen, { y: -48, angle: 0.4 }, () => {
    part(pen, 'M-34 -36H34L26 40Q0 52 -26 40Z', '#dca060', {
      ...TIMBER,
      depth: 9,
      inside() {
        fill(pen, 'M-34 26Q0 38 34 26V54H-34Z', '#a03060');
        studs(
          pen,
          [
            [-16, -8],
            [10, 0],
            [-6, 16],
            [18, -16],
          ],
          3.6,
          '#a06830',
        );
      },
    });
    part(pen, ellipse(0, -36, 34, 13), '#f4cc90', { ...TIMBER, depth: 0 });
  }),
);
