import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { build } from 'esbuild';
import { forBrowsers } from '../../../esbuild.config.mjs';
import type { Backend } from '../../../src/gpu/renderer.ts';
import { ISOLATION_HEADERS } from '../../../src/main/install/isolation.ts';
import { serveFiles } from '../../serve/files.ts';
import { listen } from '../../serve/listen.ts';
import { chromiumOptions, hardwareOptions } from '../../setup/chromium.ts';
import { buildSite } from '../../site/build.ts';
import { VIEW } from '../sprites/workload.ts';

/** How long and how often each thing is measured. */
export interface Effort {
  rounds: number;
  seconds: number;
  /** Game time, for the memory and garbage rows. */
  minutes: number;
}

/** The built game and the benchmark's own pages, served on loopback. */
export interface Rig extends Effort {
  folder: string;
  url: string;
  /** False only on a GPU for which the browser offers none. */
  hasWebGpu: boolean;
  close(): Promise<void>;
}

async function buildPages(outdir: string): Promise<void> {
  const options = { ...forBrowsers, outdir, define: { GROUND_PAINTER_URL: '"ground.js"' } };
  await build({
    ...options,
    entryPoints: { sprites: 'scripts/bench/sprites/page.ts' },
    format: 'esm',
    splitting: true,
  });
  const scripts = { packer: 'scripts/bench/sprites/packer.ts', ticker: 'scripts/bench/ticker.ts' };
  await build({ ...options, entryPoints: { ...scripts, ground: 'src/main/stage/ground-painter.ts' } });
  for (const name of ['sprites', 'ticker']) {
    await writeFile(join(outdir, `${name}.html`), `<!doctype html><script type="module" src="${name}.js"></script>`);
  }
}

export async function openRig(effort: Effort): Promise<Rig> {
  const folder = await mkdtemp(join(tmpdir(), 'slime-bench-'));
  await buildSite(folder);
  await buildPages(folder);
  // PixiJS is fastest with `eval`, so the security policy is left to the game's own page, which carries it too.
  const server = await listen(serveFiles(folder, ISOLATION_HEADERS));
  const close = () => server.close().then(() => rm(folder, { recursive: true }));
  return { ...effort, folder, url: server.url, hasWebGpu: true, close };
}

let onOwnGpu = false;

/** Every browser launched from here on draws on the machine's own GPU, whichever row launches it. */
export function useOwnGpu(): void {
  onOwnGpu = true;
}

/** Any GPU draws every contender at the screen's rate, which would make them all look alike. */
const UNCAPPED_FLAGS = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

export async function inBrowser<Result>(
  { webgpu = false, uncapped = false, flags = [] as string[] },
  use: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const options = onOwnGpu ? hardwareOptions() : chromiumOptions({ webgpu });
  const args = [...options.args, ...flags, ...(onOwnGpu && uncapped ? UNCAPPED_FLAGS : [])];
  const browser = await chromium.launch({ ...options, args });
  return use(browser).finally(() => browser.close());
}

/** A fresh page of 1280 × 720, unless it is given another `device`. An uncaught error in it ends the benchmark. */
export async function inPage<Result>(
  browser: Browser,
  use: (page: Page) => Promise<Result>,
  device: BrowserContextOptions = {},
): Promise<Result> {
  const page = await browser.newPage({ viewport: VIEW, serviceWorkers: 'block', ...device });
  page.setDefaultTimeout(120_000);
  const failure = new Promise<never>((_, reject) => page.once('pageerror', reject));
  return Promise.race([use(page), failure]).finally(() => page.close());
}

/** So many pages at once, for subjects that take turns. */
export function inPages<Result>(
  browser: Browser,
  count: number,
  use: (pages: Page[]) => Promise<Result>,
): Promise<Result> {
  if (count === 0) return use([]);
  return inPage(browser, (page) => inPages(browser, count - 1, (others) => use([page, ...others])));
}

/** Opens the game as a player sees it, but with `window.ranch`. */
export async function openGame(page: Page, { url }: Rig, parameters: Record<string, string | number>): Promise<void> {
  const query = Object.entries({ debug: 1, backend: 'webgl2', ...parameters }).map((pair) => pair.join('='));
  await page.goto(`${url}?${query.join('&')}`);
  await page.evaluate(async () => {
    await window.ranch.ready;
    window.ranchStage.showHitCircles(false);
    document.querySelector('.debug-overlay')?.remove();
  });
}

export const backendsOf = ({ hasWebGpu }: Pick<Rig, 'hasWebGpu'>): Backend[] =>
  hasWebGpu ? ['webgl2', 'webgpu'] : ['webgl2'];
