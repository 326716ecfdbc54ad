import { INSTANCE_BYTES, INSTANCE_WORDS, PICK, PICK_WORDS } from './layout.ts';
import { createLook, LAYER_COUNT, type Look } from './vocabulary.ts';

/** How much one frame can hold. What a scene writes beyond it is dropped and counted. */
export interface FrameCapacity {
  readonly instances: number;
  readonly picks: number;
}

/** Instances travel to WebGL2 as whole texture rows, so room for them comes in rows. */
export const INSTANCES_PER_ROW = 256;

/** Room for this many slimes and enemies, with their parts, and for scenery and effects besides. */
export function capacityFor(units = 1000): FrameCapacity {
  return { instances: Math.ceil((units * 5 + 6000) / INSTANCES_PER_ROW) * INSTANCES_PER_ROW, picks: units + 1024 };
}

/** The header is a run of float64s: these, then the look, then where each layer ends. */
export const HEADER = { sequence: 0, tick: 1, spanTicks: 2, spanMs: 3, picks: 4, dropped: 5 } as const;
export const LOOK_KEYS = Object.keys(createLook()) as readonly (keyof Look)[];
export const LOOK_AT = Object.keys(HEADER).length;
export const LAYER_ENDS_AT = LOOK_AT + LOOK_KEYS.length;
const HEADER_BYTES = (LAYER_ENDS_AT + LAYER_COUNT) * 8;

export function slotBytes({ instances, picks }: FrameCapacity): number {
  return Math.ceil((HEADER_BYTES + instances * INSTANCE_BYTES + picks * PICK_WORDS * 4) / 8) * 8;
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
  readonly instances: Uint32Array;
  readonly pickWords: Uint32Array;
  readonly pickFloats: Float32Array;

  constructor(buffer: ArrayBufferLike, byteOffset: number, capacity: FrameCapacity) {
    const instancesAt = byteOffset + HEADER_BYTES;
    const picksAt = instancesAt + capacity.instances * INSTANCE_BYTES;
    this.header = new Float64Array(buffer, byteOffset, HEADER_BYTES / 8);
    this.instances = new Uint32Array(buffer, instancesAt, capacity.instances * INSTANCE_WORDS);
    this.pickWords = new Uint32Array(buffer, picksAt, capacity.picks * PICK_WORDS);
    this.pickFloats = new Float32Array(buffer, picksAt, capacity.picks * PICK_WORDS);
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

  get instanceCount(): number {
    return this.layerEnd(LAYER_COUNT - 1);
  }

  layerStart(layer: number): number {
    return layer === 0 ? 0 : this.layerEnd(layer - 1);
  }

  layerEnd(layer: number): number {
    return this.header[LAYER_ENDS_AT + layer];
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
