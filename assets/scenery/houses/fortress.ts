import { ember, fill, glow, line, linear, mirrored, part, shard, sparkle } from '../../kit/index.ts';
import { house, litWindow } from './building.ts';

const KEEP = 'M-38 2L-36 -38L-26 -32L-18 -42L-9 -35L0 -48L9 -35L18 -42L26 -32L36 -38L38 2Z';
const GLOW = '#70e4ff';

export const fortress = house((pen) => {
  glow(pen, 0, -30, 84, '#8060ff', 0.5, 0.66);
  for (const side of [-1, 1]) {
    shard(pen, [side * 49, 0, 7, 36, side * 0.45], '#9470e8');
    shard(pen, [side * 20, -20, 9, 62, side * 0.12], '#9c84f4');
  }
  shard(pen, [0, -20, 15, 84, 0], '#78ccff');
  const inside = () => {
    fill(pen, 'M-18 -42L-26 2H-8L0 -48Z', '#fffbe0', 0.16);
    fill(pen, 'M18 -42L12 2H30L26 -32Z', '#1c0c2e', 0.18);
    mirrored(pen, () => line(pen, 'M19 -8V-18L22 -22L19 -28', GLOW, 1.1, 0.9));
  };
  part(pen, KEEP, '#5c4cb0', { depth: 3, inside });
  for (const x of [-38, 38]) {
    shard(pen, [x, 4, 12, 70, x / 1000], '#8878e8');
    litWindow(pen, x, -24, 5, 13, GLOW);
    shard(pen, [x * 0.62, 5, 3.5, 13, -x / 110], '#78ccff');
  }
  part(pen, 'M-14 2V-20L0 -35L14 -20V2Z', '#b0a0f8', { depth: 1.5 });
  part(pen, 'M-10 2V-18L0 -29L10 -18V2Z', GLOW, { depth: 0, paint: linear(pen, 0, -30, 0, 2, '#f4ffff', '#40b4ff') });
  part(pen, 'M-15 1H15L18 6H-18Z', '#8878e8', { depth: 1.5 });
  ember(pen, 0, -68, 4, '#c0ffff');
  sparkle(pen, -6, -94, 5, GLOW);
  sparkle(pen, 41, -59, 4, GLOW);
});
