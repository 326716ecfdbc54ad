// Rebuilds a released version's rules from its commit, with that commit's own dependencies and bundler.

import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '../serve/command.ts';
import { ROOT } from '../setup/dependencies.mjs';
import { folderOf, RELEASES } from './releases.ts';

function commitThatFroze(version: string): string {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim();
  // The oldest commit of a shallow clone seems to have added every file.
  if (git('rev-parse', '--is-shallow-repository') === 'true') {
    throw new Error('The whole history is needed: run `git fetch --unshallow`.');
  }
  const commit = git('log', '-1', '--format=%h', '--abbrev=7', '--', folderOf(version));
  if (!commit) throw new Error(`No commit holds ${folderOf(version)}.`);
  return commit;
}

await runCommand(async () => {
  const version = process.argv[2];
  const release = RELEASES[version];
  if (!release) throw new Error(`Usage: npm run archive -- VERSION\nReleased: ${Object.keys(RELEASES).join(', ')}.`);
  const commit = release.commit ?? commitThatFroze(version);
  if (!release.entry) {
    throw new Error(`Give release ${version} an \`entry\` in scripts/archive/releases.ts, by the paths of ${commit}.`);
  }
  const checkout = mkdtempSync(join(tmpdir(), 'ranch-rules-'));
  try {
    const sources = ['src', 'package.json', 'package-lock.json', 'tsconfig.json', 'tsconfig.base.json'];
    const input = execFileSync('git', ['archive', commit, ...sources], { cwd: ROOT, maxBuffer: 2 ** 28 });
    execFileSync('tar', ['-xf', '-'], { cwd: checkout, input });
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: checkout, stdio: 'inherit' });
    const esbuild: typeof import('esbuild') = createRequire(join(checkout, 'package.json'))('esbuild');
    const { outputFiles } = esbuild.buildSync({
      absWorkingDir: checkout,
      stdin: { contents: release.entry, resolveDir: checkout },
      banner: {
        js: `// The rules of commit ${commit}, made by \`npm run archive -- ${version}\`. Never edit.`,
      },
      bundle: true,
      minify: true,
      lineLimit: 1000,
      format: 'esm',
      target: 'es2022',
      write: false,
    });
    const path = `src/worker/replay/archive/v${version}.min.js`;
    writeFileSync(join(ROOT, path), outputFiles[0].contents);
    console.log(`Wrote ${path}.`);
  } finally {
    rmSync(checkout, { recursive: true });
  }
});
