import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './dependencies.mjs';

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(names: readonly string[], path = process.env.PATH ?? ''): string | undefined {
  const folders = path.split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(isProgram);
}

/** Runs an installer with its output on stderr, and says whether it succeeded. */
export function runInstaller(program: string, args: readonly string[], timeoutMs?: number): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, args, { cwd: ROOT, env, stdio: ['ignore', 2, 2], timeout: timeoutMs }).status === 0;
}

/** Only as root: nothing here ever asks for a password. */
export function canUseApt(): boolean {
  return process.getuid?.() === 0 && findOnPath(['apt-get']) !== undefined;
}

export function installWithApt(packages: readonly string[]): boolean {
  if (!canUseApt()) return false;
  runInstaller('apt-get', ['update', '-qq']);
  return runInstaller('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages]);
}
