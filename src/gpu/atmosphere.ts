import { BIOMES } from '../content/biomes.ts';
import type { Look } from '../protocol/frame/index.ts';
import { type Rgb, rgb } from './colour.ts';
import { GLOBAL, GLOBAL_FLOATS } from './globals.ts';

/** Dawn, day, dusk and night. Night is blue rather than dark, so that dark foes still show against it. */
const DAYLIGHT: readonly { sun: Rgb; shaft: number; shafts: number; vignette: number }[] = [
  { sun: [1.05, 0.97, 0.93], shaft: 0xffd9a8, shafts: 0.15, vignette: 0.45 },
  { sun: [1, 1, 1], shaft: 0xfffbe0, shafts: 0.1, vignette: 0.48 },
  { sun: [1.06, 0.84, 0.78], shaft: 0xffa060, shafts: 0.15, vignette: 0.55 },
  { sun: [0.56, 0.66, 0.98], shaft: 0x9fc0ff, shafts: 0.09, vignette: 0.6 },
];

/**
 * With lights to see by, the day can fail much further. `grass` and `earth` are the light that each keeps, and `lamps`
 * is how strongly lights show.
 */
const LIT_DAYLIGHT: readonly { grass: Rgb; earth: Rgb; lamps: number }[] = [
  { grass: [0.86, 0.84, 0.92], earth: [1.02, 0.88, 0.88], lamps: 0.4 },
  { grass: [1, 1, 1], earth: [1, 1, 1], lamps: 0.25 },
  { grass: [0.42, 0.5, 0.74], earth: [0.84, 0.64, 0.68], lamps: 0.9 },
  { grass: [0.22, 0.34, 0.72], earth: [0.5, 0.5, 0.8], lamps: 1 },
];

/** Clear, fog, rush and stampede. `wind` is in cloud lengths a second. */
const WEATHERS = [
  { haze: 0xffffff, amount: 0, wind: 0.015 },
  { haze: 0xd5e2e8, amount: 0.46, wind: 0.03 },
  { haze: 0xffd878, amount: 0.13, wind: 0.45 },
  { haze: 0xc79a62, amount: 0.24, wind: 0.2 },
];

/** The dark biomes are dim already: they take only this share of the day's darkening. */
const DARK_BIOME_DIMMING = [1, 0.7, 0.5, 0.5];
/** And in them a light shows at least this strongly, even by day. */
const LEAST_LAMPS = [0, 0.35, 0.8, 0.85];
/** By biome: none, crimson, moss, gold. It ties bosses and a world's own enemies to the foes that are dyed. */
const FOE_TONES = [0x000000, 0x200004, 0x001400, 0x140a00];

/** The globals that biome, daylight and weather decide. In place of the wind's position it holds its speed. */
export function atmosphereOf(look: Look, lit = false): Float32Array {
  const biome = BIOMES[look.biome] ?? BIOMES[0];
  const day = DAYLIGHT[look.daylight] ?? DAYLIGHT[1];
  const weather = WEATHERS[look.weather] ?? WEATHERS[0];
  const { grass, earth, lamps } = (lit && LIT_DAYLIGHT[look.daylight]) || { grass: day.sun, earth: day.sun, lamps: 0 };
  const dimmed = (value: number) => (value < 1 ? 1 - (1 - value) * DARK_BIOME_DIMMING[look.biome] : value);
  const sun = grass.map(dimmed);
  const values = new Float32Array(GLOBAL_FLOATS);
  for (const [stop, colour] of biome.gradient.entries()) values.set(rgb(colour), GLOBAL.sky + stop * 4);
  values.set([...sun, day.shafts * (look.biome > 1 ? 0.5 : 1)], GLOBAL.sun);
  values.set(rgb(day.shaft), GLOBAL.shaft);
  values.set([...rgb(biome.deep), day.vignette], GLOBAL.vignette);
  values.set([...rgb(weather.haze).map((value, channel) => value * sun[channel]), weather.amount], GLOBAL.haze);
  values.set(rgb(FOE_TONES[look.biome] ?? 0), GLOBAL.foeTone);
  values.set(
    earth.map((value, channel) => dimmed(value) / sun[channel] - 1),
    GLOBAL.earthLight,
  );
  values[GLOBAL.lamps] = Math.max(lamps, LEAST_LAMPS[look.biome]);
  values[GLOBAL.wind] = weather.wind;
  return values;
}
