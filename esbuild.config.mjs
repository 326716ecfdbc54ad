// How each part of the site is bundled. scripts/site/build.ts puts the parts together.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './scripts/setup/dependencies.mjs';
import { bareShaders, oneSharedChunk, oneStartUpChunk, shakeGlMatrix, shakeTwgl } from './scripts/site/plugins.mjs';

/** @typedef {import('esbuild').BuildOptions} BuildOptions */

const MINIMUM = JSON.parse(readFileSync(join(ROOT, 'src/main/install/minimum-browsers.json'), 'utf8'));

/** @satisfies {BuildOptions} */
export const forBrowsers = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  target: ['es2022', ...Object.entries(MINIMUM).map(([name, version]) => name.toLowerCase() + version)],
  loader: { '.wgsl': 'text', '.glsl': 'text' },
  logLevel: 'warning',
};

/** Files under app/ carry a hash of their content, so hosts may cache them for ever. @satisfies {BuildOptions} */
const hashed = {
  ...forBrowsers,
  loader: { ...forBrowsers.loader, '.woff2': 'file', '.woff': 'file' },
  entryNames: 'app/[name]-[hash]',
  chunkNames: 'app/chunk-[hash]',
  assetNames: 'app/[name]-[hash]',
  sourcemap: true,
  metafile: true,
};

/** @satisfies {BuildOptions} */
export const page = {
  ...hashed,
  entryPoints: { main: 'src/main/start/index.ts' },
  format: 'esm',
  splitting: true,
  jsx: 'automatic',
  jsxImportSource: 'preact',
  plugins: [oneStartUpChunk, oneSharedChunk, bareShaders, shakeGlMatrix, shakeTwgl],
};

/** Bundled together with the page, so that the catalogues, which all three read, are fetched once. */
export const workers = { entryPoints: { worker: 'src/worker/index.ts', painter: 'src/main/stage/ground-painter.ts' } };

/** By itself, so that the art's code, which only a close view needs, splits no chunk of the start-up. @satisfies {BuildOptions} */
export const finePainter = { ...hashed, entryPoints: { fine: 'src/main/stage/sharp/worker.ts' }, format: 'iife' };

/** What must work when the page's own script does not: fonts, the loading state and its failure message. @satisfies {BuildOptions} */
export const shell = {
  ...hashed,
  entryPoints: { shell: 'src/main/install/shell.ts' },
  format: 'iife',
  target: 'es2017',
  sourcemap: false,
};

/** Keeps its name and place from build to build, which is how browsers find an update. @satisfies {BuildOptions} */
export const serviceWorker = {
  ...forBrowsers,
  entryPoints: { 'service-worker': 'src/main/install/service-worker/index.ts' },
  format: 'iife',
};

/** The `slime-rancher-defense` command. @satisfies {BuildOptions} */
export const command = {
  absWorkingDir: ROOT,
  entryPoints: ['scripts/serve/bin.ts'],
  outfile: 'bin/slime-rancher-defense.js',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
};

/** `slime-rancher-defense server`. Split, so that it can name the packages that are missing before it needs them. @satisfies {BuildOptions} */
export const server = {
  ...command,
  entryPoints: { server: 'scripts/server/installed.ts', 'server-thread': 'src/server/checks/thread.ts' },
  outfile: undefined,
  outdir: 'bin',
  splitting: true,
  external: Object.keys(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).peerDependencies),
};
