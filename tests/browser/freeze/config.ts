// For `npm run freeze`, which plays the built game as the browser tests do, and keeps what it stores.

import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import tests from '../../../playwright.config.ts';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'play.ts',
  projects: undefined,
  globalSetup: resolve(tests.globalSetup),
  outputDir: resolve(tests.outputDir),
  workers: 1,
  timeout: 600_000,
});
