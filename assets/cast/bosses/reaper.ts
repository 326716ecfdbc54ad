import {
  type Drawing,
  ellipse,
  ember,
  fill,
  glow,
  INK,
  leaf,
  line,
  linear,
  mirrored,
  type PartStyle,
  type Pen,
  type Placement,
  part,
  place,
  radial,
  roundRect,
  thorn,
  tube,
} from '../../kit/index.ts';
import { BLADE, FORGED, HANDLE, PALE_RIM } from '../../kit/materials.ts';
import { byAct, type Foe, glare, type Pose } from '../foes/foe.ts';
import { heave } from './heave.ts';

const EDGE = '#2c0c10';
const RAGGED: PartStyle = { outline: EDGE };
const STRAW = '#f0c850';
const COAT =
  'M-16 -74L-44 -70L-40 -48L-28 -50L-44 -6L-31 -14L-26 2L-15 -10L-6 5L3 -9L14 3L21 -12L33 0L35 -14L45 -8L28 -50L40 -48L44 -70L16 -74Z';

function gourd(pen: Pen, candle: string, grin: number, stare: number): void {
  const rind = { outline: '#4c1804', depth: 4, shade: '#b0300c88' };
  mirrored(pen, () => part(pen, ellipse(15, 0, 17, 22), '#e86c14', rind));
  part(pen, ellipse(0, 0, 17, 24), '#ff8c20', rind);
  const carve = (path: string) =>
    part(pen, path, '#4c1804', {
      outline: '#380c04',
      weight: 2,
      depth: 0,
      paint: radial(pen, 0, 3, 30, '#fffce0', candle, '#ff7010'),
    });
  glow(pen, 0, 2, 34, candle, 0.1);
  mirrored(pen, () => place(pen, { x: 13, y: -6, scale: stare }, () => carve('M-9 3L10 -8L7 5Z')));
  carve(
    `M-23 4L-14 9L-11 5L-6 10L0 6L6 10L11 5L14 9L23 4L16 ${grin}L10 ${grin - 2}L6 ${grin + 3}L0 ${grin - 1}L-6 ${grin + 3}L-10 ${grin - 2}L-16 ${grin}Z`,
  );
}

function blade(pen: Pen, hot: boolean): void {
  part(pen, 'M4 -7Q-34 -24 -66 14Q-34 -4 4 7Z', BLADE, {
    ...FORGED,
    depth: 2,
    paint: hot
      ? linear(pen, 0, -14, 0, 10, '#802010', '#ff7820', '#fff0a0')
      : linear(pen, 0, -14, 0, 10, '#7c88a8', '#c8d4e8', '#fff'),
  });
}

function crow(pen: Pen): void {
  const black = { outline: '#0c0818', depth: 2, light: '#8c78d0aa' };
  part(pen, 'M-2 -2L-13 -17L-7 -15L-5 -20L0 -15L3 -18L5 -3Z', '#3c3058', black);
  part(pen, 'M10 -7L18 -4L10 -2Z', STRAW, { depth: 0 });
  part(pen, 'M-18 -2L-7 -3Q0 -6 4 -7Q9 -11 12 -5Q10 5 -4 4L-16 5L-13 2Z', '#2c2444', black);
  ember(pen, 8, -6, 1.2, '#ff4030');
}

function flames(pen: Pen, sway: number): void {
  glow(pen, 0, -8, 44, '#ff6010', 0.5);
  place(pen, { angle: sway * 0.06 }, () =>
    part(
      pen,
      'M-24 4Q-36 -12 -28 -28Q-24 -16 -17 -15Q-21 -34 -4 -50Q-5 -32 6 -25Q8 -36 18 -40Q14 -24 22 -15Q28 -18 30 -26Q36 -8 24 4Z',
      '#ff6818',
      {
        outline: '#701408',
        depth: 0,
        paint: linear(pen, 0, -50, 0, 0, '#ff3818', '#ff9820', '#ffe060'),
        inside: () => fill(pen, 'M-14 4Q-16 -12 -5 -26Q-2 -12 6 -9Q10 -14 12 -18Q18 -4 13 4Z', '#fff8c0'),
      },
    ),
  );
}

function hat(pen: Pen): void {
  part(pen, 'M-19 -2L-10 -28L8 -38L27 -27L11 -26L20 -2Z', '#5c3040', {
    ...RAGGED,
    inside: () => fill(pen, 'M-22 -11H22V-3H-22Z', '#d83c28'),
  });
  part(pen, 'M-44 6Q-26 -9 0 -7Q28 -9 46 2L36 4L38 8Q0 -2 -30 7L-33 3Z', '#6c3848', { ...RAGGED, depth: 2 });
  leaf(pen, -12, -7, 20, -0.8, '#f0a020');
}

function scythe(pen: Pen, pose: Pose, hot: boolean): void {
  const held = { x: 56, y: -56, angle: 0.1 + pose.swing * 0.04 };
  place(pen, byAct<Placement>(pose, held, { x: 56, y: -68, angle: 0.42 }, { x: 40, y: -38, angle: -1.2 }), () => {
    tube(pen, 'M2 50Q-4 0 0 -72', HANDLE, 4.5);
    place(pen, { y: -68, scaleX: pose.act === 'strike' ? 0.7 : -0.62, scaleY: 0.9 }, () => blade(pen, hot));
    part(pen, roundRect(-7, -7, 13, 14, 5), '#c89858', { ...RAGGED, depth: 2 });
  });
}

export const reaper = (ablaze: boolean): Foe => ({
  size: 84,
  boss: true,
  draw(pen, pose) {
    place(pen, heave(pose), () => {
      tube(pen, 'M0 2V-30M-54 -62H54', HANDLE, 6);
      mirrored(pen, () => {
        for (const wisp of [
          [42, -64, 4, 19, 1.1],
          [41, -58, 4, 22, 1.7],
          [39, -52, 4, 17, 2.3],
          [22, -18, 4, 20, 2.8],
          [9, -14, 4, 18, 3.1],
        ] as const)
          thorn(pen, wisp, ablaze ? '#ff8c28' : STRAW, RAGGED);
      });
      part(pen, COAT, '#8c2c30', {
        ...RAGGED,
        depth: 5,
        paint: ablaze
          ? linear(pen, 0, -74, 0, 4, '#30202c', '#40202c', '#a02818', '#ffa030')
          : linear(pen, 0, -74, 0, 4, '#b04034', '#8c2c30', '#54203c'),
        inside() {
          fill(pen, 'M-11 -70L-13 -44L0 -32L13 -44L11 -70Z', ablaze ? '#ffb030' : EDGE, 0.9);
          line(pen, 'M-10 -58Q0 -53 10 -58M-11 -51Q0 -46 11 -51M-8 -44Q0 -40 8 -44', ablaze ? EDGE : STRAW, 2.4);
          fill(pen, 'M-32 -27L-19 -29L-17 -17L-30 -15Z', ablaze ? '#ff7820' : '#d89030');
          fill(pen, 'M22 -68H34V-57H22Z', ablaze ? '#ff7820' : '#688040');
          line(
            pen,
            'M-28 -30v4M-22 -31v4M-33 -21h4M-20 -23h4M26 -59v4M31 -59v4M16 -28L19 -12M-6 -26L-8 -8',
            EDGE,
            1,
            0.7,
          );
        },
      });
      tube(pen, 'M-30 -37Q0 -28 30 -37M8 -32L12 -18', '#c89858', 2.6);
      mirrored(pen, () => {
        for (const angle of [1.4, 1.9, 2.4]) thorn(pen, [8, -72, 4, 21, angle], STRAW, RAGGED);
      });
      place(pen, { y: byAct(pose, -88, -91, -84), angle: -pose.swing * 0.06 }, () => {
        if (ablaze) place(pen, { y: -14 }, () => flames(pen, pose.swing));
        gourd(pen, '#ffd838', byAct(pose, 15, 14, 19), glare(pose));
        if (!ablaze) place(pen, { y: -18, angle: -0.1 }, () => hat(pen));
      });
      place(pen, { x: -50, y: byAct(pose, -74, -90, -84) }, () => crow(pen));
      scythe(pen, pose, ablaze);
    });
  },
});

const prop = (size: number, draw: (pen: Pen) => void): Drawing => ({ size, ink: { ...INK.unit, rim: PALE_RIM }, draw });

export const REAPER_PROPS = {
  crow: prop(85, crow),
  pumpkin: prop(45, (pen) => {
    tube(pen, 'M0 -20Q0 -30 7 -32', '#5c7c2c', 6);
    gourd(pen, '#ffd838', 15, 1);
  }),
  blade: prop(100, (pen) => place(pen, { x: 30 }, () => blade(pen, false))),
};
