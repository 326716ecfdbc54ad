// Plain JavaScript with no imports from npm: this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path */
function lockedPackages(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/**
 * Whether node_modules holds what the lockfile asks for. Optional packages are other platforms' binaries.
 * @param {string} root
 */
export function dependenciesAreCurrent(root) {
  const installed = lockedPackages(join(root, 'node_modules/.package-lock.json'));
  return Object.entries(lockedPackages(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (installed[path]?.version === version && existsSync(join(root, path))),
  );
}

export function installDependencies() {
  if (dependenciesAreCurrent(ROOT)) return;
  console.error('Installing dependencies…');
  // npm's output goes to stderr, so that a script's stdout can be piped even on the first run.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: ROOT,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error('Could not install the dependencies: see the output of `npm ci` above.');
}
