import { type Drawing, INK, type Ink, type Pen } from '../../kit/index.ts';
import { drawFace, type Face, type Mood } from './face.ts';

export interface Stance {
  attacking?: boolean;
  /** Without its own headgear, ready for a hat. */
  bare?: boolean;
}

export interface Slime {
  /** Field units per 100, and so nearly the width of its jelly. */
  size: number;
  ink?: Ink;
  face: Face;
  body(pen: Pen, stance: Stance): void;
}

export function slimeBody(slime: Slime, stance: Stance): Drawing {
  return { size: slime.size, ink: slime.ink ?? INK.unit, draw: (pen) => slime.body(pen, stance) };
}

export function slimeFace(slime: Slime, mood: Mood): Drawing {
  // No outer line: a face lies on the body, inside the body's silhouette.
  return { size: slime.size, ink: { ...INK.unit, outer: 0 }, draw: (pen) => drawFace(pen, slime.face, mood) };
}

/** Body and face together, for slimes that never look about, and for icons. */
export function wholeSlime(slime: Slime, mood: Mood = 'face', stance: Stance = {}): Drawing {
  return {
    size: slime.size,
    draw(pen) {
      slime.body(pen, stance);
      drawFace(pen, slime.face, mood);
    },
  };
}

/** What shows of its jelly between its gear, and round its face if that is drawn into the body, as a baby's is. */
export function slimeMask(slime: Slime, stance: Stance, mood?: Mood): Drawing {
  return {
    size: slime.size,
    draw(plain) {
      const pen = { ...plain, mask: { faceY: slime.face.y, pale: slime.face.pupil !== undefined } };
      pen.ctx.globalCompositeOperation = 'destination-out';
      slime.body(pen, stance);
      if (mood) drawFace(pen, slime.face, mood);
    },
  };
}
