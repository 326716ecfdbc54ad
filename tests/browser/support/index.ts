import { type Browser, test as base, expect, type Frame, type Page } from '@playwright/test';
import { serveFiles } from '../../../scripts/serve/files.ts';
import { listen } from '../../../scripts/serve/listen.ts';
import { chromiumOptions } from '../../../scripts/setup/chromium.ts';
import { SITE_FOLDER } from './build-once.ts';

export { type Colour, colourDistance, meanColour, readPixels } from './pixels.ts';
export { expect, SITE_FOLDER };

export const BACKENDS = ['webgl2', 'webgpu'] as const;

/** A name for loopback that the browser does not trust, as it would not trust plain http on a home network. */
export const INSECURE_HOST = 'ranch.test';

const errorsOf = new WeakMap<Page, string[]>();

function launchOptions(webgpu: boolean) {
  const { executablePath, args } = chromiumOptions({ webgpu });
  return { executablePath, args: [...args, `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`] };
}

type Fixtures = {
  /** `test.use({ webgpu: true })`, in a file or a describe block, gives a browser that offers WebGPU. */
  webgpu: boolean;
  /** Making the samples takes seconds of a core at each load, so only the tests of sound and of play have Web Audio. */
  sound: boolean;
  /** Uncaught errors and refusals by the security policy. Any left at the end fail the test: take out expected ones. */
  pageErrors: string[];
};

export const test = base.extend<Fixtures, { siteUrl: string; webgpuBrowser: () => Promise<Browser> }>({
  webgpu: [false, { option: true }],
  sound: [false, { option: true }],

  launchOptions: [launchOptions(false), { scope: 'worker' }],

  webgpuBrowser: [
    async ({ playwright }, use) => {
      let launched: Promise<Browser> | undefined;
      await use(() => (launched ??= playwright.chromium.launch(launchOptions(true))));
      await (await launched)?.close();
    },
    { scope: 'worker' },
  ],

  siteUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await listen(serveFiles(SITE_FOLDER));
      await use(server.url);
      await server.close();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ siteUrl }, use) => use(siteUrl),

  context: async ({ context, webgpu, sound, webgpuBrowser }, use) => {
    const chosen = webgpu ? await (await webgpuBrowser()).newContext() : context;
    if (!sound) await chosen.addInitScript(() => delete window.AudioContext);
    await use(chosen);
    if (webgpu) await chosen.close();
  },

  pageErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      errorsOf.set(page, errors);
      page.context().on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
      page.context().on('console', (message) => {
        if (/Content.Security.Policy/.test(message.text())) errors.push(message.text());
      });
      await use(errors);
      expect(errors, 'errors in the page').toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits for the first frame, as after a reload. An uncaught error on the way fails at once, with its own message. */
export async function gameReady(target: Page | Frame): Promise<void> {
  const page = 'page' in target ? target.page() : target;
  const early = errorsOf.get(page)?.[0];
  if (early) throw new Error(early);
  const firstFrame = target
    .waitForFunction(() => window.ranch, null, { polling: 50 })
    .then(() => target.evaluate(() => window.ranch.ready));
  const { promise: failure, stop } = nextError(page);
  await Promise.race([firstFrame, failure]).finally(stop);
}

function nextError(page: Page) {
  let fail: (error: Error) => void;
  const promise = new Promise((_, reject) => {
    fail = reject;
    page.once('pageerror', fail);
  });
  return { promise, stop: () => page.off('pageerror', fail) };
}

/** Opens the game with `debug=1` and the given URL parameters, from the test site or from `address`. */
export async function openGame(
  page: Page,
  params: Record<string, string | number> = {},
  address = './',
): Promise<void> {
  const query = new URLSearchParams(Object.entries({ debug: 1, ...params }).map(([name, value]) => [name, `${value}`]));
  await page.goto(`${address}?${query}`);
  await gameReady(page);
}
