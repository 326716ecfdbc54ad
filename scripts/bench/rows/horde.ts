import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../../src/content/time.ts';
import { median } from '../../../src/main/bench/figures.ts';
import { atLeast, interleaved, type Outcome, withSpread } from '../harness/findings.ts';
import { inBrowser, inPage, openGame, type Rig } from '../harness/rig.ts';

/** A tick either way, at each end of a few seconds, is only where the count happened to fall. */
const REAL_TIME = 0.98;

const watch = (page: Page, seconds: number) =>
  page.evaluate(async (seconds) => {
    const firstMs = await new Promise(requestAnimationFrame);
    const firstTick = window.ranchStage.stats.tick;
    let [nowMs, frames] = [firstMs, 0];
    for (; nowMs - firstMs < seconds * 1000; frames++) nowMs = await new Promise(requestAnimationFrame);
    const perSecond = 1000 / (nowMs - firstMs);
    const ticksPerSecond = (window.ranchStage.stats.tick - firstTick) * perSecond;
    return { fps: frames * perSecond, ticksPerSecond, enemies: (await window.ranch.view()).horde?.enemies ?? 0 };
  }, seconds);

/** `scenario=horde` on Auto, with its panels and sound. */
export async function horde(rig: Rig): Promise<Outcome> {
  const [runs] = await inBrowser({}, (browser) =>
    interleaved(['horde'], rig.rounds, (scenario) =>
      inPage(browser, async (page) => {
        await openGame(page, rig, { scenario, quality: 'auto' });
        await page.locator('.horde-size').click();
        await watch(page, 3);
        return watch(page, rig.seconds * 3);
      }),
    ),
  );
  const pace = median(runs.map(({ ticksPerSecond }) => ticksPerSecond)) / TICKS_PER_SECOND;
  const [enemies, fps] = [runs.map(({ enemies }) => enemies), runs.map(({ fps }) => fps)].map(withSpread);
  const note = `${enemies} enemies, at ${fps} frames/s`;
  return { findings: [atLeast('The Horde on Auto: game time over real time', REAL_TIME, pace, note)], figures: runs };
}
