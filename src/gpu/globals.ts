/** The uniforms that every draw shares, each with its number of floats. Widest first, so neither language pads. */
export const GLOBALS = {
  /** Field to clip space: scale, then offset. */
  view: 4,
  /** The field rectangle that the painted ground covers. */
  ground: 4,
  /** The same for the painting that it is replacing. */
  formerGround: 4,
  /** Left, top, right and bottom of the ground from which the forest falls back. */
  glade: 4,
  /** The biome gradient. */
  sky: 4,
  horizon: 4,
  farGround: 4,
  nearGround: 4,
  /** The colour of the light, and the strength of its shafts. */
  sun: 4,
  shaft: 4,
  /** How much more of that light warm ground keeps than grass. */
  earthLight: 4,
  /** Each a colour and an amount. */
  vignette: 4,
  haze: 4,
  flash: 4,
  foeTone: 4,
  /** The field rectangle that the maps of light, glow and bending cover. */
  maps: 4,
  /** And the one in which water or lava moves. */
  flow: 4,
  atlasSize: 2,
  /** The share of pixels that show the new painting: so much at the glade's edge, less so much a unit beyond it. */
  renewal: 2,
  /** The square of the distance from the glade past which a frame's instances are still under the forest. */
  uncoveredSquared: 1,
  /** From the previous positions (0) to the current ones (1), and the same as ticks still to go. */
  blend: 1,
  lagTicks: 1,
  /** Game time stops on a pause and follows the speed; ambient time does neither. */
  gameSeconds: 1,
  ambientSeconds: 1,
  pixelsPerUnit: 1,
  fieldTop: 1,
  fieldHeight: 1,
  /** Above this the painting is sky. */
  horizonY: 1,
  /** Switches, 0 or 1. */
  motion: 1,
  particles: 1,
  /** How strongly lights and glows show, which is most at night. */
  lamps: 1,
  bloom: 1,
  /** Real time since the light map was last drawn. */
  litAgoSeconds: 1,
  parallax: 1,
  /** How far the clouds have blown, 0 to 1. */
  wind: 1,
  /** Ambient time for clouds and shafts, which stops where the ground stands still. */
  skySeconds: 1,
} as const;

type GlobalName = keyof typeof GLOBALS;

/** Where each global starts, in floats. */
export const GLOBAL = {} as Record<GlobalName, number>;
let floats = 0;
for (const [name, size] of Object.entries(GLOBALS)) {
  GLOBAL[name as GlobalName] = floats;
  floats += size;
}
export const GLOBAL_FLOATS = floats;

/** Both clocks wrap here to keep float32 exact. Every rate in the shaders makes whole turns in this time. */
export const CLOCK_WRAP_SECONDS = 1200;
