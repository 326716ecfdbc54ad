// A mask is a slime's jelly without its colour. Its brightness runs from the outline (black) through the jelly's own
// colour (mid-grey) to the gloss (white). Red marks the calm patch behind the face, and blue the rim that rank 3 lights.
// Both are as bright as the grey, and broad, because the atlas keeps brightness sharper than hue.

import {
  crescent,
  ellipse,
  fill,
  gloss,
  line,
  type Path,
  type Pen,
  type Point,
  part,
  radial,
  soft,
} from '../../kit/index.ts';

export const [MASK_EDGE, MASK_BODY] = ['#000000', '#808080'];
const [CALM, RIM] = ['#d86060', '#7070ff'];

/** While a mask is drawn all else rubs out what it covers. This draws jelly instead. */
export function asJelly({ ctx }: Pen, draw: () => void): void {
  ctx.save();
  ctx.globalCompositeOperation = 'source-over';
  draw();
  ctx.restore();
}

export function jellyMask(pen: Pen, path: Path, height: number, [shineX, shineY]: Point, facets?: () => void): void {
  const { faceY = 0, pale = false } = pen.mask ?? {};
  const inside = () => {
    soft(pen, 5, faceY + 3, 42, 27, CALM, 1, 0.95);
    soft(pen, 6, -3, 44, 20, CALM, 0.3);
    // A face drawn in pale lines needs something dark behind it.
    if (pale) soft(pen, 5, faceY + 3, 46, 28, MASK_EDGE, 0.72, 0.9);
    line(pen, path, RIM, 11);
    fill(pen, path, radial(pen, -16, -height * 0.78, height * 1.2, '#ffffff30', '#80808000', '#00000058'));
    crescent(pen, path, 0, -4.5, '#00000050');
    crescent(pen, path, -3.2, 1.2, '#ffffff58');
    facets?.();
    fill(pen, ellipse(shineX + 3, shineY + 3, 18, 10, -0.8), '#fff', 0.1);
    gloss(pen, shineX, shineY, 10.5, -0.85);
    fill(pen, ellipse(shineX - 11, shineY + 16, 2.2, 3.2, 0.3), '#fff', 0.8);
  };
  asJelly(pen, () => part(pen, path, MASK_BODY, { outline: MASK_EDGE, depth: 0, inside }));
}
