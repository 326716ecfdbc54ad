import type { Frame, Page } from '@playwright/test';
import { serveFiles } from '../../../scripts/serve/files.ts';
import { listen } from '../../../scripts/serve/listen.ts';
import { buildSite } from '../../../scripts/site/build.ts';
import { test as base, expect, gameReady, INSECURE_HOST, openGame, SITE_FOLDER } from '../support/index.ts';
import { startPlainHost } from '../support/plain-host.ts';

const test = base.extend<{ host: Awaited<ReturnType<typeof startPlainHost>> }>({
  host: async ({ page: _ }, use) => {
    const host = await startPlainHost();
    await use(host);
    await host.close();
    expect(host.strays).toEqual([]);
  },
});

test.use({ viewport: { width: 720, height: 480 } });

const LIGHT = { quality: 'low' };

/** Still in the opening break, but further than a new ranch could get between a reload and a pause. */
const PLAYED_TICKS = 600;

function pausedStatus(game: Page | Frame) {
  return game.evaluate(() => window.ranch.pause(true).then(() => window.ranch.status()));
}

async function play(game: Page | Frame) {
  const { tick } = await pausedStatus(game);
  await game.evaluate((count) => window.ranch.step(count), Math.max(1, PLAYED_TICKS - tick));
  return pausedStatus(game);
}

async function expectToSaveAndExport(game: Page | Frame) {
  const played = await play(game);
  const save = await game.evaluate(() => window.ranch.exportSave());
  await game.goto(game.url());
  await gameReady(game);
  expect((await pausedStatus(game)).tick).toBeGreaterThanOrEqual(played.tick);

  await game.evaluate(() => window.ranch.step(1));
  expect(await game.evaluate((text) => window.ranch.importSave(text), save)).toEqual({ ok: true });
  expect((await pausedStatus(game)).hash).toBe(played.hash);
}

test('plays, saves and exports from a sub-path with no isolation headers', async ({ page, host }) => {
  await openGame(page, LIGHT, host.gameUrl());
  expect((await pausedStatus(page)).transport).toBe('copy');
  await expectToSaveAndExport(page);
});

test('plays, saves and exports from an insecure origin', async ({ page, host }) => {
  await openGame(page, LIGHT, host.gameUrl(INSECURE_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expectToSaveAndExport(page);
});

test("plays, saves and exports in a frame on another origin's page", async ({ page, host, siteUrl }) => {
  await page.goto(host.url);
  await page.setContent(`<iframe src="${siteUrl}?debug=1&quality=low" width="680" height="440"></iframe>`);
  const [frame] = page.mainFrame().childFrames();
  await gameReady(frame);
  await expectToSaveAndExport(frame);
});

test('the security policy holds even on a host that sends no headers', async ({ page, host, pageErrors }) => {
  await openGame(page, LIGHT, host.gameUrl());
  await pausedStatus(page);
  expect(pageErrors).toEqual([]);

  await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.title = "ran"';
    document.head.append(script);
  });
  await expect.poll(() => pageErrors.join()).toContain('inline script');
  expect(await page.title()).not.toBe('ran');
  pageErrors.length = 0;
});

test("the page says so when the game's script does not arrive", async ({ page }) => {
  await page.route('**/app/main-*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('status')).toContainText('could not be loaded');
});

test('the site has the 404 page that keeps Cloudflare from answering for a script with the game', async ({ page }) => {
  await page.goto('./404.html');
  await expect(page.getByRole('heading')).toHaveText('Not found');
  expect(await page.locator('script, link, img').count(), 'files that it needs, at whatever depth it is shown').toBe(0);
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  async function firstVisit(page: Page, address: string) {
    await openGame(page, LIGHT, address);
    await pausedStatus(page);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  }

  test('it can be installed, and after one visit plays offline on shared memory', async ({ page, host }) => {
    await firstVisit(page, host.gameUrl());
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // Every Playwright page is a private one, which is no fault of the site.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    await host.close();
    const failed: string[] = [];
    page.on('requestfailed', (request) => {
      // Leaving a page aborts what it was still fetching, cached or not.
      if (request.failure().errorText !== 'net::ERR_ABORTED') failed.push(request.url());
    });
    await page.reload();
    await gameReady(page);
    expect(await play(page)).toMatchObject({ transport: 'shared' });
    // Another world, with a boss on the way: pages of the atlas that the first visit never drew from.
    for (const scenario of ['biome2', 'wave40']) {
      await openGame(page, { ...LIGHT, scenario }, host.gameUrl());
      expect(await page.evaluate(() => window.ranchStage.stats.missingSprites)).toEqual([]);
    }
    expect(failed).toEqual([]);
  });

  test('a new upload, in a folder of its own as on itch.io, frees the cache of the last', async ({ page }) => {
    const files = serveFiles(SITE_FOLDER, {});
    const host = await listen((request, response) => {
      request.url = request.url.replace(/^\/html\/\d+/, '');
      files(request, response);
    });
    const stored = () =>
      page.evaluate(async () => [
        ...(await caches.keys()),
        ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
      ]);
    for (const folder of ['html/101/', 'html/202/']) {
      await firstVisit(page, `${host.url}${folder}index.html`);
      await expect.poll(stored).toEqual(Array(2).fill(expect.stringContaining(folder)));
    }
    await host.close();
  });

  test('a build is not stored from a host that answers for a missing file with a page', async ({ page }) => {
    const files = serveFiles(SITE_FOLDER, {});
    const host = await listen((request, response) => {
      if (request.url.includes('atlas-world3')) request.url = '/index.html';
      files(request, response);
    });
    await page.goto(`${host.url}404.html`);
    const outcome = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register('service-worker.js');
      await new Promise((changed) => installing.addEventListener('statechange', changed));
      return installing.state;
    });
    expect(outcome).toBe('redundant');
    await host.close();
  });

  test('a new version waits to be accepted, keeps the save and leaves other caches alone', async ({ page, host }) => {
    const next = test.info().outputPath('next');
    await buildSite(next, { buildId: 'next-version' });
    const build = page.locator('meta[name="build"]');
    await firstVisit(page, host.gameUrl());
    const firstBuild = await build.getAttribute('content');
    await page.evaluate(() => caches.open('another app').then(() => undefined));

    host.deploy(next);
    await page.reload();
    await gameReady(page);
    const played = await play(page);
    await expect(build).toHaveAttribute('content', firstBuild);

    await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
    await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: /update/i }).click()]);
    await gameReady(page);
    await expect(build).toHaveAttribute('content', 'next-version');
    const { tick } = await pausedStatus(page);
    expect(await page.evaluate(() => caches.keys())).toEqual(['another app', expect.stringContaining('next-version')]);
    expect(tick).toBeGreaterThanOrEqual(played.tick);
  });
});
