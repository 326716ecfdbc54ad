import type { GLYPHS } from '../../src/content/sprites/cast.ts';
import { type Drawing, linear } from '../kit/index.ts';

type Glyph = (typeof GLYPHS)[number];

const SPELLINGS: Partial<Record<Glyph, string>> = {
  plus: '+',
  minus: '−',
  dot: '.',
  times: '×',
  bang: '!',
  crit: 'CRIT',
};

/** With its stroke, a digit at this font size is 100 tall. */
const FONT_SIZE = 100;
const BASELINE = 33;

/** White with a dark stroke, so that a tint colours the face and leaves the edge. */
export function glyph(name: Glyph): Drawing {
  const text = SPELLINGS[name] ?? name;
  return {
    size: 12,
    density: 2,
    bounds: { left: -150, top: -70, right: 150, bottom: 70 },
    draw(pen) {
      const { ctx } = pen;
      if (pen.pass !== 'colour') return;
      ctx.font = `700 ${FONT_SIZE}px Fredoka`;
      ctx.textAlign = 'center';
      ctx.lineJoin = 'round';
      ctx.lineWidth = FONT_SIZE * 0.24;
      ctx.strokeStyle = '#2a1420';
      ctx.strokeText(text, 0, BASELINE + 5);
      ctx.strokeText(text, 0, BASELINE);
      ctx.fillStyle = linear(pen, 0, -BASELINE, 0, BASELINE, '#fff', '#fff', '#e4e0e8');
      ctx.fillText(text, 0, BASELINE);
    },
  };
}
