import { rancher } from '../cast/slimes/rancher.ts';
import { wholeSlime } from '../cast/slimes/slime.ts';
import { type Drawing, ellipse, fill, linear, place, puff, radial, stamp, TURN } from '../kit/index.ts';

const SQUARE = 'M-50 -50H50V50H-50Z';
const SUNBEAMS = 12;

/** Fills its square, and keeps the Rancher inside the circle that launchers may crop it to. */
export const APP_ICON: Drawing = {
  size: 100,
  bounds: { left: -50, top: -50, right: 50, bottom: 50 },
  draw(pen) {
    if (pen.pass !== 'colour') return;
    fill(pen, SQUARE, radial(pen, 0, 0, 70, '#fff4b8', '#ffd060', '#f89c38'));
    for (let beam = 0; beam < SUNBEAMS; beam++) {
      place(pen, { angle: (beam * TURN) / SUNBEAMS }, () => fill(pen, 'M0 0L-10 -80H10Z', '#fffbe0', 0.28));
    }
    for (const x of [-46, -26, 28, 47])
      fill(pen, puff(pen.random, x, 16, 15, 30 - Math.abs(Math.abs(x) - 50) * 0.7), '#2c7c48');
    fill(pen, ellipse(0, 56, 90, 40), linear(pen, 0, 16, 0, 50, '#98d860', '#4ca844'));
    fill(pen, ellipse(3, 29, 32, 7.5), '#10202c', 0.28);
    stamp(pen, { ...wholeSlime(rancher), size: 56, ink: { outer: 1.6, inner: 0.75 } }, { y: 28 });
  },
};
