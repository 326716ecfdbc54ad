import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = join(ROOT, '.cache', 'art');
const UNUSED_LIFE_MS = 15 * 60 * 1000;

/** Each batch, and the module that draws it. */
const BATCHES = {
  atlases: 'scripts/art/atlas.ts',
  icons: 'scripts/art/icons.ts',
  postcards: 'scripts/art/postcards.ts',
};
const RELATIVE_IMPORT = /^(?:import|export) (?!type )[^;]*? from '(\.[^']+)'/gm;

/** Hashes a module and all that it imports, so that a batch is baked again only when it could have changed. */
async function hashSources(entry: string): Promise<string> {
  const hash = createHash('sha256');
  const files = new Set([entry]);
  for (const file of files) {
    const source = await readFile(join(ROOT, file), 'utf8');
    hash.update(source);
    for (const [, path = ''] of source.matchAll(RELATIVE_IMPORT)) files.add(join(dirname(file), path));
  }
  return hash.digest('hex').slice(0, 16);
}

/** Gives the folder that holds a batch, baking it first if its sources have changed. */
async function bakedBatch(batch: string, entry: string): Promise<string> {
  const folder = join(CACHE, `${batch}-${await hashSources(entry)}`);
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

/** Writes the atlases, the icons, the app icons and the biomes' postcards to `<outDir>/art/`. */
export async function bakeArt(outDir: string): Promise<void> {
  const artDir = join(outDir, 'art');
  await Promise.all([CACHE, artDir].map((folder) => mkdir(folder, { recursive: true })));
  const folders = await Promise.all(Object.entries(BATCHES).map(([batch, entry]) => bakedBatch(batch, entry)));
  for (const folder of folders) await cp(folder, artDir, { recursive: true });
  await forgetUnusedBatches();
}
