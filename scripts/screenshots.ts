// Takes the README's pictures from the real game.

import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { type Browser, chromium } from '@playwright/test';
import type { MapId } from '../src/content/maps/spec.ts';
import { runCommand } from './serve/command.ts';
import { serveFiles } from './serve/files.ts';
import { listen } from './serve/listen.ts';
import { chromiumOptions } from './setup/chromium.ts';
import { ROOT } from './setup/dependencies.mjs';
import { buildSite } from './site/build.ts';

const FOLDER = join(ROOT, 'docs/pictures');
const VIEWPORT = { width: 1440, height: 810 };

interface Shot {
  scenario: string;
  map: MapId;
  ticks: number;
}

/** A picture is one shot, or four in a square. */
const PICTURES: Record<string, Shot[]> = {
  battle: [{ scenario: 'late-game', map: 'millbrook', ticks: 420 }],
  worlds: (['drovers', 'witchRing', 'ebbingFords', 'lastSpans'] as const).map((map) => ({
    scenario: 'late-game',
    map,
    ticks: 240,
  })),
};

async function shoot(browser: Browser, url: string, { scenario, map, ticks }: Shot): Promise<Buffer> {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block', bypassCSP: true });
  // Paused before the first frame, so that a slow machine takes the same picture.
  await page.addInitScript(() => addEventListener('DOMContentLoaded', () => window.ranch.pause(true)));
  await page.goto(`${url}?debug=1&seed=1&backend=webgl2&quality=high&scenario=${scenario}&map=${map}`);
  await page.waitForFunction(() => window.ranch?.ready.then(() => true));
  await page.addStyleTag({ content: '.debug-overlay, .status-chip { display: none }' });
  await page.evaluate(async (wanted) => {
    await window.ranch.pause(true);
    window.ranchStage.showHitCircles(false);
    await window.ranch.step(wanted);
  }, ticks);
  const picture = await page.screenshot({ animations: 'disabled', timeout: 120_000 });
  await page.close();
  return picture;
}

await runCommand(async () => {
  const site = await mkdtemp(join(tmpdir(), 'ranch-pictures-'));
  await buildSite(site);
  await mkdir(FOLDER, { recursive: true });
  const server = await listen(serveFiles(site));
  const browser = await chromium.launch(chromiumOptions({ webgpu: false }));
  try {
    for (const [name, shots] of Object.entries(PICTURES)) {
      const across = Math.sqrt(shots.length);
      const [width, height] = [VIEWPORT.width / across, VIEWPORT.height / across];
      const canvas = createCanvas(VIEWPORT.width, VIEWPORT.height);
      const context = canvas.getContext('2d');
      context.imageSmoothingQuality = 'high';
      for (const [index, shot] of shots.entries()) {
        const image = await loadImage(await shoot(browser, server.url, shot));
        context.drawImage(image, (index % across) * width, Math.floor(index / across) * height, width, height);
      }
      await writeFile(join(FOLDER, `${name}.jpg`), await canvas.encode('jpeg', 88));
      console.log(`docs/pictures/${name}.jpg`);
    }
  } finally {
    await browser.close();
    await server.close();
    await rm(site, { recursive: true });
  }
});
