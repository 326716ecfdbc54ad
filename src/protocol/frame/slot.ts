import { PAGES } from '../../content/sprites/pages.ts';
import { DRESSING_WORDS } from './dressings.ts';
import { INSTANCE_BYTES, INSTANCE_WORDS, PICK, PICK_WORDS } from './layout.ts';
import { SPLASH_LOG_FLOATS, type SplashLog } from './splashes.ts';
import { createLook, LAYER, type Look } from './vocabulary.ts';

/** How much one frame can hold. What a scene writes beyond it is dropped and counted. */
export interface FrameCapacity {
  readonly instances: number;
  readonly picks: number;
}

/** Instances travel to WebGL2 as whole texture rows, so room for them comes in rows. */
export const INSTANCES_PER_ROW = 256;

/** Room for this many slimes and enemies, with their parts, and for scenery and effects besides. One of a `throng` has no parts. */
export function capacityFor(units = 1000, throng = 0): FrameCapacity {
  return {
    instances: Math.ceil((units * 5 + throng + 6000) / INSTANCES_PER_ROW) * INSTANCES_PER_ROW,
    picks: units + throng + 1024,
  };
}

/** A frame's instances lie in these runs, in drawing order. Each is one draw call, however long it is. */
export const RUNS = [
  { layer: LAYER.decals, holds: 'sprite' },
  { layer: LAYER.under, holds: 'plain' },
  { layer: LAYER.under, holds: 'ornate' },
  { layer: LAYER.bodies, holds: 'sprite' },
  { layer: LAYER.over, holds: 'plain' },
  { layer: LAYER.over, holds: 'ornate' },
  { layer: LAYER.top, holds: 'sprite' },
  { layer: LAYER.lights, holds: 'light' },
  { layer: LAYER.bends, holds: 'bend' },
] as const;
/** By layer, and then the end of the last. */
export const FIRST_RUN = [
  ...Object.values(LAYER).map((id) => RUNS.findIndex(({ layer }) => layer === id)),
  RUNS.length,
];

export const BODIES_RUN = FIRST_RUN[LAYER.bodies];

/** The header is float64s: these, then the look, then where each run ends. */
export const HEADER = {
  sequence: 0,
  tick: 1,
  spanTicks: 2,
  spanMs: 3,
  picks: 4,
  dropped: 5,
  jellyRuns: 6,
  undressed: 7,
} as const;
export const LOOK_KEYS = Object.keys(createLook()) as readonly (keyof Look)[];
export const LOOK_AT = Object.keys(HEADER).length;
export const RUN_ENDS_AT = LOOK_AT + LOOK_KEYS.length;
const HEADER_FLOATS = RUN_ENDS_AT + RUNS.length;
/** The log of splashes and the list of dressings follow the header, and are counted with it. */
const DRESSINGS_AT = (HEADER_FLOATS + SPLASH_LOG_FLOATS) * 8;
const HEADER_BYTES = DRESSINGS_AT + DRESSING_WORDS * 4;

export function slotBytes({ instances, picks }: FrameCapacity): number {
  return Math.ceil((HEADER_BYTES + instances * INSTANCE_BYTES + picks * PICK_WORDS * 4 + PAGES.length) / 8) * 8;
}

export interface PickEntry {
  id: number;
  /** An index into ENTITY_KINDS. */
  kind: number;
  x: number;
  y: number;
  radius: number;
}

/** Views of one frame's memory. Nothing is copied: a frame holds only until its reader is next polled. */
export class Frame {
  readonly header: Float64Array;
  readonly splashes: SplashLog;
  readonly dressings: Int32Array;
  readonly instances: Uint32Array;
  readonly pickWords: Uint32Array;
  readonly pickFloats: Float32Array;
  /** By index into `PAGES`: 1 if the frame draws from that page of the atlas, or expects to soon. */
  readonly pages: Uint8Array;

  constructor(buffer: ArrayBufferLike, byteOffset: number, capacity: FrameCapacity) {
    const instancesAt = byteOffset + HEADER_BYTES;
    const picksAt = instancesAt + capacity.instances * INSTANCE_BYTES;
    this.header = new Float64Array(buffer, byteOffset, HEADER_FLOATS);
    this.splashes = new Float64Array(buffer, byteOffset + HEADER_FLOATS * 8, SPLASH_LOG_FLOATS);
    this.dressings = new Int32Array(buffer, byteOffset + DRESSINGS_AT, DRESSING_WORDS);
    this.instances = new Uint32Array(buffer, instancesAt, capacity.instances * INSTANCE_WORDS);
    this.pickWords = new Uint32Array(buffer, picksAt, capacity.picks * PICK_WORDS);
    this.pickFloats = new Float32Array(buffer, picksAt, capacity.picks * PICK_WORDS);
    this.pages = new Uint8Array(buffer, picksAt + this.pickWords.byteLength, PAGES.length);
  }

  /** Counts frames published, from 1. */
  get sequence(): number {
    return this.header[HEADER.sequence];
  }

  get tick(): number {
    return this.header[HEADER.tick];
  }

  /** Ticks between the instances' previous and current positions. */
  get spanTicks(): number {
    return this.header[HEADER.spanTicks];
  }

  /** Real time in which to play that span; 0 shows its end at once. */
  get spanMs(): number {
    return this.header[HEADER.spanMs];
  }

  get pickCount(): number {
    return this.header[HEADER.picks];
  }

  get dropped(): number {
    return this.header[HEADER.dropped];
  }

  /** Whether a run holds a mask of jelly, which needs a dearer shader than other sprites. */
  holdsJelly(run: number): boolean {
    return ((this.header[HEADER.jellyRuns] >> run) & 1) === 1;
  }

  /** It has bred bodies, and every one of them has a cell in `dressings`. */
  get isDressed(): boolean {
    return this.holdsJelly(BODIES_RUN) && this.header[HEADER.undressed] === 0;
  }

  get instanceCount(): number {
    return this.runStart(RUNS.length);
  }

  /** Where a run begins, which is where the one before it ends. */
  runStart(run: number): number {
    return run === 0 ? 0 : this.header[RUN_ENDS_AT + run - 1];
  }

  layerStart(layer: number): number {
    return this.runStart(FIRST_RUN[layer]);
  }

  layerEnd(layer: number): number {
    return this.layerStart(layer + 1);
  }

  readLook(into: Look): Look {
    for (let key = 0; key < LOOK_KEYS.length; key++) into[LOOK_KEYS[key]] = this.header[LOOK_AT + key];
    return into;
  }

  /** A copy of the pick table, for a pointer event. */
  picks(): PickEntry[] {
    return Array.from({ length: this.pickCount }, (_, row) => {
      const at = row * PICK_WORDS;
      return {
        id: this.pickWords[at + PICK.id],
        kind: this.pickWords[at + PICK.kind],
        x: this.pickFloats[at + PICK.x],
        y: this.pickFloats[at + PICK.y],
        radius: this.pickFloats[at + PICK.radius],
      };
    });
  }
}

/** A frame in memory of its own. */
export const createFrame = (capacity: FrameCapacity): Frame =>
  new Frame(new ArrayBuffer(slotBytes(capacity)), 0, capacity);

/** The writing end of a hand-over: fill the back frame, then send it. */
export interface FrameSender {
  back(): Frame;
  send(): void;
}
