import type { Page } from '@playwright/test';
import { idsOf, recordOf } from '../../../src/content/catalogue.ts';
import { median } from '../../../src/main/bench/figures.ts';
import { atLeast, interleaved, type Outcome, pairedAtLeast, withSpread } from '../harness/findings.ts';
import { inBrowser, inPage, openGame, type Rig } from '../harness/rig.ts';

/** What the address asks for. Low and Medium follow each other, so that the machine is much the same for both. */
const SUBJECTS = {
  empty: null,
  auto: { quality: 'auto' },
  low: { quality: 'low', scale: 1 },
  medium: { quality: 'medium', scale: 1 },
  lowCoarse: { quality: 'low', scale: 0.8 },
  mediumCoarse: { quality: 'medium', scale: 0.8 },
  high: { quality: 'high', scale: 1 },
};
type Subject = keyof typeof SUBJECTS;
const NAMES = idsOf(SUBJECTS);
const LEAST_AUTO_SCALE = 0.8;
/** Long enough for the music to be made. Auto steps down meanwhile, and waits 12 s before each step back up. */
const LEAD_IN_SECONDS = { empty: 0.5, auto: 20, fixed: 6 };

const frameRate = (page: Page, seconds: number) =>
  page.evaluate(async (seconds) => {
    const firstMs = await new Promise(requestAnimationFrame);
    let [nowMs, frames] = [firstMs, 0];
    for (; nowMs - firstMs < seconds * 1000; frames++) nowMs = await new Promise(requestAnimationFrame);
    return (frames * 1000) / (nowMs - firstMs);
  }, seconds);

async function play(page: Page, rig: Rig, subject: Subject) {
  const parameters = SUBJECTS[subject];
  if (!parameters) {
    await frameRate(page, LEAD_IN_SECONDS.empty);
    return { fps: await frameRate(page, rig.seconds), quality: '', scale: 0, level: '' };
  }
  await openGame(page, rig, { scenario: 'late-game', ...parameters });
  // A first gesture starts the sound, as it will have for any player.
  await page.locator('#counter-tokens').click();
  await page.mouse.move(0, 0);
  await frameRate(page, LEAD_IN_SECONDS[subject === 'auto' ? 'auto' : 'fixed']);
  const statuses = [await page.evaluate(() => window.ranch.status())];
  const rates = [];
  for (let spell = 0; spell < (subject === 'auto' ? 4 : 1); spell++) {
    rates.push(await frameRate(page, rig.seconds));
    statuses.push(await page.evaluate(() => window.ranch.status()));
  }
  if (statuses.some(({ paused }) => paused)) throw new Error('The late game stopped while it was being measured.');
  // Auto may move while it is measured, and is credited with the coarsest picture that it was seen to draw.
  const [{ quality, renderScale }] = statuses.sort((a, b) => a.renderScale - b.renderScale);
  const fps = rates.reduce((sum, rate) => sum + rate) / rates.length;
  return { fps, quality, scale: renderScale, level: `${quality} at scale ${renderScale}` };
}

/** The late game with all its panels and sound, in a browser launched with no flags for graphics. */
export async function game(rig: Rig): Promise<Outcome> {
  const rounds = await inBrowser({}, (browser) =>
    interleaved(NAMES, rig.rounds, (subject) => inPage(browser, (page) => play(page, rig, subject))),
  );
  const runs = recordOf(NAMES, (subject) => rounds[NAMES.indexOf(subject)]);
  const rates = (subject: Subject) => runs[subject].map(({ fps }) => fps);
  const versus = (one: Subject, other: Subject) =>
    `${withSpread(rates(one))} against ${withSpread(rates(other))} frames/s`;
  const againstLow = (scale: number, medium: Subject, low: Subject) =>
    pairedAtLeast(`Medium against Low, at scale ${scale}`, 0.7, rates(medium), rates(low), versus(medium, low));

  const levels = [...new Set(runs.auto.map(({ level }) => level))].join(' or ');
  const share = median(rates('auto')) / median(rates('empty'));
  const auto = atLeast(
    'Late game on Auto, against an empty loop',
    0.95,
    share,
    `${versus('auto', 'empty')}, on ${levels}`,
  );
  const sharpEnough = median(runs.auto.map(({ scale }) => scale)) >= LEAST_AUTO_SCALE;
  return {
    findings: [
      { ...auto, target: `${auto.target} at scale ≥ ${LEAST_AUTO_SCALE}`, met: auto.met && sharpEnough },
      againstLow(1, 'medium', 'low'),
      againstLow(0.8, 'mediumCoarse', 'lowCoarse'),
      { measure: 'Late game on High', target: '', result: `${withSpread(rates('high'))} frames/s` },
    ],
    figures: runs,
  };
}
