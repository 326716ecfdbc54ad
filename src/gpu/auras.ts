/**
 * The ornate auras are one formula, a pool of light in a ring with lobes round it, since a software renderer would run
 * every arm of a branch. The order is the order in the shader's rows: see ornate.glsl.
 */
const PLAIN_RING = {
  lobes: 0,
  /** Lobes that pass in a second, and how many they curl through from the middle out. */
  pace: 0,
  curl: 0,
  /** From round petals (0) to spikes (1). */
  spikes: 0,
  /** Both as shares of the radius. */
  ring: 0.7,
  lobeLength: 0,
  /** How much the lobes dance, and how far the ring crackles from side to side. */
  dance: 0,
  crackle: 0,
  /** Ripples a second, outwards. */
  ripples: 0,
  orbiters: 0,
  dark: 0,
  rainbow: 0,
};

const AURAS = {
  /** A sunburst with sparks in orbit. */
  auraElite: { lobes: 14, pace: 0.5, spikes: 1, ring: 0.66, lobeLength: 0.34, dance: 0.3, orbiters: 1 },
  /** A live wire. */
  auraCharged: { ring: 0.82, crackle: 0.26, ripples: 1 },
  /** A flower through which the colours run. */
  auraRainbow: { lobes: 7, pace: -0.6, ring: 0.64, lobeLength: 0.33, rainbow: 1 },
  /** A whirlpool of dark tendrils. */
  auraShadow: {
    lobes: 5,
    pace: 0.6,
    curl: 3,
    spikes: 0.8,
    ring: 0.55,
    lobeLength: 0.45,
    dance: 0.2,
    ripples: -0.5,
    dark: 1,
  },
} satisfies Record<string, Partial<typeof PLAIN_RING>>;

/** Three rows of the table of shapes, or nothing for a shape that is no such aura. */
export const auraRows = (name: string): number[] | undefined =>
  name in AURAS ? Object.values({ ...PLAIN_RING, ...AURAS[name as keyof typeof AURAS] }) : undefined;
