import { readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import * as bundles from '../../esbuild.config.mjs';
import { ROOT } from '../setup/dependencies.mjs';
import { importTypeScript } from '../setup/typescript.mjs';
import { clearEntries, filesIn, hashOfFiles } from './files.ts';
import { CONTENT_SECURITY_POLICY, headersFile } from './headers.ts';
import { licencesText } from './licences.ts';

export const DIST = join(ROOT, 'dist');
const SOURCE_FOLDERS = ['src', 'assets', 'public', 'scripts/art', 'scripts/site'];
const SOURCE_FILES = ['package-lock.json', 'esbuild.config.mjs'];

export interface SiteOptions {
  /** Stands in for the hash of the sources, to make a second version of the same game. */
  buildId?: string;
  liveReload?: boolean;
}

async function hashOfSources(folders: string[], files: string[] = []): Promise<string> {
  const paths = [...files];
  for (const folder of folders) {
    paths.push(...(await filesIn(join(ROOT, folder))).map((path) => `${folder}/${path}`));
  }
  return hashOfFiles(
    ROOT,
    paths.filter((path) => !path.includes('.test.')),
  );
}

/** Writes one bundle, and gives the files that went in and the URLs that a page must load. */
async function bundle(options: BuildOptions, outDir: string, constants: Record<string, unknown>) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { metafile } = await build({ ...options, outdir: outDir, define, metafile: true });
  const [source] = Object.values(options.entryPoints ?? {});
  const entry = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === source);
  if (!entry) throw new Error(`Bundling ${source} gave no script.`);
  const urlOf = (path: string) => relative(outDir, resolve(ROOT, path)).replaceAll(sep, '/');
  const [path, { cssBundle, imports }] = entry;
  // The entry's stylesheet holds every screen's rules, so those made for each screen are never loaded.
  for (const output of Object.keys(metafile.outputs)) {
    if (/chunk-\w+\.css/.test(output)) await rm(resolve(ROOT, output));
  }
  return {
    inputs: Object.keys(metafile.inputs),
    script: urlOf(path),
    styles: cssBundle ? [urlOf(cssBundle)] : [],
    chunks: imports.filter(({ kind }) => kind === 'import-statement').map((chunk) => urlOf(chunk.path)),
  };
}

async function fillTemplate(name: string, outDir: string, values: Record<string, string>): Promise<void> {
  const template = await readFile(join(ROOT, 'public', name), 'utf8');
  const filled = template.replace(/(?:<!-- )?%([A-Z_]+)%(?: -->)?/g, (_, key: string) => {
    const value = values[key];
    if (value === undefined) throw new Error(`public/${name} asks for an unknown value, ${key}.`);
    return value;
  });
  await writeFile(join(outDir, name), filled);
}

/** Builds the static site. Every URL in it is relative, so it plays from any sub-path. */
export async function buildSite(folder = DIST, options: SiteOptions = {}): Promise<void> {
  const outDir = resolve(folder);
  const constants = {
    BUILD_ID: options.buildId ?? (await hashOfSources(SOURCE_FOLDERS, SOURCE_FILES)),
    LIVE_RELOAD: options.liveReload ?? false,
  };
  await clearEntries(outDir, ['app', 'art']);

  // Loaded afresh for each build, so that `npm run dev` sees a changed drawing or title.
  const { GAME_TITLE } = await importTypeScript('src/content/text.ts');
  const { bakeArt } = await importTypeScript('scripts/art/bake.ts');
  await bakeArt(outDir);

  const fine = await bundle(bundles.finePainter, outDir, constants);
  const game = {
    ...bundles.page,
    entryPoints: { ...bundles.page.entryPoints, ...bundles.workers.entryPoints },
    // The page must know the workers' names before they are bundled, so the sources' hash stands in for their own.
    entryNames: `app/[name]-${constants.BUILD_ID}`,
  };
  const page = await bundle(game, outDir, {
    ...constants,
    WORKER_URL: `app/worker-${constants.BUILD_ID}.js`,
    GROUND_PAINTER_URL: `app/painter-${constants.BUILD_ID}.js`,
    FINE_PAINTER_URL: fine.script,
  });
  const shell = await bundle(bundles.shell, outDir, constants);
  const values = {
    TITLE: GAME_TITLE,
    BUILD_ID: constants.BUILD_ID,
    POLICY: CONTENT_SECURITY_POLICY,
    SHELL_SCRIPT: shell.script,
    PAGE_SCRIPT: page.script,
    LINKS: [
      ...[...shell.styles, ...page.styles].map((url) => `<link rel="stylesheet" href="${url}">`),
      ...page.chunks.map((url) => `<link rel="modulepreload" href="${url}">`),
    ].join('\n    '),
  };
  await fillTemplate('index.html', outDir, values);
  await fillTemplate('404.html', outDir, values);
  await fillTemplate('manifest.webmanifest', outDir, values);
  await writeFile(join(outDir, '_headers'), headersFile());
  await writeFile(join(outDir, 'licences.txt'), await licencesText([page, shell].flatMap(({ inputs }) => inputs)));

  const offline = (await filesIn(outDir)).filter((url) => /^(app|art)\//.test(url) && !url.endsWith('.map'));
  await bundle(bundles.serviceWorker, outDir, { ...constants, OFFLINE_FILES: ['manifest.webmanifest', ...offline] });
}
