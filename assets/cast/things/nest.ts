import { type Drawing, ellipse, fill, gloss, line, type Pen, part, tube } from '../../kit/index.ts';
import { studs } from '../../kit/materials.ts';

const STRAW = '#e6b04c';
const WOVEN = { outline: '#64380e', shade: '#b0681c99' };
const SIZE = 30;

function hollow(pen: Pen): void {
  for (const wisp of ['M-44 -30L-62 -44', 'M42 -32L58 -48', 'M46 -26L64 -32']) tube(pen, wisp, STRAW, 3, WOVEN.outline);
  part(pen, ellipse(0, -27, 50, 18), STRAW, {
    ...WOVEN,
    depth: 0,
    over() {
      fill(pen, ellipse(0, -25, 40, 12), '#7c4816');
      line(pen, 'M-38 -36Q-24 -43 -8 -41M4 -42Q22 -43 36 -37', '#ffe49c', 2.2);
    },
  });
}

function rim(pen: Pen): void {
  part(pen, 'M-51 -28Q-30 -16 0 -16Q30 -16 51 -28Q56 6 0 6Q-56 6 -51 -28Z', STRAW, {
    ...WOVEN,
    depth: 6,
    over() {
      line(pen, 'M-46 -16Q-32 -6 -14 -7M-4 -10Q16 -6 32 -14M-28 -1Q-8 4 10 -2M20 -3Q38 -5 46 -16', '#a86418', 2.2);
      line(pen, 'M-42 -20Q-26 -11 -10 -12M12 -12Q30 -14 42 -21', '#ffe49c', 2.2);
    },
  });
}

function speckledEgg(pen: Pen): void {
  part(pen, 'M0 -58C14 -58 22 -36 22 -22C22 -7 12 0 0 0C-12 0 -22 -7 -22 -22C-22 -36 -14 -58 0 -58Z', '#fff6e0', {
    outline: '#7c4a3c',
    shade: '#e8b89899',
    depth: 5,
    inside() {
      studs(
        pen,
        [
          [8, -40],
          [-11, -24],
        ],
        4.5,
        '#ff9cc8',
      );
      studs(
        pen,
        [
          [10, -22],
          [-2, -12],
        ],
        3.5,
        '#7cd0f0',
      );
    },
    over: () => gloss(pen, -8, -43, 6),
  });
}

/** What a stud hums. */
function note(pen: Pen): void {
  tube(pen, 'M8 -10V-44Q20 -40 22 -28', '#fff6e0', 5, WOVEN.outline);
  part(pen, ellipse(-1, -9, 11, 8, -0.3), '#fff6e0', { outline: WOVEN.outline, depth: 0 });
}

/** The rim is drawn again over the eggs, so that they lie in the nest. */
export const NEST_DRAWINGS: Record<string, Drawing> = {
  nest: { size: SIZE, draw: emptyNest },
  'nest.rim': { size: SIZE, draw: rim },
  'nest.egg': { size: SIZE, draw: speckledEgg },
  note: { size: SIZE, draw: note },
};

export function emptyNest(pen: Pen): void {
  hollow(pen);
  rim(pen);
}
