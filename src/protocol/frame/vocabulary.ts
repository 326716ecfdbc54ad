/**
 * Everything a scene can ask of the shaders. The scene states facts (where, what, since when) once a tick; the
 * shaders turn them into movement at the screen's own rate. Lengths are field units, y runs down, angles are radians
 * clockwise, colours are 0xRRGGBB and times are game ticks.
 */

/** Drawn in this order. Write to them in any order: within a layer later is on top, but for ornate shapes. */
export const LAYER = {
  /** Sprites lying on the ground: splats, webs, scorch marks. */
  decals: 0,
  /** Shapes on the ground: shadows, auras, telegraphs, ranges, shock rings. */
  under: 1,
  /** Upright sprites, which the writer sorts by y. Parts at one y keep the order in which they were written. */
  bodies: 2,
  /** Shapes above the bodies: health bars, trails, beams, glows, particles. */
  over: 3,
  /** Sprites above everything: shots, hit stars, reticles, floating glyphs. */
  top: 4,
  /** Not pictures: what `light()` and `bend()` write. Low draws neither. */
  lights: 5,
  bends: 6,
} as const;
export type SpriteLayer = typeof LAYER.decals | typeof LAYER.bodies | typeof LAYER.top;
export type ShapeLayer = typeof LAYER.under | typeof LAYER.over;

/** Endless movement about the origin; the seed sets its phase. Reduced motion stills every one. */
export const MOTION = {
  none: 0,
  /** A slime's idle wobble. */
  jelly: 1,
  /** A moving slime: bounces with squash and stretch. Runs on game time. */
  hop: 2,
  /** A quick rocking gait for things with legs. Runs on game time. */
  scuttle: 3,
  /** A slow, heavy gait for golems and bosses. Runs on game time. */
  lumber: 4,
  /** Slow breathing: an enemy at rest, a nap. */
  breathe: 5,
  /** Floats up and down: pickups. */
  bob: 6,
  /** Hovers and beats its width like wings: moths, gnats, birds, butterflies. */
  flutter: 7,
  /** Bends in the wind from the root: grass, flowers, flags. */
  sway: 8,
  /** The same, slight and slow: trees. */
  swayTree: 9,
  /** Turns once a second. */
  spin: 10,
  /** Turns once in eight seconds: a windmill, a reticle. */
  spinSlow: 11,
  /** Swells and shrinks: something that asks to be tapped. */
  pulse: 12,
  /** Stretched tall and swinging: a slime that is dragged or in a leap. */
  dangle: 13,
  /** Shivers: a wind-up, a stun, a baby about to escape. */
  tremble: 14,
  /** Roams in a slow figure of eight about 40 units wide: butterflies, motes. */
  roam: 15,
  /** Swells and shrinks slowly: an aura. */
  throb: 16,
} as const;
export type Motion = (typeof MOTION)[keyof typeof MOTION];

/**
 * One-off movement from a start tick, on top of the motion. Before its start an act holds its first pose and after
 * its end its last, so a stale act is harmless. Those marked (aim) travel along `aim(dx, dy)`.
 */
export const ACT = {
  /** No movement: only the clock that timed shapes read. */
  timer: 0,
  /** Spawning: grows from nothing and overshoots. */
  pop: 1,
  /** Squashes flat, rebounds and wobbles to rest. */
  land: 2,
  /** An attack: darts out and back (aim). */
  lunge: 3,
  /** Crouches and leans away (aim), and stays so. */
  windUp: 4,
  /** A shot or a birth: a quick stretch upwards. */
  spit: 5,
  /** A jump for joy, as high as the aim is long. */
  jump: 6,
  /** Death: flattens into a puddle and fades. */
  splat: 7,
  /** Death or collection: swells, then spins away to nothing (aim). */
  shrink: 8,
  /** Death: fades where it stands. */
  fade: 9,
  /** Death: whitens, swells and is gone. */
  burst: 10,
  /** Death: keels over and fades. */
  topple: 11,
  /** Glyphs and icons: pops in, travels (aim; 24 up unless given) and fades. */
  float: 12,
  /** A hit star or crescent: snaps to full size and fades. */
  strike: 13,
  /** Grows from nothing to full size while fading: shock rings, blasts. */
  expand: 14,
  /** The reverse: closes in from full size to nothing. */
  contract: 15,
  /** A drop: falls in from the far end of its aim and bounces to rest. */
  drop: 16,
  /** Particle: flies straight out (aim), slowing and shrinking. */
  spray: 17,
  /** Particle: is thrown in an arc (aim) and falls to the ground. */
  fountain: 18,
  /** Particle: drifts out a little (aim) and up a lot, swelling like smoke. */
  rise: 19,
  /** Particle: is sucked in from the far end of its aim. */
  gather: 20,
  /** Particle: fades in, travels steadily (aim) and fades out. */
  drift: 21,
} as const;
export type Act = (typeof ACT)[keyof typeof ACT];

/** How long each act lasts unless the scene says otherwise. */
export const ACT_TICKS: Readonly<Record<keyof typeof ACT, number>> = {
  timer: 30,
  pop: 12,
  land: 19,
  lunge: 9,
  windUp: 24,
  spit: 8,
  jump: 16,
  splat: 18,
  shrink: 10,
  fade: 15,
  burst: 9,
  topple: 18,
  float: 27,
  strike: 7,
  expand: 15,
  contract: 15,
  drop: 16,
  spray: 14,
  fountain: 20,
  rise: 33,
  gather: 18,
  drift: 90,
};

export const FLAG = {
  /** Faces the other way. */
  mirror: 1,
  /** Adds light instead of covering. This alone vanishes on bright grass. */
  additive: 2,
  /** Takes the biome's enemy palette. */
  foe: 4,
  /** Iced over, with its motion stopped. */
  frozen: 8,
  /** Takes the ground's daylight, fog and vignette. For scenery: units keep their own colours. */
  scenery: 16,
  /** Decoration that Low quality and reduced motion leave out. */
  particle: 32,
  /** Sprites: a flat silhouette in the tint colour, for rims and ghosts. */
  solid: 64,
  /** The act repeats for ever on ambient time, phased by the seed: chimney smoke, sparkles, snores. */
  repeat: 128,
  /** Shapes: the tint's place is taken by a cycling rainbow. */
  rainbow: 256,
} as const;

/**
 * Pictures that need no sprite, centred on their position and coloured by the tint. Round ones fill the ellipse of
 * the two radii. Long ones (marked "line") are made with `line()`. Timed ones read `act(ACT.timer, start, ticks)`.
 */
export const SHAPE = {
  /** The contact shadow: two stacked dark ellipses, with a spot of the tint (none unless a tint is given). */
  shadow: 0,
  /** A soft light. */
  glow: 1,
  /** A filled ellipse. Small, it is the usual particle. */
  disc: 2,
  /** An outline `stroke` wide, filled faintly by `value` (0 unless given). */
  ring: 3,
  /** A dashed, slowly turning outline, filled like the ring: ranges and posts. */
  dashedRing: 4,
  /** A bright rim with a fading wake inside it. Give it `ACT.expand`. */
  shock: 5,
  /** Timed: an arc `stroke` wide that empties clockwise. */
  timerRing: 6,
  /** Timed: the red warning ellipse with its chevrons and growing disc. `value` is the share left as a safe hole. */
  telegraph: 7,
  /** Line, timed: the same warning as a strip that fills from its start to its end. */
  telegraphLine: 8,
  /** A health bar with a dark frame, filled from the left to `value`. */
  bar: 9,
  /** A rounded rectangle, outlined and filled like the ring. */
  box: 10,
  /** Line: a beam or link with a white core and energy running along it. */
  beam: 11,
  /** Line: a shot's trail, full at its start and tapering to nothing at its end. */
  trail: 12,
  /** A four-pointed twinkle. */
  spark: 13,
  /** A shield: a clear ball with a bright rim. */
  bubble: 14,
  /** The auras lie under a body (2:1 looks right), come in their own colours unless tinted, and stay on Low. */
  auraGene: 15,
  auraElite: 16,
  auraCharged: 17,
  auraRainbow: 18,
  auraShadow: 19,
} as const;
export type Shape = (typeof SHAPE)[keyof typeof SHAPE];

/** These need a dearer shader than the rest, so each layer draws them apart, above its plain shapes. */
export const ORNATE_SHAPES: readonly Shape[] = [
  SHAPE.dashedRing,
  SHAPE.timerRing,
  SHAPE.telegraph,
  SHAPE.telegraphLine,
  SHAPE.beam,
  SHAPE.spark,
  SHAPE.auraElite,
  SHAPE.auraCharged,
  SHAPE.auraRainbow,
  SHAPE.auraShadow,
];

/** Ways to bend the picture, on High. Each fills the ellipse of its two radii, as strongly as its alpha says. */
export const BEND = {
  /** A lens-like ring at the ellipse's edge. Give it `ACT.expand`. */
  blast: 0,
  /** Space winds round the middle and is drawn into it. */
  warp: 1,
  /** The shiver of hot air. */
  heat: 2,
} as const;
export type Bend = (typeof BEND)[keyof typeof BEND];

export const WEATHER = { clear: 0, fog: 1, rush: 2, stampede: 3 } as const;

/** What a frame looks like as a whole. Values stay as they were set until the scene changes them. */
export interface Look {
  biome: number;
  penLevel: number;
  /** The site: an index into `MAP_IDS`, the stage, 1 if mirrored, and the switches. */
  map: number;
  stage: number;
  mirrored: number;
  switches: number;
  /** The field's bounds. */
  fieldLeft: number;
  fieldTop: number;
  fieldWidth: number;
  fieldHeight: number;
  /** 0 dawn, 1 day, 2 dusk, 3 night. The stage eases from one to the next, as it does for weather. */
  daylight: number;
  weather: number;
  /** A new start tick plays a screen flash of this colour and strength (0 to 1). The stage limits their rate. */
  flashTick: number;
  flashColour: number;
  flashStrength: number;
  /** A new start tick shakes the screen by this many field units. */
  shakeTick: number;
  shakeUnits: number;
}

export const createLook = (): Look => ({
  biome: 0,
  penLevel: 0,
  map: 0,
  stage: 0,
  mirrored: 0,
  switches: 0,
  fieldLeft: 0,
  fieldTop: 0,
  fieldWidth: 800,
  fieldHeight: 450,
  daylight: 1,
  weather: WEATHER.clear,
  flashTick: 0,
  flashColour: 0xffffff,
  flashStrength: 0,
  shakeTick: 0,
  shakeUnits: 0,
});
