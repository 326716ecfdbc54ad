import type { MACHINES } from '../../../src/content/keepers.ts';
import {
  type Drawing,
  ellipse,
  fill,
  gloss,
  line,
  mirrored,
  part,
  place,
  puff,
  roundRect,
  sparkle,
  tube,
} from '../../kit/index.ts';
import { GILDED, GOLD, HANDLE, STEEL, TIMBER } from '../../kit/materials.ts';
import { BRASS, BRAZED, COPPER, cog, DARK, IRON, IRONWORK, OAK, planks, thing } from './parts.ts';

/** In the catalogue's order. */
export const MACHINE_DRAWINGS: Record<keyof typeof MACHINES, Drawing> = {
  kettle: thing((pen) => {
    tube(pen, 'M-28 -56C-40 -104 24 -104 14 -56', HANDLE, 7);
    tube(pen, 'M24 -24Q46 -28 48 -58', COPPER, 12);
    part(pen, 'M-46 0C-56 -76 42 -76 34 0Z', COPPER, { ...BRAZED, depth: 8, over: () => gloss(pen, -28, -40, 9) });
    part(pen, ellipse(-6, -58, 17, 6), BRASS, { ...BRAZED, depth: 2 });
    part(pen, 'M46 -64L60 -88L48 -90L66 -116L64 -98L76 -96Z', '#ffe63c', { ...GILDED, depth: 0 });
    cog(pen, -4, -22, 15);
  }),
  ladle: thing((pen) => {
    tube(pen, 'M44 -10V-84L4 -98', STEEL, 6);
    tube(pen, 'M4 -98L-8 -56', HANDLE, 6);
    cog(pen, 44, -84, 15);
    part(pen, 'M-46 -48H34V-14Q34 0 18 0H-30Q-46 0 -46 -14Z', '#58a8d8', {
      depth: 7,
      inside: () => fill(pen, 'M-6 -10C-32 -28 -14 -42 -6 -30C2 -42 20 -28 -6 -10Z', '#ff7ca8'),
    });
    part(pen, ellipse(-6, -49, 42, 10), '#d8f0ff', {
      depth: 0,
      over: () => fill(pen, ellipse(-6, -49, 35, 6.5), '#ffa733'),
    });
    part(pen, puff(pen.random, -30, -78, 12, 9, { lobes: 6 }), '#fff', { depth: 2 });
  }),
  hen: thing((pen) => {
    tube(pen, 'M-10 -20V0h10M12 -20V0h10', IRON, 5);
    tube(pen, 'M-14 -58L-22 -80', STEEL, 5);
    tube(pen, ellipse(-32, -84, 8) + ellipse(-15, -90, 8), STEEL, 4);
    part(pen, puff(pen.random, 28, -92, 12, 8, { lobes: 5 }), '#f04048', { depth: 2 });
    part(pen, 'M42 -78L60 -70L42 -64Z', '#ff8c28', { depth: 0 });
    part(pen, 'M-54 -72Q-30 -52 8 -58C6 -94 50 -96 46 -62C52 -6 -52 4 -54 -72Z', BRASS, { ...BRAZED, depth: 7 });
    cog(pen, -4, -38, 17, COPPER);
    fill(pen, ellipse(31, -73, 4.4), DARK);
  }),
  winder: thing((pen) => {
    tube(pen, 'M0 -80V-96', BRASS, 7);
    mirrored(pen, () => {
      tube(pen, ellipse(14, -102, 11, 9), BRASS, 6);
      tube(pen, 'M20 -14L30 0', IRON, 8);
    });
    part(pen, ellipse(0, -44, 41), '#9858d8', { depth: 6 });
    part(pen, ellipse(0, -44, 30), '#fff4dc', {
      depth: 2,
      over: () => line(pen, 'M0 -66V-44L15 -35M-26 -44h4M26 -44h-4M0 -18v-4', DARK, 4.5),
    });
  }),
  bellows: thing((pen) => {
    place(pen, { y: -42, angle: -0.3 }, () => {
      part(pen, 'M26 -6L-38 -34L-28 -17L-40 0L-28 17L-38 34L26 6Z', '#78c8f0', {
        inside: () => line(pen, 'M26 0L-28 -17M26 0L-28 17M26 0H-40', '#3478b8', 2.5),
      });
      tube(pen, 'M24 -8L-58 -42M24 8L-58 42', OAK, 9);
      part(pen, 'M20 -11L52 -4V4L20 11Z', BRASS, { ...BRAZED, depth: 3 });
    });
    tube(pen, 'M66 -98V-62M50 -89L82 -71M50 -71L82 -89', '#e0f8ff', 5, '#3478b8');
  }),
  mint: thing((pen) => {
    tube(pen, 'M-30 -44H-54V-66h-10', STEEL, 6);
    part(pen, 'M-34 -98H22L4 -68H-16Z', IRON, IRONWORK);
    planks(pen, -40, -70, 68, 70);
    part(pen, roundRect(-44, -74, 76, 11, 4), BRASS, { ...TIMBER, depth: 2 });
    cog(pen, -6, -34, 23);
    for (const y of [-5, -14, -23]) part(pen, ellipse(46, y, 17, 7), GOLD, { ...GILDED, depth: 3 });
    part(pen, ellipse(48, -52, 13), GOLD, { ...GILDED, depth: 4 });
    sparkle(pen, 60, -68, 13);
  }),
};
