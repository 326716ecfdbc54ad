import { INSTANCE, INSTANCE_WORDS, type InstanceField, SHAPE_RADIUS } from './layout.ts';
import { ACT, ACT_TICKS, type Act, FLAG, type Motion } from './vocabulary.ts';

const DEFAULT_TICKS = Object.keys(ACT).map((name) => ACT_TICKS[name as keyof typeof ACT]);
const FLOAT_RISE = 24;
const [X, Y, FROM_X, FROM_Y] = [INSTANCE.x.word, INSTANCE.y.word, INSTANCE.fromX.word, INSTANCE.fromY.word];

/** `Math.min` and `Math.max` are slower, for the care that they take over NaN and -0. */
function limited(value: number, least: number, most: number): number {
  if (value > most) return most;
  if (value < least) return least;
  return value;
}

/** Makes the function that stores one field, rounding to its step and then clamping or, for angles, wrapping. */
function packer({ word, shift, bits, type, step }: InstanceField, wraps = false) {
  const mask = 2 ** bits - 1;
  const others = ~(mask << shift);
  const least = wraps ? -Infinity : type === 'signed' ? -(2 ** (bits - 1)) : 0;
  const most = wraps ? Infinity : least + mask;
  const perUnit = 1 / step;
  const store = (words: Int32Array, at: number, steps: number): void => {
    words[at + word] = (words[at + word] & others) | ((limited(steps, least, most) & mask) << shift);
  };
  return (words: Int32Array, at: number, value: number): void => store(words, at, Math.floor(value * perUnit + 0.5));
}

export const pack = {
  sizeX: packer(INSTANCE.sizeX),
  sizeY: packer(INSTANCE.sizeY),
  offsetX: packer(INSTANCE.offsetX),
  offsetY: packer(INSTANCE.offsetY),
  alpha: packer(INSTANCE.alpha),
  actAgeTicks: packer(INSTANCE.actAgeTicks),
  actTicks: packer(INSTANCE.actTicks),
  hitAgeTicks: packer(INSTANCE.hitAgeTicks),
  angle: packer(INSTANCE.angle, true),
  glow: packer(INSTANCE.glow),
  reach: packer(INSTANCE.reach),
  value: packer(INSTANCE.value),
  stroke: packer(INSTANCE.stroke),
};

// Nearly every instance has a size, and many a height. Each pair fills one word, which is written whole.
const { word: SIZE, shift: SIZE_SHIFT, step: SIZE_STEP } = INSTANCE.sizeY;
const { word: HEIGHT, shift: HEIGHT_SHIFT, step: HEIGHT_STEP } = INSTANCE.height;
const [STEPS_A_SIZE, STEPS_A_HEIGHT] = [1 / SIZE_STEP, 1 / HEIGHT_STEP];
const sizeSteps = (size: number): number => limited(size * STEPS_A_SIZE + 0.5, 0, 0xffff) | 0;
const heightSteps = (height: number): number =>
  limited(Math.floor(height * STEPS_A_HEIGHT + 0.5), -0x8000, 0x7fff) & 0xffff;

// Whole numbers that nearly every body has need no rounding.
const { word: MOTION_WORD, shift: MOTION_SHIFT } = INSTANCE.motion;
const { word: ACT_WORD, shift: ACT_SHIFT } = INSTANCE.act;
const { word: SEED_WORD, shift: SEED_SHIFT } = INSTANCE.seed;
const { word: AIM_WORD, shift: AIM_SHIFT } = INSTANCE.aim;
const [MOTION_MASK, ACT_MASK] = [INSTANCE.motion, INSTANCE.act].map(({ bits }) => (1 << bits) - 1);
const OPAQUE = 0xff << INSTANCE.alpha.shift;

function setBits(words: Int32Array, at: number, shift: number, mask: number, value: number): void {
  words[at] = (words[at] & ~(mask << shift)) | ((value & mask) << shift);
}

/** A direction in 256ths of a turn. */
export const bearingOf = (dx: number, dy: number): number => Math.round(Math.atan2(dy, dx) / INSTANCE.aim.step) & 255;

/**
 * Describes the instance most recently begun. Every setter is optional and chains. They are kept tiny so that V8
 * inlines them: it boxes each fraction that is passed to a call which it does not inline.
 */
export class InstancePen {
  /** The tick that the frame shows. */
  tick = 0;
  protected readonly words: Int32Array;
  protected readonly floats: Float32Array;
  protected at = 0;

  constructor(instances: number) {
    this.words = new Int32Array(instances * INSTANCE_WORDS);
    this.floats = new Float32Array(this.words.buffer);
  }

  /** Where it was in the last frame published. Without this it stands still. */
  from(x: number, y: number): this {
    this.floats[this.at + FROM_X] = x;
    this.floats[this.at + FROM_Y] = y;
    return this;
  }

  /** Lifts it off the ground without changing its place in the sort. */
  height(height: number, fromHeight = height): this {
    this.words[this.at + HEIGHT] = heightSteps(fromHeight) | (heightSteps(height) << HEIGHT_SHIFT);
    return this;
  }

  /** For sprites: multiples of the natural size. */
  size(x: number, y = x): this {
    this.words[this.at + SIZE] = sizeSteps(x) | (sizeSteps(y) << SIZE_SHIFT);
    return this;
  }

  /** For shapes: in field units. */
  radii(x: number, y: number): this {
    return this.size(x / SHAPE_RADIUS, y / SHAPE_RADIUS);
  }

  /** Shifts a sprite from its origin, before size, mirroring and motion: a glancing face, a glyph in a number. */
  offset(x: number, y: number): this {
    pack.offsetX(this.words, this.at, x);
    pack.offsetY(this.words, this.at, y);
    return this;
  }

  angle(radians: number): this {
    pack.angle(this.words, this.at, radians);
    return this;
  }

  /** Multiplies a sprite's colours, or is a shape's colour. */
  tint(colour: number, alpha = 1): this {
    this.words[this.at + INSTANCE.blue.word] = colour | OPAQUE;
    return alpha === 1 ? this : this.alpha(alpha);
  }

  alpha(alpha: number): this {
    pack.alpha(this.words, this.at, alpha);
    return this;
  }

  /** Adds FLAG bits. */
  flags(flags: number): this {
    this.words[this.at + INSTANCE.flags.word] |= flags << INSTANCE.flags.shift;
    return this;
  }

  mirror(mirrored: boolean): this {
    return mirrored ? this.flags(FLAG.mirror) : this;
  }

  /** 0 to 1: brightens it, and makes it bloom where there is bloom. */
  glow(amount: number): this {
    pack.glow(this.words, this.at, amount);
    return this;
  }

  /** Any whole number will do as the seed, such as the entity's id. */
  motion(motion: Motion, seed = 0): this {
    setBits(this.words, this.at + MOTION_WORD, MOTION_SHIFT, MOTION_MASK, motion);
    return this.seed(seed);
  }

  seed(seed: number): this {
    setBits(this.words, this.at + SEED_WORD, SEED_SHIFT, 0xff, Math.imul(seed, 0x9e3779b1) >>> 24);
    return this;
  }

  /** Lasts at most 1,023 ticks. The start may be a fraction, or lie ahead. */
  act(act: Act, startTick: number, ticks = DEFAULT_TICKS[act]): this {
    setBits(this.words, this.at + ACT_WORD, ACT_SHIFT, ACT_MASK, act);
    pack.actAgeTicks(this.words, this.at, this.tick - startTick);
    pack.actTicks(this.words, this.at, ticks);
    return act === ACT.float ? this.aim(0, -FLOAT_RISE) : this;
  }

  /** How far and which way the act travels, up to 255 units. Call it after `act`. */
  aim(dx: number, dy: number): this {
    return this.travel(bearingOf(dx, dy), Math.round(Math.sqrt(dx * dx + dy * dy)));
  }

  /** The same in whole numbers: a bearing, and a distance. */
  travel(bearing: number, reach: number): this {
    setBits(this.words, this.at + AIM_WORD, AIM_SHIFT, 0xff, bearing);
    pack.reach(this.words, this.at, reach);
    return this;
  }

  /** When it was last hit: it whitens and flinches for a moment, and under a slime's motions it quivers. */
  hit(tick: number): this {
    pack.hitAgeTicks(this.words, this.at, this.tick - tick);
    return this;
  }

  /** 0 to 1: how full a bar is, or how solid the inside of a ring or box. */
  value(value: number): this {
    pack.value(this.words, this.at, value);
    return this;
  }

  /** For lights, 0 to 1: how much it wavers, as a flame does. */
  flicker(amount: number, seed: number): this {
    return this.value(amount).seed(seed);
  }

  /** An outline's width, 1.5 units unless given. */
  stroke(width: number): this {
    pack.stroke(this.words, this.at, width);
    return this;
  }

  protected standAt(x: number, y: number): this {
    this.floats[this.at + X] = x;
    this.floats[this.at + Y] = y;
    return this.from(x, y);
  }
}
