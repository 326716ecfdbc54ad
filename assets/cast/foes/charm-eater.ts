import { ellipse, ember, glow, line, mirrored, type Pen, part, place, star, thorn, tube } from '../../kit/index.ts';
import { BONE, GILDED, GOLD, jewel } from '../../kit/materials.ts';
import { byAct, eyes, type Foe, glare, HIDE, type Pose } from './foe.ts';

const ASH = '#d8ccd8';
const CHARMS = [
  [-24, '#58d8ff'],
  [0, '#ff68c8'],
  [24, '#88f060'],
] as const;

/** A ring of teeth, with the light of all that it has eaten far down inside. */
function maw(pen: Pen, pose: Pose): void {
  const gape = byAct(pose, 17 + pose.rise, 28, 11);
  part(pen, ellipse(0, -66, gape + 4), '#a02848', { ...HIDE, depth: 2 });
  part(pen, ellipse(0, -66, gape), BONE, { depth: 0, weight: 0.5 });
  part(pen, star(0, -66, gape, 9, 0.58, pose.swing * 0.15), '#1c0818', {
    depth: 0,
    weight: 0,
    inside: () => ember(pen, 0, -66, gape * 0.24, '#58d8ff'),
  });
}

export const charmEater: Foe = {
  size: 33,
  draw(pen, pose) {
    const sway = pose.swing * 7;
    place(pen, { y: pose.rise * 2, scale: byAct(pose, 1, 1.08, 1.04) }, () => {
      glow(pen, 0, -70, 62, '#ffa028', 0.22);
      mirrored(pen, (side) => {
        thorn(pen, [22, -108, 8, 28, 0.55], GOLD, GILDED);
        const hand = byAct(pose, -62 + pose.rise * side * 6, -100, -56);
        const reach = byAct(pose, 54, 60, 44);
        tube(pen, `M32 -76L50 -78L${reach} ${hand}m-7 7l7 -7l8 6m-8 -6v10`, '#54405c', 4.5, HIDE.outline);
      });
      const hem = `L${30 + sway} -22L${17 + sway} -32L${8 - sway} -6L${-6 + sway} -28L${-22 - sway} -14L-30 -40`;
      part(pen, `M0 -120Q40 -118 42 -72Q42 -52 36 -42${hem}Q-44 -54 -42 -76Q-38 -118 0 -120Z`, ASH, {
        ...HIDE,
        depth: 9,
        shade: '#58306c77',
        inside: () => line(pen, 'M-40 -94Q-20 -110 0 -98Q20 -110 40 -94', '#38203c', 17),
      });
      eyes(pen, 15, -102, 0.9 * glare(pose), '#ffb028');
      line(pen, 'M-38 -52Q0 -24 38 -52', GOLD, 2.5);
      for (const [x, colour] of CHARMS) jewel(pen, x + sway / 3, -30 - Math.abs(x) / 3, 8, colour);
      maw(pen, pose);
    });
  },
};
