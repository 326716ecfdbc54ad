import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../setup/dependencies.mjs';

async function licenceOf(name: string): Promise<string> {
  const folder = join(ROOT, 'node_modules', name);
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled into the site, but has no licence file to ship with it.`);
  return readFile(join(folder, file), 'utf8');
}

/** The game's licence, then that of every library and font among the bundler's inputs. */
export async function licencesText(inputs: readonly string[]): Promise<string> {
  const packages = new Set(inputs.flatMap((path) => path.match(/(?<=node_modules\/)(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const sections = [await readFile(join(ROOT, 'LICENSE'), 'utf8')];
  for (const name of [...packages].sort()) sections.push(`===== ${name} =====\n\n${await licenceOf(name)}`);
  return sections.join('\n\n');
}
