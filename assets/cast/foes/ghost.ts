import { DEFAULT_BOUNDS, type Drawing, drawPass, type Pen, place } from '../../kit/index.ts';
import { type Foe, type Frame, foeFrame } from './foe.ts';

const OUTLINE = { colour: '#f8f0ff', width: 2, alpha: 1 };
const SHADE = { colour: '#241438', width: 2.7, alpha: 1 };
/** In field units, across the stripes that break the outline. */
const DASH = { period: 7.5, gap: 2.5 };
const FAINTNESS = 0.62;

function erasing(pen: Pen, draw: () => void): void {
  place(pen, {}, () => {
    pen.ctx.globalCompositeOperation = 'destination-out';
    draw();
  });
}

/** A hidden foe: a broken outline, a hint of its body, and its eyes. */
export function ghostFrame(foe: Foe, frame: Frame): Drawing {
  const body = foeFrame(foe, frame);
  const { left, top, right, bottom } = DEFAULT_BOUNDS;
  const scale = foe.size / 100;
  const withRim = (rim: typeof OUTLINE): Drawing => ({ ...body, ink: { outer: 0, inner: 0, rim } });
  return {
    size: 100,
    bounds: { left: left * scale, top: top * scale, right: right * scale, bottom: bottom * scale },
    draw(pen) {
      if (pen.pass !== 'colour') return;
      const { ctx } = pen;
      drawPass(pen, withRim(SHADE), 'rim');
      drawPass(pen, withRim(OUTLINE), 'rim');
      erasing(pen, () => {
        ctx.rotate(0.7);
        for (let x = -foe.size * 2; x < foe.size * 2; x += DASH.period) ctx.fillRect(x, -200, DASH.gap, 400);
      });
      const ghost = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
      ctx.clearRect(-200, -200, 400, 400);
      drawPass(pen, body, 'colour');
      const solid = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
      for (let at = 0; at < solid.data.length; at += 4) {
        if (solid.data[at + 3] < 0xf0) continue;
        ghost.data.set(solid.data.subarray(at, at + 3), at);
        ghost.data[at + 3] = 0xff * (1 - FAINTNESS);
      }
      ctx.putImageData(ghost, 0, 0);
      // An eye alone paints at full strength whatever the alpha.
      place(pen, { alpha: 0 }, () => drawPass(pen, body, 'colour'));
    },
  };
}
