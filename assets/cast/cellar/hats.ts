import { ellipse, fill, leaf, line, mirrored, type Pen, part, roundRect, soft, tube } from '../../kit/index.ts';
import { GILDED, GOLD } from '../../kit/materials.ts';
import { flame, IRON, IRONWORK } from './parts.ts';

/** The quiz's prizes. */
export const QUIZ_HATS = {
  candle(pen: Pen) {
    tube(pen, ellipse(42, -14, 11), GOLD, 6, '#6b3505');
    part(pen, ellipse(0, -4, 40, 12), GOLD, { ...GILDED, depth: 4 });
    part(pen, 'M-17 -8V-54Q0 -60 17 -54V-8Q0 0 -17 -8Z', '#f0d8a8', {
      depth: 5,
      inside: () => fill(pen, 'M-18 -60H18V-36Q12 -28 8 -42Q2 -16 -4 -42Q-12 -34 -18 -44Z', '#fffaf2'),
    });
    flame(pen, 0, -58, 40);
  },
  fez(pen: Pen) {
    part(pen, 'M-36 0L-26 -54Q0 -62 26 -54L36 0Q0 14 -36 0Z', '#d83040', {
      depth: 7,
      inside: () => fill(pen, ellipse(0, -54, 26, 7), '#f4606c'),
    });
    tube(pen, 'M0 -56Q38 -64 42 -30', GOLD, 4, '#6b3505');
    part(pen, 'M42 -34L52 -6Q42 -2 33 -6Z', GOLD, { ...GILDED, depth: 3 });
  },
  scholar(pen: Pen) {
    part(pen, 'M-32 2V-30H32V2Q0 14 -32 2Z', '#34305c', { outline: '#140a20', depth: 6 });
    part(pen, 'M-62 -38L0 -58L62 -38L0 -16Z', '#504c88', { outline: '#140a20', depth: 4 });
    tube(pen, 'M0 -38L-42 -30V-12', GOLD, 4, '#6b3505');
    part(pen, 'M-42 -16L-34 8H-50Z', GOLD, { ...GILDED, depth: 3 });
    part(pen, ellipse(0, -38, 6, 4), GOLD, { ...GILDED, depth: 0 });
  },
  cauldron(pen: Pen) {
    mirrored(pen, () => tube(pen, ellipse(44, -28, 8), '#8c90a8', 4));
    part(pen, 'M-32 -46C-58 -20 -34 8 0 8C34 8 58 -20 32 -46Z', IRON, { ...IRONWORK, depth: 8 });
    part(pen, roundRect(-40, -54, 80, 14, 7), '#6c6c90', IRONWORK);
    part(
      pen,
      'M-32 -52Q-22 -70 -8 -60Q6 -76 18 -60Q32 -64 32 -50Q26 -44 22 -28Q12 -24 12 -44Q-14 -42 -32 -52Z',
      '#88f048',
    );
    part(pen, ellipse(-14, -80, 7), '#b8ff78', { depth: 2 });
    part(pen, ellipse(10, -92, 5), '#b8ff78', { depth: 2 });
  },
  owl(pen: Pen) {
    mirrored(pen, () => leaf(pen, 4, 0, 44, 1.45, '#5cc24f'));
    part(pen, 'M-30 -88L-14 -76H14L30 -88Q36 -60 36 -34Q34 2 0 2Q-34 2 -36 -34Q-36 -60 -30 -88Z', '#a87048', {
      depth: 6,
      inside() {
        fill(pen, ellipse(0, -14, 22, 24), '#f8e4b8');
        line(pen, 'M-12 -24l4 5l4 -5M4 -24l4 5l4 -5M-4 -13l4 5l4 -5', '#a87048', 3);
      },
    });
    mirrored(pen, () => {
      part(pen, 'M32 -46Q48 -24 30 -4Q20 -24 32 -46Z', '#7c4c30', { depth: 2 });
      part(pen, ellipse(15, -55, 15), '#fff4c0', { ...GILDED, depth: 0 });
      soft(pen, 15, -55, 14, 14, GOLD, 1);
      fill(pen, ellipse(14, -55, 7.5), '#1c0c2e');
      fill(pen, ellipse(12, -58, 2.6), '#fff');
    });
    part(pen, 'M-6 -46H6L0 -33Z', '#ff9c30', { depth: 0 });
  },
};
