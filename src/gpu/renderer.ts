import { INSTANCE_WORDS } from '../protocol/frame/index.ts';
import type { DrawPlan } from './plan.ts';
import { BATCH_QUADS, type Target, type TargetName, type TextureName } from './programs.ts';

export type Backend = 'webgpu' | 'webgl2';
export type Filter = 'linear' | 'nearest';

/** A texture made of images side by side, each given as premultiplied mip levels. */
export interface Collage {
  width: number;
  height: number;
  parts: readonly { x: number; y: number; levels: readonly ImageBitmap[] }[];
}

/** Premultiplied red, green, blue and alpha, line by line. */
export interface Texels {
  width: number;
  height: number;
  texels: Uint8Array<ArrayBuffer>;
}

/** Particles that a backend moves by itself: see src/gpu/particles. */
export interface ComputedParticles {
  /** A `FLOOR` for each cell. */
  setFloor(cells: Uint32Array<ArrayBuffer>): void;
  /** Has the next draw move them by this step, and show them. A draw with no step shows none. */
  step(values: Float32Array<ArrayBuffer>): void;
}

/** All that a backend does: hold memory and play a plan. What to draw is decided once for both, in plan.ts. */
export interface Renderer {
  readonly backend: Backend;
  /** True when a processor stands in for the GPU. */
  readonly software: boolean;
  /** The longest side that a picture may have, in pixels. */
  readonly maxPictureSide: number;
  /** Replaces a texture. With no GPU, 'nearest' is half the cost to read. */
  setPicture(picture: TextureName, collage: Collage, filter: Filter): void;
  /** Overwrites part of a texture. */
  patchPicture(picture: TextureName, x: number, y: number, patch: Texels, level?: number): void;
  /** Overwrites rows of the table of tiles. */
  setTiles(firstRow: number, rows: Float32Array<ArrayBuffer>): void;
  setSpriteTable(table: Uint32Array): void;
  /** Makes, replaces or frees one of the textures that passes draw to. */
  setTarget(name: TargetName, target: Target | undefined): void;
  /** Copies `count` instances from the start of `words` into the store, from instance `at`: a whole number of rows. */
  upload(words: Uint32Array, count: number, at: number): void;
  draw(plan: DrawPlan, timed: boolean): void;
  /** Only where there is a compute pass. */
  loadParticles?(): Promise<ComputedParticles>;
  /** The last timed frame, or null where timing is not offered. */
  gpuMs(): number | null;
  dispose(): void;
}

export interface RendererOptions {
  /** Room in the instance store. */
  instances: number;
  /** Otherwise the page shows through the canvas wherever nothing is drawn. */
  opaque: boolean;
  /** Called on any loss that `dispose` did not cause. */
  onLost(): void;
  /** WebGPU has run out of memory or refused a call. The device lives on, but what it draws cannot be trusted. */
  onFailed(error: unknown): void;
}

/** The only vertex data there is: a vertex's number names its quad and its corner. */
export const batchIndices = (): Uint16Array =>
  Uint16Array.from({ length: BATCH_QUADS * 6 }, (_, at) => Math.floor(at / 6) * 4 + [0, 1, 2, 2, 1, 3][at % 6]);

/** Wraps an upload so that, once a browser has refused a view of shared memory, it gets copies instead. */
export function copyingIfRefused(upload: Renderer['upload']): Renderer['upload'] {
  let copy: Uint32Array | null = null;
  return (words, count, at) => {
    if (!copy) {
      try {
        return upload(words, count, at);
      } catch {
        copy = new Uint32Array(0);
      }
    }
    if (copy.length < words.length) copy = new Uint32Array(words.length);
    copy.set(words.subarray(0, count * INSTANCE_WORDS));
    upload(copy, count, at);
  };
}
