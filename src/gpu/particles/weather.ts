import { type Look, WEATHER } from '../../protocol/frame/index.ts';
import { MATTER } from './matter.ts';

export interface Fall {
  matter: number;
  /** How many there are on 100 units square, in the air and on the ground together. */
  density: number;
  /** Each has a colour between these. */
  colours: readonly [number, number];
}

const rain = (density: number): Fall => ({ matter: MATTER.rain, density, colours: [0xb8d4f0, 0xf0f8ff] });

/** By biome. */
const NATIVE: readonly Fall[] = [
  { matter: MATTER.leaf, density: 7, colours: [0x4c9c3c, 0xd8e060] },
  { matter: MATTER.leaf, density: 20, colours: [0xc8501c, 0xf8c038] },
  rain(48),
  { matter: MATTER.ember, density: 11, colours: [0xff4818, 0xffa030] },
];
const NONE = rain(0);

/** Units a second, across the field. */
const BREEZES = { [WEATHER.clear]: 14, [WEATHER.fog]: 34, [WEATHER.rush]: 170, [WEATHER.stampede]: 60 };

/** What the air holds: the biome's own, and the drizzle that comes with fog. */
export function weatherOf({ biome, weather }: Look): { falls: Fall[]; breeze: number } {
  const breezes: Record<number, number | undefined> = BREEZES;
  return { falls: [NATIVE[biome] ?? NONE, weather === WEATHER.fog ? rain(36) : NONE], breeze: breezes[weather] ?? 0 };
}
