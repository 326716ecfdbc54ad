import {
  blob,
  type Drawing,
  ellipse,
  ember,
  fill,
  gloss,
  glow,
  INK,
  line,
  linear,
  mirrored,
  type PartStyle,
  type Pen,
  part,
  place,
  radial,
  roundRect,
  thorn,
  tube,
} from '../../kit/index.ts';
import { flower, studs } from '../../kit/materials.ts';
import { byAct, type Foe, glare, type Pose } from '../foes/foe.ts';
import { heave } from './heave.ts';

const EDGE = '#0c1c30';
const WARTY: PartStyle = { outline: EDGE };
const BODY = 'M0 -82Q34 -82 48 -60Q64 -40 56 -16Q48 2 0 2Q-48 2 -56 -16Q-64 -40 -48 -60Q-34 -82 0 -82Z';
const WARTS = [
  [44, -58, 4],
  [51, -36, 5],
  [40, -24, 3.4],
  [48, -18, 2.6],
  [9, -74, 3],
  [14, -64, 2],
] as const;

interface Colours {
  back: `#${string}`;
  flank: `#${string}`;
  belly: `#${string}`;
  wart: `#${string}`;
  iris: `#${string}`;
}
const CALM: Colours = { back: '#48a488', flank: '#2c6478', belly: '#d8e4a0', wart: '#8cd8a0', iris: '#ffc828' };
const POISONOUS: Colours = { back: '#a040d8', flank: '#48248c', belly: '#ffb848', wart: '#b8ff40', iris: '#ff4838' };

/** A bank of the swamp has grown on it. Roused, it sheds the reeds for spines. */
function growth(pen: Pen, pose: Pose, roused: boolean): void {
  mirrored(pen, (side) => {
    if (roused) {
      for (const spine of [
        [52, -42, 6, 22, 1.25],
        [46, -60, 6, 26, 0.85],
        [10, -78, 6, 26, 0.25],
      ] as const)
        thorn(pen, spine, POISONOUS.wart, WARTY);
      return;
    }
    for (const [x, height, lean] of [
      [44, 44, 0.3],
      [50, 30, 0.6],
    ])
      place(pen, { x, y: x - 104, angle: lean + pose.swing * side * 0.05 }, () => {
        tube(pen, `M0 4V${-height - 6}`, '#6c9c48', 2);
        part(pen, roundRect(-3.2, -height, 6.4, 16, 3), '#7c4830', { ...WARTY, depth: 2 });
      });
  });
  for (const [x, y, scale] of [
    [-9, -80, 0.75],
    [5, -80, 1.1],
  ])
    place(pen, { x, y, scale, angle: x * 0.03 }, () => {
      tube(pen, 'M0 2V-16', '#d8e8e0', 5);
      glow(pen, 0, -20, 24, roused ? '#ff60c0' : '#50f0ff', 0.45);
      part(pen, 'M-15 -14Q-12 -31 0 -31Q12 -31 15 -14Q0 -10 -15 -14Z', roused ? '#ff58b0' : '#40c8e8', {
        ...WARTY,
        depth: 3,
        over: () =>
          studs(
            pen,
            [
              [-7, -20],
              [2, -25],
              [7, -18],
            ],
            2,
            '#f0ffff',
          ),
      });
    });
}

function bulgingEye(pen: Pen, pose: Pose, { back, iris }: Colours): void {
  part(pen, ellipse(0, 0, 16, 15), back, WARTY);
  part(pen, ellipse(0, 1, 11.5, 10.5), iris, {
    ...WARTY,
    depth: 0,
    paint: radial(pen, 0, 3, 13, '#fff8c0', iris, '#c04810'),
    inside() {
      fill(pen, roundRect(-7, 0, 14, 4.4 / glare(pose) ** 2, 2), EDGE);
      const lid = `M-14 ${byAct(pose, 1, -3, 0)}L14 -9V-14H-14Z`;
      fill(pen, lid, back);
      line(pen, lid, EDGE, 2);
    },
  });
  gloss(pen, -5, -10, 3.5, -0.4);
}

function maw(pen: Pen, pose: Pose, { belly }: Colours): void {
  const [width, depth] = byAct(pose, [31, 17 + pose.swing], [42, 25], [28, 12]);
  part(pen, ellipse(0, -46 + depth, width, depth), belly, {
    ...WARTY,
    weight: 0.7,
    over: () => line(pen, 'M-22 -32Q0 -24 22 -32M-17 -24Q0 -17 17 -24', EDGE, 0.9, 0.3),
  });
  const gape = byAct(pose, -46, -52, -6);
  part(
    pen,
    `M-45 -44Q-30 -58 0 -57Q30 -58 45 -44Q26 ${gape / 2 - 22} 0 ${gape / 2 - 21}Q-26 ${gape / 2 - 22} -45 -44Z`,
    '#40102c',
    { ...WARTY, depth: 0 },
  );
  mirrored(pen, () => {
    fill(pen, 'M8 -57l3 7l3 -7ZM20 -56l3 8l3 -7ZM32 -53l2 6l3 -4Z', '#f4f0d0');
    fill(pen, ellipse(6, -63, 1.8, 1.2, 0.4), EDGE);
  });
  if (pose.act !== 'windup')
    tube(pen, byAct(pose, 'M10 -46Q18 -44 17 -33', '', 'M0 -32Q-6 -16 2 -6'), '#f86c94', 8, '#601030');
}

export const mireToad = (roused: boolean): Foe => ({
  size: 84,
  boss: true,
  draw(pen, pose) {
    const colours = roused ? POISONOUS : CALM;
    const { back, flank, belly, wart } = colours;
    place(pen, heave(pose), () => {
      growth(pen, pose, roused);
      mirrored(pen, () => {
        part(pen, 'M48 -8L82 -5L74 -1L80 4L68 3L66 7L46 2Z', flank, { ...WARTY, depth: 2 });
        part(pen, ellipse(56, -22, 16, 23, 0.4), flank, {
          ...WARTY,
          over: () =>
            studs(
              pen,
              [
                [64, -32],
                [66, -22],
              ],
              2.6,
              wart,
            ),
        });
      });
      part(pen, BODY, back, {
        ...WARTY,
        depth: 6,
        paint: linear(pen, 0, -82, 0, 2, back, back, flank),
        inside() {
          fill(pen, ellipse(0, -6, 34, 24), belly, 0.75);
          mirrored(pen, () => {
            for (const [x, y, radius] of WARTS) {
              if (roused) ember(pen, x, y, radius, wart);
              else part(pen, ellipse(x, y, radius), wart, { ...WARTY, depth: 1.5, weight: 0.4 });
            }
          });
        },
      });
      mirrored(pen, (side) => {
        place(pen, { y: Math.min(0, pose.swing * side * 3) }, () =>
          part(pen, 'M32 -26Q44 -32 46 -18L42 -5L50 3L40 2L35 8L30 2L20 4L28 -6Z', back, { ...WARTY, depth: 3 }),
        );
        place(pen, { x: 29, y: -76 }, () => bulgingEye(pen, pose, colours));
      });
      maw(pen, pose, colours);
    });
  },
});

export const TOAD_PROPS = {
  /** A hundred units in radius, and half as deep. */
  pool: {
    size: 100,
    ink: INK.scenery,
    bounds: { left: -120, top: -70, right: 120, bottom: 70 },
    draw(pen) {
      fill(pen, blob(pen.random, 0, 0, 106, 54, { lobes: 14, jitter: 0.05 }), '#34303c', 0.75);
      part(pen, blob(pen.random, 0, 0, 99, 49, { lobes: 14, jitter: 0.04 }), '#2c9c9c', {
        depth: 0,
        outline: '#a8f0dc',
        paint: radial(pen, 0, 0, 100, '#1c5c78', '#28849c', '#48b8a8'),
      });
      for (const radius of [45, 70]) line(pen, ellipse(0, 0, radius, radius / 2), '#c8fff0', 1.2, 0.35);
      for (const [x, y] of [
        [-66, 10],
        [58, -20],
        [40, 28],
      ])
        place(pen, { x, y }, () => part(pen, 'M0 0L12 -3A13 7 0 1 0 12 3Z', '#68bc58', { depth: 1.5 }));
      flower(pen, { x: -68, y: 7, scale: 0.2 }, '#ffd0f0');
    },
  } satisfies Drawing,
};
