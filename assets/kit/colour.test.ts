import { expect, it } from 'vitest';
import { darken, lighten, mix, withAlpha } from './colour.ts';

it('mixes short and long colours channel by channel', () => {
  expect(mix('#f00', '#0000ff', 0.25)).toBe('#bf0040');
  expect(withAlpha('#102030', 0.5)).toBe('rgba(16,32,48,0.5)');
});

it('shades towards violet and lights towards cream, never black or white', () => {
  expect(darken('#888', 1)).toBe('#1c0c2e');
  expect(lighten('#888', 1)).toBe('#fffbe0');
});

it('names a colour that it cannot mix', () => {
  expect(() => mix('red', '#fff', 0.5)).toThrow('"red"');
});
