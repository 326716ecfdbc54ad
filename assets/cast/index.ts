import { GLYPHS } from '../../src/content/sprites/cast.ts';
import type { Drawing } from '../kit/index.ts';
import { glyph } from './glyphs.ts';

export const CAST_DRAWINGS: Record<string, Drawing> = Object.fromEntries(
  GLYPHS.map((name) => [`glyph.${name}`, glyph(name)]),
);
