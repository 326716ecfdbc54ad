/**
 * The instance struct: one quad on screen in 48 bytes. It is declared here and nowhere else; the writer packs by
 * this table and both shader languages get their unpacking code generated from it.
 */

export const INSTANCE_WORDS = 12;
export const INSTANCE_BYTES = INSTANCE_WORDS * 4;

export interface InstanceField {
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
  readonly type: 'float' | 'signed' | 'unsigned' | 'id';
  /** What one stored step is worth. */
  readonly step: number;
}

const field = (word: number, shift: number, bits: number, type: InstanceField['type'], step = 1): InstanceField => ({
  word,
  shift,
  bits,
  type,
  step,
});

const TURN = 2 * Math.PI;

export const INSTANCE = {
  /** Ground contact in field units, in the last frame published and in this one. */
  fromX: field(0, 0, 32, 'float'),
  fromY: field(1, 0, 32, 'float'),
  x: field(2, 0, 32, 'float'),
  y: field(3, 0, 32, 'float'),
  fromHeight: field(4, 0, 16, 'signed', 1 / 16),
  height: field(4, 16, 16, 'signed', 1 / 16),
  /** Multiples of the natural size. */
  sizeX: field(5, 0, 16, 'unsigned', 1 / 512),
  sizeY: field(5, 16, 16, 'unsigned', 1 / 512),
  /** A shift of the picture inside the instance, so that it scales, turns and squashes with it. */
  offsetX: field(6, 0, 16, 'signed', 1 / 64),
  offsetY: field(6, 16, 16, 'signed', 1 / 64),
  /** A sprite number or a shape number, as the layer decides. */
  picture: field(7, 0, 12, 'id'),
  motion: field(7, 12, 5, 'id'),
  act: field(7, 17, 5, 'id'),
  flags: field(7, 22, 10, 'id'),
  blue: field(8, 0, 8, 'unsigned', 1 / 255),
  green: field(8, 8, 8, 'unsigned', 1 / 255),
  red: field(8, 16, 8, 'unsigned', 1 / 255),
  alpha: field(8, 24, 8, 'unsigned', 1 / 255),
  /** The two start times are kept as ages at the frame's tick, which stay exact however long a run lasts. */
  actAgeTicks: field(9, 0, 16, 'signed', 1 / 16),
  actTicks: field(9, 16, 10, 'unsigned'),
  hitAgeTicks: field(9, 26, 6, 'unsigned'),
  angle: field(10, 0, 16, 'unsigned', TURN / 65536),
  glow: field(10, 16, 8, 'unsigned', 1 / 255),
  seed: field(10, 24, 8, 'unsigned', 1 / 256),
  /** The direction and distance over which the act travels. */
  aim: field(11, 0, 8, 'unsigned', TURN / 256),
  reach: field(11, 8, 8, 'unsigned'),
  value: field(11, 16, 8, 'unsigned', 1 / 255),
  stroke: field(11, 24, 8, 'unsigned', 1 / 8),
} as const;

/** A shape's natural half-width and half-height in field units. */
export const SHAPE_RADIUS = 16;

/** One pickable thing: uint32 id, uint32 kind (an index into ENTITY_KINDS), float32 body centre x, y and radius. */
export const PICK = { id: 0, kind: 1, x: 2, y: 3, radius: 4 } as const;
export const PICK_WORDS = 5;
