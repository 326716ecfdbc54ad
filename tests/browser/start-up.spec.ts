import type { Page } from '@playwright/test';
import { expect, test } from './support/index.ts';
import { openPaused } from './support/play.ts';

test.use({ viewport: { width: 720, height: 480 } });

const WORKER = '**/app/worker-*.js';
const fatal = (page: Page) => page.getByRole('main').getByRole('alert');

test('with neither graphics API the page says so', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.gpu;
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto('./');
  await expect(fatal(page)).toContainText('neither WebGPU nor WebGL2');
});

test('a worker that fails to load is named', async ({ page }) => {
  await page.route(WORKER, (route) => route.fulfill({ status: 404 }));
  await page.goto('./?quality=low');
  await expect(fatal(page)).toContainText(/worker .* could not be loaded/);
});

test('a worker that dies as it starts is named, with its last words', async ({ page, pageErrors }) => {
  await page.route(WORKER, async (route) =>
    route.fulfill({ response: await route.fetch(), body: 'throw Error("ouch")' }),
  );
  await page.goto('./?quality=low');
  await expect(fatal(page)).toContainText(/worker .* has stopped .*ouch/);
  pageErrors.length = 0;
});

test('a worker that never answers is given up on', async ({ page }) => {
  await page.route(WORKER, async (route) => route.fulfill({ response: await route.fetch(), body: '' }));
  await page.addInitScript(() => {
    const atUsualPace = setInterval;
    window.setInterval = (beat, ms) => atUsualPace(beat, ms / 100);
  });
  await page.goto('./?quality=low');
  await expect(fatal(page)).toContainText(/worker .* does not answer/);
});

test('bad parameters are named, as text, and the game starts; a hidden tab then holds it', async ({ page }) => {
  const game = await openPaused(page, { backend: '<b>flash</b>', seed: 'abc' });
  await expect(page.getByRole('alert')).toContainText(['backend=<b>flash</b>', 'seed=abc']);
  expect(await game.status()).toMatchObject({ backend: 'webgl2', quality: 'low', wave: 1 });

  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await page.evaluate(() => window.ranch.pause(false));
  expect((await game.status()).paused).toBe(true);
  await setHidden(false);
  expect((await game.status()).paused).toBe(false);
});
