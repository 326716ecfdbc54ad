import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = join(ROOT, '.cache', 'art');
const UNUSED_LIFE_MS = 15 * 60 * 1000;

const SHARED_SOURCES = ['scripts/art', 'assets/kit', 'assets/cast', 'src/content/sprites/cast.ts'];
/** Each batch is cached by the sources that can change it. */
const BATCH_SOURCES = {
  atlases: [...SHARED_SOURCES, 'assets/scenery', 'assets/ground', 'assets/effects', 'src/content/sprites'],
  icons: [...SHARED_SOURCES, 'assets/icons'],
};

async function sourceFiles(source: string): Promise<string[]> {
  if (!existsSync(join(ROOT, source))) return [];
  if (source.endsWith('.ts')) return [source];
  const names = await readdir(join(ROOT, source), { recursive: true });
  return names.filter((name) => /(?<!\.test)\.ts$/.test(name)).map((name) => join(source, name));
}

async function hashSources(sources: string[]): Promise<string> {
  const hash = createHash('sha256');
  for (const file of (await Promise.all(sources.map(sourceFiles))).flat().sort()) {
    hash.update(file).update(await readFile(join(ROOT, file)));
  }
  return hash.digest('hex').slice(0, 16);
}

/** Gives the folder that holds a batch, baking it first if its sources have changed. */
async function bakedBatch(batch: string, sources: string[]): Promise<string> {
  const folder = join(CACHE, `${batch}-${await hashSources(sources)}`);
  if (!existsSync(folder)) {
    const draft = await mkdtemp(join(CACHE, 'draft-'));
    // A fresh process, because a watching build would otherwise draw from the modules it first loaded.
    const command = ['--import', 'tsx', 'scripts/art/bake-batch.ts', batch, draft];
    await promisify(execFile)(process.execPath, command, { cwd: ROOT });
    // Renaming is atomic: other builds see a whole batch or none. If one got there first, its copy will do.
    await rename(draft, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
  }
  await utimes(folder, new Date(), new Date());
  return folder;
}

async function forgetUnusedBatches(): Promise<void> {
  for (const name of await readdir(CACHE)) {
    const folder = join(CACHE, name);
    const used = await stat(folder).catch(() => undefined);
    if (used && Date.now() - used.mtimeMs > UNUSED_LIFE_MS) await rm(folder, { recursive: true, force: true });
  }
}

/** Writes the atlases, the icons and the app icons to `<outDir>/art/`. */
export async function bakeArt(outDir: string): Promise<void> {
  const artDir = join(outDir, 'art');
  await Promise.all([CACHE, artDir].map((folder) => mkdir(folder, { recursive: true })));
  const folders = await Promise.all(
    Object.entries(BATCH_SOURCES).map(([batch, sources]) => bakedBatch(batch, sources)),
  );
  for (const folder of folders) await cp(folder, artDir, { recursive: true });
  await forgetUnusedBatches();
}
