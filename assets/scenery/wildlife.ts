import {
  type Drawing,
  darken,
  ellipse,
  fill,
  glow,
  type Hex,
  line,
  mirrored,
  type Pen,
  part,
  place,
} from '../kit/index.ts';

const creature = (size: number, draw: (pen: Pen) => void): Drawing => ({
  size,
  ink: { outer: 0.45, inner: 0.3 },
  bounds: { left: -70, top: -70, right: 70, bottom: 70 },
  draw,
});

/** Frame 0 has its wings up and frame 1 has them down. */
const songbird = (back: Hex, breast: Hex) => (frame: number) =>
  creature(16, (pen) => {
    const wing = (x: number, colour: Hex) =>
      place(pen, { x, scaleY: frame ? -0.75 : 1 }, () =>
        part(pen, 'M10 -2Q12 -38 -26 -52Q-20 -40 -26 -34Q-18 -26 -22 -20L-14 2Z', colour),
      );
    wing(12, darken(back, 0.25));
    part(pen, 'M38 -12L54 -6L38 -1Z', '#ffb030', { depth: 0 });
    const inside = () => fill(pen, ellipse(14, 14, 30, 14, -0.3), breast);
    part(pen, 'M-52 -10L-24 -4Q-4 -12 14 -12Q28 -28 40 -12Q42 16 4 18Q-14 18 -26 8L-50 8L-42 0Z', back, { inside });
    fill(pen, ellipse(30, -9, 3), '#140a20');
    wing(0, back);
  });

export const bird = songbird('#58a8f0', '#fff4dc');
export const crow = songbird('#443858', '#6c5c84');

export const bat = (frame: number): Drawing =>
  creature(18, (pen) => {
    const wing = 'M6 -4L28 -30L58 -22Q46 -16 46 -2Q34 -8 28 4Q18 0 6 10Z';
    mirrored(pen, () =>
      place(pen, { angle: frame ? 0.85 : -0.1 }, () => part(pen, wing, '#7858a8', { outline: '#1c0c2e' })),
    );
    part(pen, 'M-11 -24L-4 -14H4L11 -24Q18 8 0 18Q-18 8 -11 -24Z', '#503878', { outline: '#1c0c2e' });
    fill(pen, ellipse(-5, -5, 2.8) + ellipse(5, -5, 2.8), '#ffe060');
  });

export const butterfly = (frame: number): Drawing =>
  creature(10, (pen) => {
    const inside = () => fill(pen, ellipse(28, -22, 8) + ellipse(20, 18, 5), '#a898b0');
    const wing = 'M0 0Q14 -50 44 -40Q56 -12 22 2Q44 14 30 34Q8 38 0 4Z';
    place(pen, { scaleX: frame ? 0.45 : 1 }, () =>
      mirrored(pen, () => part(pen, wing, '#fff', { outline: '#584060', depth: 0, inside })),
    );
    line(pen, 'M0 -18V22', '#40284c', 9);
  });

/** Three pairs, watching from a lane's mouth. */
export const lurkingEyes: Drawing = {
  size: 20,
  draw(pen) {
    for (const placement of [
      { x: -46, y: -8 },
      { x: 50, y: 16, scale: 0.85 },
      { x: 14, y: -40, scale: 0.6 },
    ]) {
      place(pen, placement, () =>
        mirrored(pen, () => {
          glow(pen, 16, 0, 26, '#ff3060', 0.45);
          fill(pen, 'M5 3L28 -8Q28 8 17 8Q10 8 5 3Z', '#ff4060');
          fill(pen, 'M11 3L25 -3.5Q24 6 17 6Z', '#ffe0d8');
        }),
      );
    }
  },
};
