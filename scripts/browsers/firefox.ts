import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch, type Page } from 'puppeteer-core';
import { ensureFirefox, ensureXvfb } from './tools.ts';

const HANG_LIMIT_MS = 180_000;

/** Headless Firefox has no WebGL2 on Linux, so it gets a window on a screen that nobody sees. */
async function startScreen(): Promise<{ display?: string; stop(): void }> {
  if (process.platform !== 'linux') return { stop: () => undefined };
  const server = spawn(ensureXvfb(), ['-displayfd', '1', '-screen', '0', '1280x800x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit').then(() => [])]);
  if (number === undefined) throw new Error('Xvfb stopped before it opened a screen.');
  return { display: `:${String(number).trim()}`, stop: () => server.kill() };
}

/** Puppeteer, because Playwright drives only its own patched build of Firefox. */
export async function withFirefox<Result>(use: (page: Page) => Promise<Result>): Promise<Result> {
  const executablePath = ensureFirefox();
  const screen = await startScreen();
  try {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      headless: false,
      env: { ...process.env, DISPLAY: screen.display, WAYLAND_DISPLAY: undefined },
      extraPrefsFirefox: { 'webgl.force-enabled': true },
      defaultViewport: { width: 960, height: 600 },
      timeout: HANG_LIMIT_MS,
    });
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(HANG_LIMIT_MS);
      return await use(page);
    } finally {
      await browser.close();
    }
  } finally {
    screen.stop();
  }
}
