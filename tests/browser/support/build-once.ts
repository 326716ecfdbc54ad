import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { buildSite } from '../../../scripts/site/build.ts';

export const SITE_FOLDER = resolve(process.env.RANCH_TEST_RUN ?? 'test-results', 'site');

export default async function buildOnce() {
  await buildSite(SITE_FOLDER);
  return () => rm(SITE_FOLDER, { recursive: true });
}
