import { ellipse, fill, gloss, line, type Pen, part, place, tube } from '../../kit/index.ts';
import { FORGED, GILDED, GOLD, STEEL, studs, TIMBER, WOOD } from '../../kit/materials.ts';
import { byAct, eye, type Foe, glare, HIDE, type Pose } from './foe.ts';

const CHITIN = '#3c54a4';
const LIMB = '#282c54';
const DOOR = 'M-22 0V-78Q-22 -104 0 -104Q22 -104 22 -78V0Z';

function legs(pen: Pen, pose: Pose, side: number): void {
  for (const [index, x] of [-52, -28, -4].entries()) {
    const phase = (index % 2 ? 1 : -1) * side;
    const [reach, lift] = [pose.swing * phase * 9, Math.max(0, pose.rise * phase) * 8];
    tube(pen, `M${x} -26L${x - 9 + reach / 2} ${-16 - lift}L${x - 4 + reach} ${-1 - lift}`, LIMB, 5.5, HIDE.outline);
  }
}

function door(pen: Pen): void {
  part(pen, DOOR, WOOD, {
    ...TIMBER,
    depth: 5,
    inside: () => line(pen, 'M-8 0V-102M8 0V-102', '#6c4020', 2),
    over() {
      for (const y of [-72, -22]) {
        part(pen, `M-23 ${y}H23v9H-23Z`, STEEL, { ...FORGED, depth: 2 });
        studs(
          pen,
          [
            [-14, y + 4.5],
            [0, y + 4.5],
            [14, y + 4.5],
          ],
          1.8,
          '#3c4468',
        );
      }
    },
  });
  tube(pen, ellipse(2, -42, 7), GOLD, 3, GILDED.outline);
  part(pen, ellipse(2, -50, 4.5), GOLD, { ...GILDED, depth: 1.5 });
}

export const doorman: Foe = {
  size: 36,
  draw(pen, pose) {
    place(pen, { x: 7 }, () => legs(pen, pose, -1));
    place(pen, { x: byAct(pose, 0, -6, 7), y: -Math.abs(pose.rise) * 2 }, () => {
      part(pen, 'M-68 -24Q-72 -72 -26 -76Q10 -76 12 -26Q-28 -14 -68 -24Z', CHITIN, {
        ...HIDE,
        depth: 8,
        light: '#8ce0e0',
        inside: () => line(pen, 'M-66 -36Q-30 -30 10 -40M-10 -74Q-2 -54 -6 -22', '#1c2450', 2.4),
        over: () => gloss(pen, -44, -60, 8),
      });
      tube(pen, 'M18 -58Q24 -84 42 -86M26 -76L20 -90', '#c89058', 6, HIDE.outline);
      part(pen, ellipse(14, -42, 19, 18), LIMB, { ...HIDE, light: '#7888d8' });
      // A porter's cap.
      part(pen, 'M-2 -56L0 -72H20L24 -56Z', '#c83840', {
        ...HIDE,
        depth: 2,
        over: () => fill(pen, 'M-3 -61H25v5H-3Z', GOLD),
      });
      eye(pen, { x: 14, y: -42, scale: 1.05 * glare(pose), scaleX: -1 }, '#ffc038');
      tube(pen, 'M16 -26L40 -32', LIMB, 6, HIDE.outline);
    });
    legs(pen, pose, 1);
    place(
      pen,
      { x: byAct(pose, 52, 44, 66), y: -3 - pose.rise * 2, angle: byAct(pose, pose.swing * 0.03, -0.16, 0.26) },
      () => door(pen),
    );
  },
};
