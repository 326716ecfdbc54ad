import { BODY_WIDTHS } from '../../../src/content/sprites/jelly.ts';
import { gloss, line, mirrored, type Pen, part, place, roundRect, tube } from '../../kit/index.ts';
import { BLADE, BONE, FORGED, GILDED, GOLD, HANDLE, jewel, studs } from '../../kit/materials.ts';
import { type JellyColours, jelly } from './jelly.ts';
import type { Slime } from './slime.ts';

const EMBER: JellyColours = { tint: '#ffb868', key: '#f2701e', deep: '#c8401a', outline: '#6c1c0c', belly: '#ffc860' };
const IRON = '#66729c';

function axe(pen: Pen): void {
  tube(pen, 'M0 16V-66', HANDLE, 5.5);
  part(pen, 'M-8 -60H4Q14 -60 20 -72Q40 -50 20 -26Q14 -42 4 -44H-8L-15 -52Z', '#9db2cc', {
    ...FORGED,
    depth: 0,
    inside: () => line(pen, 'M20 -72Q40 -50 20 -26', BLADE, 15),
  });
  part(pen, roundRect(-5, -63, 10, 22, 3), GOLD, { ...GILDED, depth: 2, weight: 0.7 });
}

/** Its origin is the middle of the brow band. */
export function hornedHelm(pen: Pen): void {
  mirrored(pen, () =>
    part(pen, 'M28 -4Q62 -8 56 -42Q53 -54 44 -62Q46 -44 41 -34Q36 -26 22 -24Z', BONE, {
      outline: '#5c3820',
      shade: '#b8844c88',
      over: () => line(pen, 'M38 -29L47 -12M43 -37L57 -30', '#b8945c', 1.6),
    }),
  );
  part(pen, 'M-38 0Q-36 -30 0 -38Q36 -30 38 0Q0 -8 -38 0Z', IRON, {
    ...FORGED,
    depth: 7,
    over() {
      gloss(pen, -18, -21, 8, -0.6);
      line(pen, 'M2 -40V0', GOLD, 5);
    },
  });
  part(pen, 'M-42 -5Q0 -16 42 -5L43 6Q0 -5 -43 6Z', GOLD, {
    ...GILDED,
    depth: 2.5,
    over: () =>
      studs(
        pen,
        [
          [-34, -2],
          [-18, -4],
          [22, -4],
          [36, -1],
        ],
        1.8,
        '#8a4c0c',
      ),
  });
  jewel(pen, 2, -7, 9, '#f03050');
}

export const veteran: Slime = {
  size: BODY_WIDTHS.veteran,
  face: {
    y: -38,
    scale: 0.92,
    lines: EMBER.outline,
    iris: '#ffb030',
    blush: '#ff4830',
    mouth: 'grin',
    brows: 'fierce',
    extra(pen, mood) {
      line(pen, 'M-31 -6L-36 8M-37 -2L-30 1', '#ffe4b8', 2);
      mirrored(pen, () =>
        place(pen, { y: 13, angle: mood === 'ouch' ? 0.35 : 0 }, () =>
          part(pen, 'M0 -2Q9 -6 17 1Q25 6 32 -1Q32 15 16 13Q6 12 0 5Z', '#fffaf0', {
            outline: EMBER.outline,
            depth: 2.5,
            weight: 0.9,
            shade: '#a890b088',
          }),
        ),
      );
    },
  },
  body(pen, { attacking, bare }) {
    part(pen, `M-30 -58Q-58 -48 ${attacking ? '-80 -22' : '-68 -4'}L-58 -8L-56 1L-46 -4L20 -4Z`, '#a41c34', {
      depth: 5,
    });
    place(pen, { x: 54, y: -18, angle: attacking ? 1.15 : 0.24 }, () => axe(pen));
    jelly(pen, EMBER, bare ? {} : { highlight: [-35, -46] });
    part(pen, 'M-60 -20Q-62 -42 -42 -42Q-34 -32 -37 -16Q-48 -12 -60 -20Z', IRON, {
      ...FORGED,
      over() {
        line(pen, 'M-60 -20Q-48 -12 -37 -16', GOLD, 8);
        gloss(pen, -51, -34, 4.5);
      },
    });
    if (!bare) place(pen, { y: -62, angle: attacking ? 0.07 : 0 }, () => hornedHelm(pen));
  },
};
