import { ACT, FLAG, type FrameWriter, LAYER, type Look, MOTION, SHAPE, WEATHER } from '../../protocol/frame/index.ts';
import type { Rect } from './types.ts';

/** Things adrift in the air. Each is written once and loops in the shader for ever. */
interface Drifters {
  count: number;
  colour: number;
  alpha: number;
  radiusX: number;
  radiusY: number;
  dx: number;
  dy: number;
  ticks: number;
  flags?: number;
}

const mote = (colour: number, dy: number): Drifters => {
  return { count: 44, colour, alpha: 0.9, radiusX: 3, radiusY: 3, dx: 14, dy, ticks: 240, flags: FLAG.additive };
};

/** By biome: pollen, falling sparks, fireflies, embers. */
const MOTES = [mote(0xf6ffb0, -14), mote(0xffb060, 30), mote(0xb8ff70, -10), mote(0xff7038, -70)];
const FIREFLIES = mote(0xd8ff70, -10);
const NIGHT = 3;

const BY_WEATHER: Record<number, Drifters> = {
  [WEATHER.fog]: { count: 12, colour: 0xd8e4ec, alpha: 0.34, radiusX: 130, radiusY: 36, dx: 110, dy: 0, ticks: 450 },
  [WEATHER.rush]: { count: 40, colour: 0xfff6d0, alpha: 0.8, radiusX: 34, radiusY: 1.3, dx: 250, dy: 0, ticks: 24 },
  [WEATHER.stampede]: {
    count: 22,
    colour: 0xb08a58,
    alpha: 0.55,
    radiusX: 46,
    radiusY: 22,
    dx: 50,
    dy: 120,
    ticks: 75,
  },
};

/** Points of an even, patternless spread (the R2 sequence). */
const spread = (index: number, step: number) => (0.5 + index * step) % 1;

function drawDrifters(writer: FrameWriter, drifters: Drifters, area: Rect): void {
  const { count, colour, alpha, radiusX, radiusY, dx, dy, ticks, flags = 0 } = drifters;
  for (let index = 0; index < count; index++) {
    const x = area.x + area.width * spread(index, 0.7548777) - dx / 2;
    const y = area.y + area.height * spread(index, 0.5698403) - dy / 2;
    // Larger ones are nearer, and so move faster.
    const near = 0.55 + 0.45 * spread(index, 0.4142136);
    writer
      .shape(LAYER.over, SHAPE.glow, x, y, radiusX * near, radiusY * near)
      .tint(colour, alpha)
      .flags(FLAG.particle | FLAG.repeat | flags)
      .motion(MOTION.roam, index)
      .act(ACT.drift, 0, ticks)
      .aim(dx * near, dy * near);
    if (flags & FLAG.additive) writer.glow(0.8);
  }
}

export function drawAmbience(writer: FrameWriter, look: Look, area: Rect): void {
  drawDrifters(writer, look.biome === 0 && look.daylight === NIGHT ? FIREFLIES : (MOTES[look.biome] ?? MOTES[0]), area);
  if (look.weather in BY_WEATHER) drawDrifters(writer, BY_WEATHER[look.weather], area);
}
