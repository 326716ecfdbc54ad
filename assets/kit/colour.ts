/** `#rgb` or `#rrggbb`. Only these can be mixed; anything CSS accepts can be painted. */
export type Hex = string;

/** Shade leans violet and light leans cream, so that nothing turns grey. */
const SHADE = '#1c0c2e';
const LIGHT = '#fffbe0';

function channels(colour: Hex): [number, number, number] {
  if (!/^#([0-9a-f]{3}){1,2}$/i.test(colour)) throw new Error(`Cannot mix "${colour}": use #rgb or #rrggbb.`);
  const digits = colour.length === 4 ? colour.slice(1).replace(/./g, '$&$&') : colour.slice(1);
  const value = Number.parseInt(digits, 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: Hex, to: Hex, share: number): Hex {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export const darken = (colour: Hex, share: number): Hex => mix(colour, SHADE, share);
export const lighten = (colour: Hex, share: number): Hex => mix(colour, LIGHT, share);
export const withAlpha = (colour: Hex, alpha: number): string => `rgba(${channels(colour).join(',')},${alpha})`;
