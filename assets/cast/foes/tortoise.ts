import { ellipse, fill, glow, line, type Pen, part, place, star, tube } from '../../kit/index.ts';
import { BONE } from '../../kit/materials.ts';
import { byAct, eye, type Foe, glare, HIDE, type Pose } from './foe.ts';

const SKIN = '#8c9450';
const SHELL = '#7c5430';
/** How far each barrel leans, in a fan. */
const BARRELS = [-0.45, 0.15, 0.75];

function leg(pen: Pen, x: number, lift: number, colour: string): void {
  place(pen, { x, y: -Math.max(0, lift) * 7 }, () =>
    part(pen, 'M-10 -26H9L12 0H-12Z', colour, { ...HIDE, over: () => line(pen, 'M-6 0v-3M1 0v-3M8 0v-3', BONE, 3.4) }),
  );
}

function barrel(pen: Pen, pose: Pose): void {
  const length = byAct(pose, 66, 58, 72);
  part(pen, `M-7 0V${12 - length}L-11 ${-length}H11L7 ${12 - length}V0Z`, '#58782c', {
    ...HIDE,
    depth: 3,
    over: () => line(pen, `M-8 ${14 - length}H8`, '#d8c070', 3),
  });
  if (pose.act === 'strike') {
    glow(pen, 0, -length - 6, 20, '#e0ff60', 0.8);
    return;
  }
  part(pen, star(0, -length - 4, byAct(pose, 11, 14, 0), 9, 0.55), '#d0e848', { outline: '#38480c', depth: 2 });
}

function head(pen: Pen, pose: Pose): void {
  place(pen, { x: byAct(pose, 54 + pose.swing * 4, 42, 60), y: -34 + pose.rise * 2 }, () => {
    tube(pen, 'M-26 8L0 0', SKIN, 15, HIDE.outline);
    part(pen, 'M-12 -12Q2 -22 18 -12L26 4L16 3L14 11H-8Q-16 0 -12 -12Z', SKIN, {
      ...HIDE,
      over() {
        fill(pen, 'M14 -12L27 4L16 4L12 -2Z', '#e8c878');
        line(pen, 'M16 4L0 5L-3 8', '#2c3010', 2);
      },
    });
    fill(pen, ellipse(3, -7, 9, 6.5), '#242410');
    eye(pen, { x: 3, y: -7, scale: 0.8 * glare(pose), scaleX: -1 }, '#ff6030');
  });
}

export const tortoise: Foe = {
  size: 40,
  draw(pen, pose) {
    leg(pen, -30 - pose.swing * 5, -pose.rise, '#5c6434');
    leg(pen, 26 + pose.swing * 5, pose.rise, '#5c6434');
    part(pen, 'M-56 -26L-76 -14L-52 -14Z', SKIN, HIDE);
    head(pen, pose);
    leg(pen, -42 + pose.swing * 5, pose.rise, SKIN);
    leg(pen, 12 - pose.swing * 5, -pose.rise, SKIN);
    place(pen, { x: -12, y: byAct(pose, -Math.abs(pose.rise), 5, -2) }, () => {
      for (const angle of BARRELS) place(pen, { y: -38, angle }, () => barrel(pen, pose));
      part(pen, 'M-48 -24Q-46 -72 0 -72Q44 -72 48 -24Z', SHELL, {
        ...HIDE,
        depth: 8,
        inside: () =>
          line(
            pen,
            'M-14 -58H12L22 -42L12 -27H-14L-24 -42ZM-14 -58L-22 -70M12 -58L20 -70M22 -42H46M-24 -42H-46',
            '#e0b068',
            3,
          ),
      });
      part(pen, 'M-53 -28Q0 -20 53 -28L50 -16Q0 -8 -50 -16Z', '#c89c58', {
        ...HIDE,
        depth: 2,
        over: () => line(pen, 'M-32 -25v11M-11 -23v11M11 -23v11M32 -25v11', '#6c4420', 2),
      });
    });
  },
};
