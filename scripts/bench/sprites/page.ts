// Runs one contender and times it. Every one is timed alike, by wrapping the animation callbacks that it asks for.
import { median } from '../../../src/main/bench/figures.ts';
import type { Contender } from './contenders.ts';
import { createWorkload, type Workload } from './workload.ts';

const WARM_UP_SECONDS = 0.8;
const requestFrame = requestAnimationFrame.bind(window);
const packMs: number[] = [];
let busyMs = 0;

window.requestAnimationFrame = (callback) =>
  requestFrame((nowMs) => {
    const startedAt = performance.now();
    callback(nowMs);
    busyMs += performance.now() - startedAt;
  });

async function start(contender: Contender, work: Workload): Promise<void> {
  switch (contender.library) {
    case 'ours':
      return (await import('./ours.ts')).startOurs(work, contender.backend, (ms) => packMs.push(ms));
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

window.race = async (contender, count, seconds) => {
  document.body.style.margin = '0';
  await start(contender, createWorkload(count));
  // Shaders are compiled at their first draw, so warming up is counted in frames too.
  await watch(WARM_UP_SECONDS, 12);
  return watch(seconds, 1);
};
