import type { Drawing, Pen } from '../kit/index.ts';

/** An effect drawn in field units, reaching at most `reach` from its origin. */
export function figure(reach: number, draw: (pen: Pen) => void, density = 1): Drawing {
  const bounds = { left: -reach, top: -reach, right: reach, bottom: reach };
  return { size: 100, ink: { outer: 0.7, inner: 0.35 }, bounds, density, draw };
}

/** The outline of a white figure: a tint turns it into a dark tone of the same hue. */
export const TINTED_EDGE = '#453a5c';
