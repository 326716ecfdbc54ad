import { ellipse, fill, line, type Pen, part, place, thorn, tube } from '../../kit/index.ts';
import { FORGED, STEEL, studs } from '../../kit/materials.ts';
import { byAct, eye, type Foe, glare, HIDE } from './foe.ts';

const PLUMAGE = '#38304c';
const RUST = '#d8602c';
const WING = 'M8 4L14 -24L0 -56L-22 -74L-20 -54L-42 -62L-34 -42L-56 -44L-40 -26L-54 -20L-18 6Z';

function wing(pen: Pen, colour: string): void {
  part(pen, WING, colour, {
    ...HIDE,
    light: '#9c8cc8',
    inside() {
      line(pen, 'M-22 -74L-42 -62L-56 -44L-54 -20', RUST, 26);
      line(pen, 'M-20 -54L-4 -22M-34 -42L-10 -14M-40 -26L-14 -6', '#181024', 2);
    },
  });
}

/** It has brought a spanner for the works. */
function spanner(pen: Pen): void {
  tube(pen, 'M-20 0H14', STEEL, 5, FORGED.outline);
  part(pen, 'M10 -6L18 -11L29 -8L20 -3V3L29 8L18 11L10 6Z', STEEL, { ...FORGED, depth: 2 });
}

export const crow: Foe = {
  size: 31,
  draw(pen, pose) {
    const beat = byAct(pose, pose.swing * 0.75 + 0.2 + pose.rise * 0.15, 1.05, 0.55);
    place(pen, { y: -60 + beat * 5, angle: byAct(pose, 0, -0.2, 0.3) }, () => {
      place(pen, { x: 10, y: -10, angle: 0.45, scaleY: beat * 0.9 }, () => wing(pen, '#241c34'));
      part(pen, 'M-22 -4L-66 2L-54 11L-64 22L-46 22L-46 33L-14 16Z', PLUMAGE, {
        ...HIDE,
        inside: () => line(pen, 'M-68 0L-62 24L-46 36', RUST, 20),
      });
      tube(pen, 'M-4 18L-6 38M10 18L10 38', '#e0a038', 3.5, HIDE.outline);
      place(pen, { y: 40, angle: pose.rise * 0.1 }, () => spanner(pen));
      part(pen, ellipse(0, 3, 32, 21, -0.25), PLUMAGE, {
        ...HIDE,
        depth: 6,
        light: '#9c8cc8',
        inside: () => fill(pen, 'M34 -4L12 6L16 12L4 14L8 26L34 24Z', RUST),
      });
      for (const lean of [-1.3, -0.8, -0.3]) thorn(pen, [24 + lean * 8, -28, 5, 17, lean], RUST, HIDE);
      part(pen, `M40 -14L${byAct(pose, 66, 60, 62)} ${byAct(pose, -10, 4, 0)}L38 -4Z`, '#b88428', {
        ...HIDE,
        depth: 2,
      });
      part(pen, ellipse(28, -17, 18, 16), PLUMAGE, { ...HIDE, light: '#9c8cc8' });
      part(pen, 'M39 -26Q62 -28 74 -11L40 -11Z', '#f0b840', {
        ...HIDE,
        depth: 2,
        over: () => studs(pen, [[48, -21]], 1.6, '#5c3808'),
      });
      eye(pen, { x: 28, y: -19, scale: 0.9 * glare(pose), scaleX: -1 }, '#ffe040');
      place(pen, { x: -2, y: -4, scaleY: beat }, () => wing(pen, PLUMAGE));
    });
  },
};
