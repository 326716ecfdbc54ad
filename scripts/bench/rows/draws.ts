import type { Page } from '@playwright/test';
import type { Outcome } from '../harness/findings.ts';
import { backendsOf, inBrowser, inPage, openGame, type Rig } from '../harness/rig.ts';

const LIMITS = [
  { quality: 'low', name: 'Low', most: 8 },
  { quality: 'high', name: 'High', most: 20 },
] as const;

/** Counts the calls that reach the graphics API, whatever the game says of itself. */
const mostCallsInAFrame = (page: Page, quality: 'low' | 'high') =>
  page.evaluate(async (quality) => {
    let [calls, most] = [0, 0];
    for (const { prototype } of [WebGL2RenderingContext, GPURenderPassEncoder]) {
      for (const name of Object.keys(prototype).filter((name) => /^draw(?!ing|Buffers)/.test(name))) {
        const apply: ProxyHandler<() => void>['apply'] = (...call) => {
          calls++;
          return Reflect.apply(...call);
        };
        Reflect.set(prototype, name, new Proxy(Reflect.get(prototype, name), { apply }));
      }
    }
    window.ranchStage.setQuality(quality);
    for (let frames = 0; frames < 3; frames += Math.sign(calls)) {
      calls = 0;
      await new Promise(requestAnimationFrame);
      most = Math.max(most, calls);
    }
    return most;
  }, quality);

export async function draws(rig: Rig): Promise<Outcome> {
  const figures: { backend: string; slimes: number; quality: string; calls: number }[] = [];
  await inBrowser({ webgpu: true }, async (browser) => {
    for (const backend of backendsOf(rig)) {
      for (const slimes of [100, 10_000]) {
        await inPage(browser, async (page) => {
          await openGame(page, rig, { scene: 'bench', backend, slimes, quality: 'low' });
          await page.waitForFunction((slimes) => window.ranchStage.stats.instances > slimes, slimes);
          for (const { quality } of LIMITS) {
            figures.push({ backend, slimes, quality, calls: await mostCallsInAFrame(page, quality) });
          }
        });
      }
    }
  });
  const findings = LIMITS.map(({ quality, name, most }) => {
    const counts = [...new Set(figures.filter((figure) => figure.quality === quality).map(({ calls }) => calls))];
    return {
      measure: `Draw calls on ${name}: 100 and 10,000 slimes, both APIs`,
      target: `the same, ≤ ${most}`,
      result: counts.length === 1 ? `${counts[0]} in all` : counts.join(', '),
      met: counts.length === 1 && counts[0] <= most,
    };
  });
  return { findings, figures };
}
