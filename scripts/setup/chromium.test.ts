import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findChromium } from './chromium.ts';

const PATH = mkdtempSync(join(tmpdir(), 'ranch-path-'));
const chrome = join(PATH, process.platform === 'win32' ? 'chrome.exe' : 'chrome');
writeFileSync(chrome, '', { mode: 0o755 });

afterAll(() => rmSync(PATH, { recursive: true }));

test('a browser on PATH is used', () => {
  expect(findChromium({ PATH })).toBe(chrome);
});

test('one named in the environment comes first', () => {
  expect(findChromium({ PATH, CHROMIUM_PATH: process.execPath })).toBe(process.execPath);
});

test('a wrong name is an error, not a reason to use another browser', () => {
  expect(() => findChromium({ PATH, CHROMIUM_PATH: PATH })).toThrow('CHROMIUM_PATH is set to');
});
