import type { SLIME_MOODS } from '../../../src/content/sprites/cast.ts';
import {
  clipped,
  darken,
  ellipse,
  fill,
  type Hex,
  line,
  mirrored,
  type Path,
  type Pen,
  place,
} from '../../kit/index.ts';

export type Mood = (typeof SLIME_MOODS)[number];

export interface Face {
  /** Height of the eyes. */
  y: number;
  scale: number;
  /** The colour of its lines. */
  lines: Hex;
  pupil?: Hex;
  iris: Hex;
  blush?: Hex;
  mouth: keyof typeof MOUTHS;
  brows?: 'fierce' | 'proud';
  lashes?: boolean;
  /** Whatever else moves with the face, in the face's own coordinates. */
  extra?: (pen: Pen, mood: Mood) => void;
}

const TONGUE = '#ff8096';

const MOUTHS = {
  smile: (pen: Pen, lines: Hex) => line(pen, 'M-7 14Q1 20 9 12', lines, 3.4),
  cat: (pen: Pen, lines: Hex) => line(pen, 'M-8 12Q-4 18 0 13Q4 18 8 12', lines, 3),
  wince: (pen: Pen, lines: Hex) => line(pen, 'M-10 18Q-7 12 -3.5 16T3.5 16T10 17', lines, 3.4),
  open(pen: Pen) {
    fill(pen, 'M-9 11Q0 13 9 11Q8 23 0 23Q-8 23 -9 11Z', '#5c1030');
    fill(pen, ellipse(0, 19.5, 4.6, 2.8), TONGUE);
  },
  grin(pen: Pen, lines: Hex) {
    fill(pen, 'M-11 13Q0 10 11 13Q11 25 0 25Q-11 25 -11 13Z', darken(lines, 0.3));
    fill(pen, 'M-8.5 14Q0 11.5 8.5 14L8 17.5H-8Z', '#fff');
    fill(pen, ellipse(0, 22.5, 5, 2.2), TONGUE);
  },
};

const SHUT_EYES: Record<Exclude<Mood, 'face'>, Path> = {
  blink: 'M8 2Q17 9 26 2',
  happy: 'M8 4Q17 -11 26 4',
  ouch: 'M26 -8L9 1L26 8',
};

function openEye(pen: Pen, face: Face, side: number): void {
  const pupil = face.pupil ?? darken(face.lines, 0.62);
  fill(pen, ellipse(17, 0.8, 10.6, 12.8), '#fff', 0.6);
  fill(pen, ellipse(17, 0, 9.6, 12), pupil);
  fill(pen, ellipse(17, 6.4, 6.2, 4.2), face.iris, 0.9);
  fill(pen, ellipse(17, 2, 4.6, 5), pupil);
  fill(pen, ellipse(17 - side * 3, -3.6, 3.9, 4.3), '#fff');
  fill(pen, ellipse(17 + side * 4, 4, 1.7), '#fff');
}

function eye(pen: Pen, face: Face, mood: Mood, side: number): void {
  if (mood !== 'face') line(pen, SHUT_EYES[mood], face.lines, 4.6);
  else if (face.brows === 'fierce') clipped(pen, 'M4 -4L32 -15V20H4Z', () => openEye(pen, face, side));
  else openEye(pen, face, side);

  if (mood === 'happy' || mood === 'ouch') return;
  if (face.brows === 'fierce') line(pen, 'M6 -5.5L29 -14', darken(face.lines, 0.3), 4.6);
  if (face.brows === 'proud') line(pen, 'M10 -15.5L25 -18.5', face.lines, 3.6);
  if (face.lashes) line(pen, mood === 'face' ? 'M25 -8l6 -4M27 -3l6 -1.5' : 'M25 3l6 1M22 6l4 4', face.lines, 2.4);
}

export function drawFace(pen: Pen, face: Face, mood: Mood): void {
  const mouth = ({ face: face.mouth, blink: face.mouth, happy: 'open', ouch: 'wince' } as const)[mood];
  place(pen, { x: 5, y: face.y, scale: face.scale }, () => {
    mirrored(pen, (side) => {
      fill(pen, ellipse(29, 11, 7.5, 4.5), face.blush ?? '#ff6f9c', mood === 'happy' ? 0.8 : 0.55);
      eye(pen, face, mood, side);
    });
    MOUTHS[mouth](pen, face.lines);
    face.extra?.(pen, mood);
  });
}
