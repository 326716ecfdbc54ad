import type { Browser } from '@playwright/test';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { type Outcome, shown } from '../harness/findings.ts';
import { backendsOf, inBrowser, inPage, openGame, type Rig } from '../harness/rig.ts';
import { installVideoMeter } from './video-meter.ts';

const MOST_MB = 64;
/** A large phone, in CSS pixels, with three of its own to each. */
const PHONES = { upright: { width: 430, height: 932 }, sideways: { width: 932, height: 430 } };
const MOMENTS = ['The meadow', 'The valley opening', 'A King on the valley', 'The same at full zoom'];

/** The peak in each moment, in MB. Time is held but for the opening, since a software renderer draws High slowly. */
function peaksOn(browser: Browser, rig: Rig, backend: string, screen: { width: number; height: number }) {
  const phone = { viewport: screen, screen, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
  return inPage(
    browser,
    async (page) => {
      await page.addInitScript('window.__name = (named) => named');
      await page.addInitScript(installVideoMeter);
      await openGame(page, rig, { scenario: 'wave10', backend, quality: 'high' });
      return page.evaluate(
        async (save) => {
          const { ranch, ranchStage: stage, videoMeter } = window;
          const peaks: number[] = [];
          const note = () => stage.drawn().then(() => peaks.push(videoMeter.takePeak() / 1e6));
          await ranch.pause(true);
          await note();
          await ranch.importSave(save);
          await note();
          await ranch.step(300);
          await note();
          const [king] = (await ranch.entities()).sort((a, b) => b.radius - a.radius);
          // By the wheel, since the camera keeps only a zoom that is the player's.
          const turn = { deltaY: -1000, clientX: king.x, clientY: king.y };
          for (let notch = 0; notch < 12; notch++)
            document.querySelector('.game > .field')?.dispatchEvent(new WheelEvent('wheel', turn));
          await note();
          return peaks;
        },
        saveOf(createScenario('wave20', 1)),
      );
    },
    phone,
  );
}

export async function video(rig: Rig): Promise<Outcome> {
  const figures: { backend: string; held: string; peaks: number[] }[] = [];
  await inBrowser({ webgpu: true }, async (browser) => {
    for (const backend of backendsOf(rig))
      for (const [held, screen] of Object.entries(PHONES))
        figures.push({ backend, held, peaks: await peaksOn(browser, rig, backend, screen) });
  });
  const most = Math.max(...figures.flatMap(({ peaks }) => peaks));
  const measure = 'GPU memory on a phone, on High, at its peak';
  return {
    findings: [{ measure, target: `< ${MOST_MB} MB`, result: `${shown(most)} MB`, met: most < MOST_MB }],
    figures,
    details: [
      ['GPU memory, MB', ...MOMENTS],
      ...figures.map(({ backend, held, peaks }) => [`${backend}, ${held}`, ...peaks.map(shown)]),
    ],
  };
}
