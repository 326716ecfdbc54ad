import type { JellyLayer } from '../../content/jelly.ts';
import { PAGES, SPRITE_PAGES } from '../../content/sprites/pages.ts';
import { BUCKETS, bucketOf, DEPTHS, lastBucketOf, runOf, sortInstances } from './draw-order.ts';
import { DRESSED_SEAM, Dressings, type Fit, LARGEST_DRESSED } from './dressings.ts';
import { blankInstance, copyInstance } from './instance-words.ts';
import { INSTANCE, INSTANCE_WORDS, PICK, SHAPE_RADIUS } from './layout.ts';
import { InstancePen, pack } from './pen.ts';
import { PickTable } from './pick-table.ts';
import {
  BODIES_RUN,
  FIRST_RUN,
  type Frame,
  type FrameCapacity,
  HEADER,
  LOOK_AT,
  LOOK_KEYS,
  RUN_ENDS_AT,
  RUNS,
} from './slot.ts';
import { createSplashLog } from './splashes.ts';
import {
  type Act,
  type Bend,
  createLook,
  FLAG,
  LAYER,
  ORNATE_SHAPES,
  SHAPE,
  type Shape,
  type ShapeLayer,
  type SpriteLayer,
} from './vocabulary.ts';

const RUNS_ON = Object.values(SHAPE).map((shape) => (ORNATE_SHAPES.includes(shape) ? 1 : 0));

/** The ground is seen at a slant, so a pool of light is this much less tall than wide. */
const POOL_ASPECT = 2 / 3;

const { x: PICK_X, y: PICK_Y, radius: PICK_RADIUS } = PICK;

/** Where something is, and where it was in the last frame. Fractions that cross a call in an object are not boxed. */
export interface Stride {
  readonly x: number;
  readonly y: number;
  readonly fromX: number;
  readonly fromY: number;
}

/** A number from 0 up to 1 that depends only on the seed. */
function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 8) / 2 ** 24;
}

const fitOf = (width: number, seam: number) => ((((width + 1) >> 1) << 3) | seam) * INSTANCE.stroke.step;
const CELL_BITS = 0xff << INSTANCE.value.shift;
const DRESSED_BITS = DRESSED_SEAM << INSTANCE.stroke.shift;

/**
 * What a scene draws with. It allocates nothing, takes layers in any order and sorts the bodies itself.
 *
 *     writer.shape(LAYER.under, SHAPE.shadow, x, y, 14, 5).from(lastX, lastY);
 *     writer.sprite(LAYER.bodies, SPRITE.rancher, x, y).from(lastX, lastY).motion(MOTION.hop, id).hit(hitTick);
 *     writer.part(SPRITE.face).offset(1, 0);
 *     writer.pick(id, kind, x, y - 10, 14);
 */
export class FrameWriter extends InstancePen {
  /** Set the field's size before drawing bodies: their sort depends on it. */
  readonly look = createLook();
  /** A scene puts its own log here. */
  splashes = createSplashLog();
  private readonly capacity: FrameCapacity;
  private readonly buckets: Uint16Array;
  private readonly bucketEnds = new Uint32Array(BUCKETS);
  private readonly picks: PickTable;
  private readonly pages = new Uint8Array(PAGES.length);
  private readonly dressings = new Dressings();
  private count = 0;
  private dropped = 0;
  private jellyRuns = 0;
  private undressed = 0;
  private sequence = 0;

  constructor(capacity: FrameCapacity) {
    // One spare instance takes whatever does not fit, so that no setter needs a check.
    super(capacity.instances + 1);
    this.capacity = capacity;
    this.buckets = new Uint16Array(capacity.instances + 1);
    this.picks = new PickTable(capacity.picks);
  }

  /** Starts an empty frame that shows this tick. */
  begin(tick: number): void {
    this.tick = tick;
    this.count = this.dropped = this.jellyRuns = this.undressed = 0;
    this.picks.clear();
    this.pages.fill(0);
    this.dressings.makeRoom();
  }

  /** Has a sprite's page of the atlas loaded, so that it is there by the time that the sprite is drawn. */
  expect(sprite: number): void {
    this.pages[SPRITE_PAGES[sprite]] = 1;
  }

  /** A sprite with its origin at (x, y). */
  sprite(layer: SpriteLayer, sprite: number, x: number, y: number): this {
    this.expect(sprite);
    return this.add(FIRST_RUN[layer], sprite, this.depthOf(y)).standAt(x, y);
  }

  /** As `sprite(…).from(…)`, for the thousands that walk. */
  spriteAlong(layer: SpriteLayer, sprite: number, stride: Stride): this {
    this.expect(sprite);
    return this.add(FIRST_RUN[layer], sprite, layer === LAYER.bodies ? this.depthOf(stride.y) : 0).along(stride, 0);
  }

  /** As `shape(…).from(…)`, `aside` to the right. Its radii are still to be given. */
  shapeAlong(layer: ShapeLayer, shape: Shape, stride: Stride, aside = 0): this {
    return this.addShape(layer, shape).along(stride, aside);
  }

  /** Another sprite with all that was said of the last one, so that the two move as one: a face, a hat, a glyph. */
  part(sprite: number, source = this.at): this {
    const { words } = this;
    const at = this.advance(this.buckets[source / INSTANCE_WORDS]);
    copyInstance(words, source, words, at);
    words[at + 7] = (words[at + 7] & ~0xfff) | sprite;
    pack.stroke(words, at, 0);
    this.expect(sprite);
    return this;
  }

  /**
   * Says that a sprite is a body of jelly, which catches the light as its parts do not, and lays a mask over it for each
   * layer. A sprite has no use for `value` and `stroke`, so they hold a mask's layer, and the cell of the body under it.
   */
  jelly(fit: Fit, body: number, layers: readonly JellyLayer[]): void {
    const { words, at: under } = this;
    pack.stroke(words, body, fitOf(fit.width, 0));
    if (layers.length === 0) return;
    const bucket = this.buckets[body / INSTANCE_WORDS];
    const run = runOf(bucket);
    this.jellyRuns |= 1 << run;
    if (run === BODIES_RUN) {
      // The cell takes the place of what lies just under the masks, so that must be the body or a copy, and not a dye.
      const small = (words[body + 5] >>> INSTANCE.sizeY.shift) * INSTANCE.sizeY.step <= LARGEST_DRESSED;
      const cell = small && words[under + 7] === words[body + 7] ? this.dressings.cellOf(fit, layers) : -1;
      if (cell < 0) this.undressed++;
      else words[under + 11] = (words[under + 11] & ~CELL_BITS) | (cell << INSTANCE.value.shift) | DRESSED_BITS;
    }
    for (let layer = 0; layer < layers.length; layer++) {
      const { palette, rank, seam } = layers[layer];
      this.part(fit.mask, body)
        .value(((palette << 2) | rank) * INSTANCE.value.step)
        .stroke(fitOf(fit.width, seam));
    }
  }

  /** The last instance, for a later `part` to follow in place of the one just before it. */
  last(): number {
    return this.at;
  }

  /** A shape centred on (x, y). For bars and boxes the radii are half the width and half the height. */
  shape(layer: ShapeLayer, shape: Shape, x: number, y: number, radiusX: number, radiusY = radiusX): this {
    return this.addShape(layer, shape).standAt(x, y).radii(radiusX, radiusY);
  }

  /** A long shape from (x, y) to (toX, toY). `from` and `height` then speak of its start, and carry all of it. */
  line(layer: ShapeLayer, shape: Shape, x: number, y: number, toX: number, toY: number, width: number): this {
    const dx = toX - x;
    const dy = toY - y;
    return this.shape(layer, shape, x, y, Math.sqrt(dx * dx + dy * dy) / 2, width / 2)
      .offset(SHAPE_RADIUS, 0)
      .angle(Math.atan2(dy, dx));
  }

  /**
   * A pool of light round a point of the ground, which also falls on whatever stands in it. Like a shape it can be
   * given `from`, a motion, or an act (`ACT.fade` for a flash).
   *
   *     writer.light(x, y, 70, 0xff7a30, 0.8).from(lastX, lastY).flicker(0.5, id);
   */
  light(x: number, y: number, radius: number, colour: number, strength = 1): this {
    return this.add(FIRST_RUN[LAYER.lights], 0, 0)
      .standAt(x, y)
      .radii(radius, radius * POOL_ASPECT)
      .tint(colour, strength);
  }

  /** The same along a bolt or a beam, reaching `radius` beyond it on every side. */
  lightLine(x: number, y: number, toX: number, toY: number, radius: number, colour: number, strength = 1): this {
    const dx = toX - x;
    const dy = toY - y;
    return this.light(x + dx / 2, y + dy / 2, radius, colour, strength)
      .radii(Math.sqrt(dx * dx + dy * dy) / 2 + radius, radius)
      .angle(Math.atan2(dy, dx));
  }

  /** Bends the picture within an ellipse. */
  bend(bend: Bend, x: number, y: number, radiusX: number, radiusY = radiusX): this {
    return this.add(FIRST_RUN[LAYER.bends], bend, 0).standAt(x, y).radii(radiusX, radiusY);
  }

  /**
   * Turns the last sprite or shape into a burst of `count` particles, each with its own direction, distance (up to
   * `reach`) and lifetime, drawn from the seed. Write the same burst in every frame until `ticks` have passed.
   *
   *     writer.shape(LAYER.over, SHAPE.disc, x, y, 2).tint(0x66ccff).particles(ACT.fountain, start, 20, 8, 30, id);
   */
  particles(act: Act, startTick: number, ticks: number, count: number, reach: number, seed: number): void {
    const { word, shift, bits } = INSTANCE.picture;
    const picture = (this.words[this.at + word] >>> shift) & ((1 << bits) - 1);
    this.flags(FLAG.particle);
    for (let index = 0; index < count; index++) {
      if (index > 0) this.part(picture);
      const key = Math.imul(seed, 977) + index * 3;
      this.act(act, startTick, ticks * (0.65 + 0.35 * scatter(key))).seed(key);
      this.travel(
        Math.round(((index + scatter(key + 1)) / count) * 256),
        Math.round(reach * (0.4 + 0.6 * scatter(key + 2))),
      );
    }
  }

  /** Makes an entity tappable: `kind` indexes ENTITY_KINDS, and (x, y) is the centre of its body. */
  pick(id: number, kind: number, x: number, y: number, radius: number): void {
    const picks = this.picks.floats;
    const at = this.picks.add(id, kind);
    picks[at + PICK_X] = x;
    picks[at + PICK_Y] = y;
    picks[at + PICK_RADIUS] = radius;
  }

  /** Lays the frame out for the renderer. */
  finish(frame: Frame, spanTicks: number, spanMs: number): void {
    const { header, instances, pickWords } = frame;
    const sorted = new Int32Array(instances.buffer, instances.byteOffset, instances.length);
    sortInstances(this.words, this.buckets, this.count, sorted, this.bucketEnds);
    this.picks.copyTo(pickWords);
    frame.pages.set(this.pages);
    frame.splashes.set(this.splashes);
    frame.dressings.set(this.dressings.words);

    header[HEADER.sequence] = ++this.sequence;
    header[HEADER.tick] = this.tick;
    header[HEADER.spanTicks] = spanTicks;
    header[HEADER.spanMs] = spanMs;
    header[HEADER.picks] = this.picks.count;
    header[HEADER.dropped] = this.dropped + this.picks.dropped;
    header[HEADER.jellyRuns] = this.jellyRuns;
    header[HEADER.undressed] = this.undressed;
    for (let key = 0; key < LOOK_KEYS.length; key++) header[LOOK_AT + key] = this.look[LOOK_KEYS[key]];
    for (let run = 0; run < RUNS.length; run++) header[RUN_ENDS_AT + run] = this.bucketEnds[lastBucketOf(run)];
  }

  private add(run: number, picture: number, depth: number): this {
    const { words } = this;
    const at = this.advance(bucketOf(run, depth));
    blankInstance(words, at, picture);
    return this;
  }

  private along(stride: Stride, aside: number): this {
    const { floats, at } = this;
    floats[at] = stride.fromX + aside;
    floats[at + 1] = stride.fromY;
    floats[at + 2] = stride.x + aside;
    floats[at + 3] = stride.y;
    return this;
  }

  private addShape(layer: ShapeLayer, shape: Shape): this {
    return this.add(FIRST_RUN[layer] + RUNS_ON[shape], shape, 0);
  }

  private depthOf(y: number): number {
    return (((y - this.look.fieldTop) / this.look.fieldHeight + 0.5) * (DEPTHS / 2)) | 0;
  }

  private advance(bucket: number): number {
    const index = this.count;
    if (index < this.capacity.instances) this.count++;
    else this.dropped++;
    this.buckets[index] = bucket;
    this.at = index * INSTANCE_WORDS;
    return this.at;
  }
}
