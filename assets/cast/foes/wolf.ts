import {
  ellipse,
  fill,
  type Hex,
  line,
  linear,
  type PartStyle,
  type Pen,
  type Placement,
  part,
  place,
} from '../../kit/index.ts';
import { byAct, eye, type Foe, glare, HIDE, type Pose } from './foe.ts';

const FUR = '#444474';
const FAR_FUR = '#2c2c50';
const PELT: PartStyle = { ...HIDE, light: '#8fa4ffcc' };
const FORELEG = 'M-9 -8H9L6 12L4 28L13 34H-5L-6 14Z';
const HIND_LEG = 'M-10 -10L11 -6L7 11L-3 19L-3 30L5 35H-11L-13 16L-7 8Z';

/** One side's legs; the far pair runs a little behind the near. */
function legs(pen: Pen, pose: Pose, reach: number, offset: number, colour: Hex): void {
  const fore = byAct(pose, -reach * 0.7, -0.5 - offset / 40, -1.15 + offset / 30);
  const hind = byAct(pose, reach * 0.6, -0.3, 0.95 - offset / 30);
  place(pen, { x: -32 + offset, y: -34, angle: hind }, () => part(pen, HIND_LEG, colour, PELT));
  place(pen, { x: 15 + offset, y: -33, angle: fore }, () => part(pen, FORELEG, colour, PELT));
}

function head(pen: Pen, pose: Pose): void {
  part(pen, 'M34 -72L44 -94L50 -68Z', FAR_FUR, PELT);
  place(pen, { x: 36, y: -42, angle: byAct(pose, 0, -0.1, 0.5) }, () => {
    fill(pen, 'M0 -8L28 -14L26 6L2 4Z', '#8c2050');
    fill(pen, 'M12 4l4 -7l3 8l4 -7l3 8Z', '#fff');
    part(pen, 'M2 0L28 6L22 14L-2 12Z', FAR_FUR, PELT);
  });
  part(
    pen,
    'M10 -66L20 -72L20 -98L36 -76L50 -72L57 -60L76 -54L72 -45L44 -44L36 -30L30 -36L20 -26L18 -38L4 -38L11 -48L-2 -54Z',
    '#54548c',
    {
      ...PELT,
      over() {
        fill(pen, 'M23 -88L31 -75L23 -72Z', '#7c7ce0');
        fill(pen, ellipse(74, -53, 4.5), '#0c0818');
      },
    },
  );
  fill(pen, 'M47 -45l3 7l3 -7l3 5l3 -5l4 0l3 9l3 -9Z', '#fff');
  eye(pen, { x: 43, y: -60, scaleX: -1, scale: glare(pose) }, '#5ce8ff');
}

export const wolf: Foe = {
  size: 30,
  draw(pen, pose) {
    const gallop = { y: -3 - pose.rise * 3, angle: -pose.rise * 0.05 };
    place(
      pen,
      byAct<Placement>(pose, gallop, { x: -8, y: 3, scaleY: 0.86, angle: 0.08 }, { x: 14, y: -10, angle: -0.14 }),
      () => {
        place(pen, { scaleX: 1 + pose.rise * 0.2 }, () =>
          fill(pen, 'M-20 -56Q-40 -62 -36 -84Q-26 -70 -8 -70Q-20 -84 -10 -100Q-4 -82 14 -76L10 -50Z', '#7a7cf4', 0.6),
        );
        place(pen, { x: -34, y: -42, angle: byAct(pose, -0.15 + pose.rise * 0.2, 0.3, -0.6) }, () =>
          part(
            pen,
            'M2 -4Q-18 -4 -22 -22Q-24 -36 -16 -48Q-40 -38 -38 -18L-48 -26Q-46 -4 -30 4L-40 8Q-20 18 2 10Z',
            FUR,
            {
              ...PELT,
              paint: linear(pen, -42, -42, -6, 6, '#9fb4ff', '#5858ac', FUR),
            },
          ),
        );
        legs(pen, pose, pose.swing * 0.4 + pose.rise * 0.8, 12, FAR_FUR);
        legs(pen, pose, pose.swing - pose.rise * 0.2, 0, FUR);
        part(
          pen,
          'M-42 -42L-30 -54L-32 -62L-16 -56L-14 -68L-2 -62L2 -80L14 -70L34 -50L32 -32L20 -22L12 -26L2 -21L-20 -29L-30 -25L-43 -31Z',
          FUR,
          {
            ...PELT,
            inside: () => line(pen, 'M-26 -46l8 4l-4 7M-10 -48l8 5l-4 8', '#7fdcff', 2.4, 0.9),
          },
        );
        place(pen, byAct<Placement>(pose, { y: pose.swing * 2 }, { x: -8, y: 4, angle: 0.14 }, { x: 4 }), () =>
          head(pen, pose),
        );
      },
    );
  },
};
