import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { forBrowsers } from '../../../esbuild.config.mjs';
import { ISOLATION_HEADERS } from '../../../src/main/install/isolation.ts';
import { SITE_FOLDER } from '../support/index.ts';

/** Opens page.ts beside the built site, whose art and painters it uses. */
export async function openRehearsal(page, backend = 'webgl2') {
  const scripts = readdirSync(join(SITE_FOLDER, 'app')).filter((name) => name.endsWith('.js'));
  const urlOf = (worker) => JSON.stringify(`app/${scripts.find((name) => name.startsWith(`${worker}-`))}`);
  const { outputFiles } = await build({
    ...forBrowsers,
    entryPoints: ['tests/browser/rehearsal/page.ts'],
    define: { GROUND_PAINTER_URL: urlOf('painter'), FINE_PAINTER_URL: urlOf('fine'), BACKEND: JSON.stringify(backend) },
    write: false,
  });
  const body = `<!doctype html><body><script>${outputFiles[0].text}</script>`;
  await page.route('**/rehearsal', (route) =>
    route.fulfill({ body, contentType: 'text/html; charset=utf-8', headers: ISOLATION_HEADERS }),
  );
  await page.goto('./rehearsal');
  await page.evaluate(() => window.stage.holdTime(3));
}
