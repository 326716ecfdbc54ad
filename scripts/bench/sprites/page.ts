// Runs one contender and times it. Every one is timed alike, by wrapping the animation callbacks that it asks for.
import { median } from '../../../src/main/bench/figures.ts';
import type { Contender } from './contenders.ts';
import { createWorkload, type Workload } from './workload.ts';

const WARM_UP_SECONDS = 0.8;
const MIPMAP_FILTERS = [
  'NEAREST_MIPMAP_NEAREST',
  'LINEAR_MIPMAP_NEAREST',
  'NEAREST_MIPMAP_LINEAR',
  'LINEAR_MIPMAP_LINEAR',
] as const;
const requestFrame = requestAnimationFrame.bind(window);
const packMs: number[] = [];
let busyMs = 0;
/** The callbacks of a contender that is standing still, or null while it runs. */
let held: FrameRequestCallback[] | null = null;
let switchWorker = (_running: boolean) => {};

window.requestAnimationFrame = (callback) =>
  requestFrame((nowMs) => {
    if (held) return void held.push(callback);
    const startedAt = performance.now();
    callback(nowMs);
    busyMs += performance.now() - startedAt;
  });

/** Only the atlas has mipmaps, so a filter that reads them is the atlas's. */
function watchFilters(): Set<string> {
  const filters = new Set<string>();
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { texParameteri } = prototype;
    prototype.texParameteri = function (this: WebGLRenderingContext, target, name, value) {
      const filter = MIPMAP_FILTERS.find((filter) => this[filter] === value);
      if (name === this.TEXTURE_MIN_FILTER && filter) filters.add(filter);
      texParameteri.call(this, target, name, value);
    };
  }
  return filters;
}

async function start(contender: Contender, work: Workload): Promise<void> {
  switch (contender.library) {
    case 'ours':
      switchWorker = await (await import('./ours.ts')).startOurs(work, contender.backend, (ms) => packMs.push(ms));
      return;
    case 'pixi':
      return (await import('./pixi.ts')).startPixi(work, contender.backend, contender.path);
    case 'phaser':
      return (await import('./phaser.ts')).startPhaser(work, contender.path);
  }
}

async function watch(seconds: number, leastFrames: number) {
  const mainMs: number[] = [];
  const firstMs = await new Promise(requestFrame);
  let nowMs = firstMs;
  packMs.length = 0;
  while (nowMs - firstMs < seconds * 1000 || mainMs.length < leastFrames) {
    busyMs = 0;
    nowMs = await new Promise(requestFrame);
    mainMs.push(busyMs);
  }
  return { fps: (mainMs.length * 1000) / (nowMs - firstMs), mainMs: median(mainMs), packMs: median(packMs) };
}

async function standStill(): Promise<void> {
  held = [];
  switchWorker(false);
  // What it has asked for is still being drawn, and would be charged to the next contender.
  await watch(0, 4);
}

window.enter = async (contender, count) => {
  document.body.style.margin = '0';
  const filters = watchFilters();
  await start(contender, createWorkload(count));
  // Shaders are compiled at their first draw, so warming up is counted in frames too.
  await watch(WARM_UP_SECONDS, 12);
  await standStill();
  return [...filters].join();
};

window.race = async (seconds) => {
  const callbacks = held ?? [];
  held = null;
  switchWorker(true);
  for (const callback of callbacks) requestAnimationFrame(callback);
  // The first frames find the queue to the screen empty, and so come too soon.
  await watch(0, 4);
  const heat = await watch(seconds, 4);
  await standStill();
  return heat;
};
