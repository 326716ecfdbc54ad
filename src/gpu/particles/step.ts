/** The first slots are the weather's. Sprays take the rest in turn, so the oldest make way when all are in use. */
export const LIMITS = { slots: 65_536, weatherSlots: 16_384, sprays: 128, winds: 24 } as const;

/** What the ground is, to a particle. Over `nothing` (a chasm, the forest, the sky) it falls out of sight. */
export const FLOOR = { solid: 0, water: 1, lava: 2, nothing: 3, wall: 4 } as const;

/** How long each wind blows. */
export const WIND_SECONDS = { blast: 0.3, vortex: 2.2 } as const;

/** All that the page tells the compute pass in a frame, as rows of four floats. Nothing is ever read back. */
export const STEP_ROWS = {
  /** Field to clip space: scale, then offset. */
  view: 1,
  /** Left, top, width and height of the field under the weather. */
  area: 1,
  /** The floor's cells: left, top, columns, lines. */
  grid: 1,
  /** The breeze across and down, a cell's side, and 1 if all that went before is to be cleared. */
  air: 1,
  /** Seconds of game time and of real time to cover, ambient time, and a seed. */
  time: 1,
  /** Where in the ring this step's sprays begin, how many slots they take, their number, and the winds'. */
  counts: 1,
  /** The first instance that is a body, how many are, and the frames in a second of game time. */
  bodies: 1,
  /** Each: its matter, where its slots end, and two colours. */
  weather: 2,
  /** Each: x, y, radius, colour; then matter, where its slots end, age. */
  sprays: 2 * LIMITS.sprays,
  /** Each: x, y, radius (negative for a vortex), age. */
  winds: LIMITS.winds,
} as const;

/** Where each starts, in floats. */
export const STEP = {} as Record<keyof typeof STEP_ROWS, number>;
let rows = 0;
for (const [name, size] of Object.entries(STEP_ROWS)) {
  STEP[name as keyof typeof STEP_ROWS] = rows * 4;
  rows += size;
}
export const STEP_FLOATS = rows * 4;
