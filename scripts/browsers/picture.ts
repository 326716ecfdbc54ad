import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { withChromium } from './chromium.ts';
import { difference } from './difference.ts';
import { inPage, openPaused, type Tab } from './tab.ts';

/** A bright world with a boss, and a dark one. On High, the one level that is drawn alike with a GPU and without. */
const SCENARIOS = ['wave10', 'biome2'];
/** Later than a slow machine could reach before it is paused. */
const TICK = 420;
/** Wider than between the two backends: each browser paints the ground with its own 2D canvas. */
const TOLERANCE = { mean: 1.5, farShare: 0.005 };

async function stillPicture(tick: number): Promise<void> {
  window.ranchStage.holdTime(3);
  await window.ranch.step(tick - (await window.ranch.status()).tick);
  document.querySelector('.debug-overlay')?.remove();
  window.ranchStage.showHitCircles(false);
  // The field alone, at a size that the browsers' own text cannot change.
  const field = document.querySelector('canvas')?.parentElement;
  document.body.style.visibility = 'hidden';
  Object.assign(field?.style ?? {}, { visibility: 'visible', position: 'fixed', inset: '0' });
  await new Promise(requestAnimationFrame);
  await window.ranchStage.drawn();
  await window.ranchStage.drawn();
}

async function picturesIn(tab: Tab, siteUrl: string, folder: string): Promise<PNG[]> {
  const pictures = [];
  for (const scenario of SCENARIOS) {
    await openPaused(tab, `${siteUrl}?debug=1&scenario=${scenario}&seed=1&backend=webgl2&quality=high`);
    await inPage(tab, stillPicture, TICK);
    const file = await tab.screenshot();
    await writeFile(join(folder, `${scenario}-${tab.browser}.png`), file);
    pictures.push(PNG.sync.read(Buffer.from(file)));
  }
  await tab.goto('about:blank');
  return pictures;
}

/** Holds this browser's picture of the field against Chromium's. Both are left in `folder`, to be looked at. */
export async function compareWithChromium(tab: Tab, siteUrl: string, folder: string): Promise<string> {
  const theirs = await picturesIn(tab, siteUrl, folder);
  const { width, height } = theirs[0];
  const wanted = await withChromium((chromium) => picturesIn(chromium, siteUrl, folder), { width, height });
  const lines = SCENARIOS.map((scenario, at) => {
    assert(new Set(wanted[at].data).size > 200, `Chromium's picture of ${scenario} is blank.`);
    const { mean, farShare } = difference(wanted[at].data, theirs[at].data);
    const line = `${tab.browser} against Chromium, ${scenario}: a mean difference of ${mean.toFixed(2)} in 255, with ${(farShare * 100).toFixed(2)}% far apart.`;
    assert(mean < TOLERANCE.mean && farShare < TOLERANCE.farShare, `${line} The pictures are in ${folder}.`);
    return line;
  });
  return lines.join('\n');
}
