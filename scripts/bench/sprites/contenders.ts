import type { Backend } from '../../../src/gpu/renderer.ts';

/** On each API ours comes first, and ParticleContainer, which the targets name, second. */
export const CONTENDERS = [
  { name: 'Ours', backend: 'webgl2', library: 'ours' },
  { name: 'PixiJS ParticleContainer', backend: 'webgl2', library: 'pixi', path: 'particles' },
  { name: 'PixiJS sprites', backend: 'webgl2', library: 'pixi', path: 'sprites' },
  { name: 'Phaser images', backend: 'webgl2', library: 'phaser', path: 'images' },
  { name: 'Phaser Blitter', backend: 'webgl2', library: 'phaser', path: 'blitter' },
  { name: 'Phaser SpriteGPULayer', backend: 'webgl2', library: 'phaser', path: 'gpuLayer' },
  { name: 'Ours', backend: 'webgpu', library: 'ours' },
  { name: 'PixiJS ParticleContainer', backend: 'webgpu', library: 'pixi', path: 'particles' },
  { name: 'PixiJS sprites', backend: 'webgpu', library: 'pixi', path: 'sprites' },
] as const satisfies readonly { name: string; backend: Backend; library: string; path?: string }[];
export type Contender = (typeof CONTENDERS)[number];

export interface Heat {
  fps: number;
  /** The median time that a frame spends in animation callbacks. */
  mainMs: number;
  /** The median time that our worker takes to write, sort and publish a frame. */
  packMs: number;
}

declare global {
  interface Window {
    /** Starts a contender and leaves it standing. On WebGL2, gives the filter that it has set on the mipmapped atlas. */
    enter(contender: Contender, count: number): Promise<string>;
    /** Lets it run for so long, and stands it still again. */
    race(seconds: number): Promise<Heat>;
  }
}
