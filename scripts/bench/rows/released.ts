import { execFileSync } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { forBrowsers } from '../../../esbuild.config.mjs';
import { ROOT } from '../../setup/dependencies.mjs';
import { interleaved, type Outcome, pairedAtLeast, withSpread } from '../harness/findings.ts';
import { inBrowser, inPages, type Rig } from '../harness/rig.ts';
import { battleOf } from './ticks.ts';

const COMMIT = '18589f6';
const LEAST_GAIN = 1.6;
const MEASURE = `Ticks a second with scene building, 10,000 units, against ${COMMIT}`;
const TICKS_A_ROUND = 15;

/** That commit's own ticker, beside today's. False where the checkout has no such commit. */
async function buildReleased(folder: string): Promise<boolean> {
  const checkout = join(folder, COMMIT);
  await mkdir(checkout);
  let input: Buffer;
  try {
    const paths = ['src', 'scripts/bench/ticker.ts', 'tsconfig.json', 'tsconfig.base.json'];
    input = execFileSync('git', ['archive', COMMIT, ...paths], { cwd: ROOT, maxBuffer: 2 ** 28, stdio: 'pipe' });
  } catch {
    return false;
  }
  execFileSync('tar', ['-xf', '-'], { cwd: checkout, input });
  await build({
    ...forBrowsers,
    entryPoints: { released: join(checkout, 'scripts/bench/ticker.ts') },
    nodePaths: [join(ROOT, 'node_modules')],
    outdir: folder,
  });
  await writeFile(join(folder, 'released.html'), '<!doctype html><script type="module" src="released.js"></script>');
  return true;
}

/** The same battle in both versions, which take turns at a few ticks each. */
export async function released({ folder, url, rounds }: Rig): Promise<Outcome> {
  if (!(await buildReleased(folder))) {
    const result = 'not measured: the checkout lacks that commit';
    return { findings: [{ measure: MEASURE, target: `≥ ${LEAST_GAIN}×`, result }], figures: null };
  }
  const [thenMs, nowMs] = await inBrowser({}, (browser) =>
    inPages(browser, 2, async (pages) => {
      for (const [at, name] of ['released', 'ticker'].entries()) {
        await pages[at].goto(`${url}${name}.html`);
        await pages[at].evaluate((origin) => window.openTicker(origin), battleOf(10_000));
      }
      return interleaved(pages, rounds * 9, (page) => page.evaluate((count) => window.tick(count), TICKS_A_ROUND));
    }),
  );
  const note = `${withSpread(nowMs)} against ${withSpread(thenMs)} ms a tick`;
  return { findings: [pairedAtLeast(MEASURE, LEAST_GAIN, thenMs, nowMs, note)], figures: { thenMs, nowMs } };
}
