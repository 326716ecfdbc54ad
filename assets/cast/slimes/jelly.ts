import {
  crescent,
  ellipse,
  fill,
  gloss,
  type Hex,
  lighten,
  line,
  type Path,
  type Pen,
  type Point,
  part,
  radial,
  soft,
  withAlpha,
} from '../../kit/index.ts';
import { asJelly, jellyMask, MASK_BODY, MASK_EDGE } from './mask.ts';

export const GUMDROP: Path =
  'M0 -80C28 -80 43 -58 46 -32C47 -22 53 -17 52 -9C51 -1 40 1 32 1C22 5 10 5 0 4C-12 6 -24 4 -32 1C-42 1 -52 -2 -52 -10C-52 -17 -47 -22 -46 -32C-43 -58 -28 -80 0 -80Z';

export interface JellyColours {
  tint: Hex;
  key: Hex;
  deep: Hex;
  outline: Hex;
  /** The light that gathers in the belly. */
  belly: Hex;
}

interface JellyShape {
  path?: Path;
  height?: number;
  /** Moved when headgear would cover it. */
  highlight?: Point;
  inside?: () => void;
}

const BUBBLES = [
  [-35, -19, 3.6],
  [-27, -12, 2],
  [37, -25, 2.6],
  [31, -16, 1.6],
] as const;

export function jelly(pen: Pen, colours: JellyColours, shape: JellyShape = {}): void {
  const { tint, key, deep, outline, belly } = colours;
  const { path = GUMDROP, height = 80, highlight: [shineX, shineY] = [-24, -height * 0.76] } = shape;
  if (pen.mask) {
    jellyMask(pen, path, height, [shineX, shineY], shape.inside);
    return;
  }
  part(pen, path, key, {
    outline,
    depth: 0,
    paint: radial(pen, -16, -height * 0.78, height * 1.15, tint, key, deep),
    inside() {
      fill(pen, ellipse(3, -height * 0.42, 33, height * 0.3), deep, 0.16);
      soft(pen, 6, -3, 50, 27, belly, 0.95);
      crescent(pen, path, 0, -4.5, withAlpha(deep, 0.6));
      line(pen, 'M-30 -8Q4 2 36 -9', lighten(belly, 0.5), 3.2, 0.65);
      crescent(pen, path, -3.6, 1.2, withAlpha(lighten(belly, 0.6), 0.85));
      for (const [x, y, radius] of BUBBLES) {
        fill(pen, ellipse(x, y, radius), '#fff', 0.25);
        line(pen, ellipse(x, y, radius), '#fff', 0.8, 0.55);
      }
      shape.inside?.();
      fill(pen, ellipse(shineX + 3, shineY + 3, 20, 11, -0.8), '#fff', 0.18);
      gloss(pen, shineX, shineY, 12, -0.85);
      fill(pen, ellipse(shineX - 11, shineY + 16, 2.6, 3.8, 0.3), '#fff', 0.85);
    },
  });
}

/** Something else that is made of the jelly, and so takes a breed's colour with it: an arm, a curl. */
export function limb(pen: Pen, colours: JellyColours, draw: (colours: JellyColours) => void): void {
  if (pen.mask) asJelly(pen, () => draw({ ...colours, key: MASK_BODY, outline: MASK_EDGE, tint: '#b0b0b0' }));
  else draw(colours);
}
