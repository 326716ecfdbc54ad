import { GEAR_HALF_WIDTH, PANE_RADIUS } from '../../src/content/sprites/effects.ts';
import {
  blob,
  type Drawing,
  ellipse,
  fill,
  gloss,
  glow,
  line,
  linear,
  mirrored,
  type Pen,
  type Point,
  part,
  place,
  polygon,
  radial,
  TURN,
  thorn,
  tube,
} from '../kit/index.ts';
import { FORGED, studs } from '../kit/materials.ts';
import { figure } from './figure.ts';

/** Something worn, with its origin at the middle of the torso. It is drawn for one 24 wide, facing right. */
const gear = (draw: (pen: Pen) => void): Drawing =>
  figure(50, (pen) => place(pen, { scale: GEAR_HALF_WIDTH / 12 }, () => draw(pen)), 1.25);

const PLATE = '#d4deee';
const BANDS: readonly (readonly [path: string, rivets: readonly Point[]])[] = [
  ['M-14.5 6Q-15.5 -7 -6 -10.5L-4 7Z', [[-9.5, 3.6]]],
  ['M-6.5 7.5L-7 -11Q-1 -13.5 4.5 -11.6L4.5 7.5Z', [[-1, 4.4]]],
  ['M3 6.5L3 -12Q14 -9 14.5 5Z', [[9, 2.8]]],
];

export const plates = gear((pen) => {
  thorn(pen, [-9, -8, 2.8, 8, -0.6], PLATE, { ...FORGED, depth: 1 });
  thorn(pen, [8.5, -9, 2.8, 8, 0.7], PLATE, { ...FORGED, depth: 1 });
  thorn(pen, [-0.5, -12, 3.2, 9, 0.15], PLATE, { ...FORGED, depth: 1 });
  for (const [band, rivets] of BANDS)
    part(pen, band, PLATE, {
      ...FORGED,
      weight: 1.6,
      depth: 1.6,
      paint: linear(pen, 0, -12, 0, 8, '#ffffff', PLATE, '#8c9cc0'),
      over: () => studs(pen, rivets, 1.2, '#3c4670'),
    });
});

export const pane = figure(PANE_RADIUS + 4, (pen) => {
  const corners = Array.from(
    { length: 6 },
    (_, corner): Point => [Math.cos((corner * TURN) / 6) * PANE_RADIUS, Math.sin((corner * TURN) / 6) * PANE_RADIUS],
  );
  const hexagon = polygon(corners);
  fill(pen, hexagon, radial(pen, 0, 0, PANE_RADIUS, '#60b8ff10', '#60b8ff28', '#60b8ff90'));
  line(pen, hexagon, '#143c78', 3.6);
  line(pen, hexagon, '#8cdcff', 2.2);
  line(pen, 'M-19 -1L-10 -17H0', '#fff', 1.4, 0.9);
  studs(pen, corners, 2.1, '#fff');
});

/** `lift` is how far they are raised, in radians. */
export const wings = (lift: number) =>
  gear((pen) =>
    mirrored(pen, () =>
      place(pen, { x: 5, y: -2, angle: -lift, scale: 1.2 }, () =>
        part(pen, 'M0 0L9 -17L29 -13Q22 -8 26 1Q18 -1 17 7Q10 2 3 6Z', '#ffc0dc', {
          outline: '#240c30',
          depth: 1,
          inside: () => line(pen, 'M0 0L9 -17L29 -13M9 -17L26 1M9 -17L17 7', '#9c3c88', 1.7),
        }),
      ),
    ),
  );

export const fins = gear((pen) => {
  const style = { outline: '#5c1c04', depth: 1 };
  part(pen, 'M-4 6L-30 7L-17 1L-4 -2Z', '#ff8420', style);
  part(pen, 'M-2 1L-35 -7L-17 -8L0 -7Z', '#ffb428', style);
  part(pen, 'M-3 -3L-29 -22L-8 -16L8 -7Z', '#ffe648', style);
});

function auger(pen: Pen): void {
  part(pen, 'M-7 0L0 -21L7 0Z', '#ffc850', {
    outline: '#43240f',
    depth: 1.6,
    inside: () => line(pen, 'M-8 -2L8 -7M-8 -7.5L8 -12.5M-8 -13L8 -18', '#8c4c14', 1.7),
  });
}

export const drill = gear((pen) =>
  place(pen, { x: 1, y: -6, angle: 0.25 }, () => {
    place(pen, { y: -4 }, () => auger(pen));
    part(pen, 'M-12 3Q-10 -6 0 -6Q10 -6 12 3Z', '#b07844', {
      outline: '#38200c',
      depth: 1.4,
      over: () => line(pen, 'M-11 1.6H11', '#ffc850', 1.6),
    });
  }),
);

const heap = (pen: Pen) => {
  part(pen, 'M-18 2Q-15 -7 -8 -7Q-3 -13 4 -10Q14 -10 18 2Q0 8 -18 2Z', '#9c6838', { outline: '#38200c', depth: 2 });
  fill(pen, ellipse(-8, -1, 2.2, 1.5) + ellipse(7, -3, 1.8, 1.3) + ellipse(1, 2, 1.5, 1), '#5c381c');
};

export const molehill = figure(22, heap);

export const mound = figure(30, (pen) => {
  place(pen, { y: -6, angle: 0.3, scale: 0.85 }, () => auger(pen));
  heap(pen);
});

function skullBubble(pen: Pen): void {
  part(pen, ellipse(0, 0, 6.6), '#d858f8', { outline: '#300848', depth: 1.2 });
  fill(pen, `${ellipse(0, -0.8, 4.3, 3.7)}M-2.3 1H2.3V4.6H-2.3Z`, '#fff4fc');
  fill(pen, ellipse(-1.8, -0.6, 1.2, 1.4) + ellipse(1.8, -0.6, 1.2, 1.4), '#48106c');
}

export const skull = figure(9, skullBubble, 1.5);

export const sting = gear((pen) => {
  const hide = { outline: '#300848', depth: 1.2 };
  glow(pen, -5, -23, 15, '#e060ff', 0.5);
  for (const [x, y] of [
    [-9, -2],
    [-14, -7],
    [-16, -13],
    [-13.5, -19],
  ])
    part(pen, ellipse(x, y, 4.2), '#e890ff', hide);
  part(pen, 'M0 -26L15 -25L9 -22L13 -17L0 -20Z', '#8c28c0', hide);
  place(pen, { x: -5, y: -23, scale: 1.15 }, () => skullBubble(pen));
});

export const cross = figure(
  8,
  (pen) => {
    part(pen, 'M-2 -6h4v4h4v4h-4v4h-4v-4h-4v-4h4Z', '#5cf08c', { outline: '#0c5028', depth: 0 });
    line(pen, 'M0 -4V4M-4 0H4', '#f0fff4', 1.3);
  },
  1.5,
);

/** Acid running down a body. */
export const drips = gear((pen) =>
  part(
    pen,
    'M-11 -4Q-9 -11 0 -11Q9 -11 11 -4V0Q9 3 7.5 0V-3Q5 -5 3.5 -2V6Q1 10 -1.5 6V-2Q-4 -5 -6 -2V2Q-8.5 6 -11 2Z',
    '#a4f428',
    { outline: '#10340c', depth: 1, over: () => gloss(pen, -4, -8, 2.6, -0.3) },
  ),
);

/** Frost that climbs a body from the ground. */
export const crust = figure(20, (pen) => {
  part(pen, 'M-15 2L-17 -9L-10 -4L-8 -14L-3 -5L1 -11L5 -4L10 -15L12 -5L17 -8L15 2Q0 6 -15 2Z', '#e4f8ff', {
    outline: '#1c3878',
    depth: 1.4,
    shade: '#58a4f099',
  });
});

export const puddle = figure(56, (pen) => {
  const pool = blob(pen.random, 0, 0, 46, 23, { lobes: 11, jitter: 0.13 });
  // Darker and yellower than any grass.
  line(pen, pool, '#14280c', 3);
  fill(pen, pool, '#34581c');
  fill(pen, blob(pen.random, -2, -1, 35, 16), '#d4f81c');
  for (const [x, y, radius] of [
    [-20, 3, 5],
    [10, -7, 4],
    [22, 7, 6],
  ])
    tube(pen, ellipse(x, y, radius, radius * 0.6), '#ecffb0', 1.4, '#4c9414');
});
