import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dependenciesAreCurrent } from './dependencies.mjs';

const LOCKED = {
  '': { version: '1.0.0' },
  'node_modules/jelly': { version: '2.0.0' },
  'node_modules/jelly-for-another-platform': { version: '2.0.0', optional: true },
};

function checkout(installedVersion?: string) {
  const root = mkdtempSync(join(tmpdir(), 'ranch-setup-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, 'package-lock.json'), JSON.stringify({ packages: LOCKED }));
  if (installedVersion) {
    mkdirSync(join(root, 'node_modules/jelly'), { recursive: true });
    const packages = { 'node_modules/jelly': { version: installedVersion } };
    writeFileSync(join(root, 'node_modules/.package-lock.json'), JSON.stringify({ packages }));
  }
  return root;
}

test('a fresh clone needs an install', () => {
  expect(dependenciesAreCurrent(checkout())).toBe(false);
});

test('so does a checkout whose lockfile has moved on', () => {
  expect(dependenciesAreCurrent(checkout('1.9.0'))).toBe(false);
});

test('a checkout that lacks only the binaries of other platforms does not', () => {
  expect(dependenciesAreCurrent(checkout('2.0.0'))).toBe(true);
});
