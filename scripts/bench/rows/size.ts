import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { sum } from '../../../src/main/bench/figures.ts';
import { type Outcome, shown } from '../harness/findings.ts';
import { backendsOf, inBrowser, inPage, type Rig } from '../harness/rig.ts';

const MOST_BYTES = 260_000;

/** Every script that a first visit asks for, on any thread, until the first draw reaches the graphics API. */
async function scriptsBeforeFirstFrame(page: Page, url: string): Promise<string[]> {
  const scripts = new Set<string>();
  // A failed draw makes the stage fetch its other backend, which a real first frame does not.
  let drawn = false;
  page.on('console', (message) => {
    drawn ||= message.text() === 'drawn';
  });
  page.context().on('request', (request) => {
    if (!drawn && request.url().endsWith('.js')) scripts.add(new URL(request.url()).pathname.slice(1));
  });
  await page.addInitScript(() => {
    const firstDraw = () => {
      console.info('drawn');
      document.title = 'drawn';
      // Nothing more is drawn, so nothing that waits for the first frame is fetched.
      throw new Error('The first frame.');
    };
    addEventListener('error', (event) => document.title === 'drawn' && event.preventDefault());
    WebGL2RenderingContext.prototype.drawElementsInstanced = firstDraw;
    if (window.GPURenderPassEncoder) GPURenderPassEncoder.prototype.drawIndexed = firstDraw;
  });
  await page.goto(url);
  await page.waitForFunction(() => document.title === 'drawn');
  return [...scripts];
}

export async function size({ url, folder, hasWebGpu }: Rig): Promise<Outcome> {
  const figures: Record<string, Record<string, number>> = {};
  await inBrowser({ webgpu: true }, async (browser) => {
    for (const backend of backendsOf({ hasWebGpu })) {
      figures[backend] = {};
      for (const script of await inPage(browser, (page) =>
        scriptsBeforeFirstFrame(page, `${url}?backend=${backend}`),
      )) {
        figures[backend][script] = gzipSync(await readFile(join(folder, script))).length;
      }
    }
  });
  const [webgl2, webgpu = 0] = Object.values(figures).map((scripts) => sum(Object.values(scripts)));
  const finding = {
    measure: 'JavaScript up to the first frame, gzipped, workers included',
    target: `≤ ${MOST_BYTES / 1000} kB`,
    result: `${shown(webgl2 / 1000)} kB on WebGL2${hasWebGpu ? `, ${shown(webgpu / 1000)} on WebGPU` : ''}`,
    met: Math.max(webgl2, webgpu) <= MOST_BYTES,
  };
  return { findings: [finding], figures };
}
