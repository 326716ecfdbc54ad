import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';

/** Every file below a folder, as sorted relative URLs. */
export async function filesIn(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const path of await readdir(folder, { recursive: true })) {
    if ((await stat(join(folder, path))).isFile()) files.push(path.replaceAll(sep, '/'));
  }
  return files.sort();
}

export async function hashOfFiles(root: string, paths: readonly string[]): Promise<string> {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(await readFile(join(root, path)));
  return hash.digest('hex').slice(0, 12);
}

/** Removes the named entries and no others: `--out` may be a folder that holds someone's own files. */
export async function clearEntries(folder: string, names: readonly string[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  const taken = names.filter((name) => existsSync(join(folder, name)));
  await Promise.all(taken.map((name) => rm(join(folder, name), { recursive: true })));
}
