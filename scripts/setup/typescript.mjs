import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT } from './dependencies.mjs';

/** @type {import('esbuild').Plugin} */
const keepLocations = {
  name: 'keep-locations',
  setup(bundler) {
    // Node runs .mjs files where they stand; a bundled file is told where its source stands.
    bundler.onResolve({ filter: /^\..*\.mjs$/ }, ({ path, resolveDir }) => ({
      path: pathToFileURL(resolve(resolveDir, path)).href,
      external: true,
    }));
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8'))
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path).href))
        .replaceAll('import.meta.dirname', JSON.stringify(dirname(path))),
    }));
  },
};

/**
 * Compiles a TypeScript module for Node and gives the result's path. One bundle, rather than a loader hook,
 * so that hot code runs as it does in the browser and functions can be sent to a page unchanged.
 * @param {string} entry
 */
export async function compileForNode(entry) {
  const folder = join(ROOT, '.cache/node');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [resolve(ROOT, entry)],
    outdir: folder,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: 'inline',
    plugins: [keepLocations],
    write: false,
  });
  const code = outputFiles.map((file) => file.text).join('');
  const hash = createHash('sha256').update(code).digest('hex').slice(0, 12);
  const path = join(folder, `${basename(entry, '.ts')}-${hash}.mjs`);
  // Renamed into place, as another process may be importing the same bundle.
  await mkdir(folder, { recursive: true });
  await writeFile(`${path}.${process.pid}`, code);
  await rename(`${path}.${process.pid}`, path);
  return path;
}

/** @param {string} entry */
export async function importTypeScript(entry) {
  return import(pathToFileURL(await compileForNode(entry)).href);
}
