// The checks that need more than Chromium: a wave in Firefox, and one recorded run on four JavaScript engines.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { recordRun } from '../../src/worker/bots/record.ts';
import { runCommand } from '../serve/command.ts';
import { serveFiles } from '../serve/files.ts';
import { listen } from '../serve/listen.ts';
import { ROOT } from '../setup/dependencies.mjs';
import { buildSite } from '../site/build.ts';
import { withFirefox } from './firefox.ts';
import { inChromium, inJavaScriptCore, inNode, replayExpression } from './replay.ts';
import { playFirstWave } from './smoke.ts';

const SITE = join(ROOT, '.cache/browsers');
const SEED = 1;
/** Ten minutes of play, so that a difference in one bit has time to grow. */
const TICKS = 30 * 60 * 10;

await runCommand(async () => {
  const replay = await replayExpression(recordRun(SEED, TICKS));
  await buildSite(SITE);
  const server = await listen(serveFiles(SITE));
  const firefox = await withFirefox(async (page) => {
    const hash = await page.evaluate(replay);
    console.log(await playFirstWave(page, server.url));
    return hash;
  }).finally(server.close);

  const hashes = {
    Node: inNode(replay),
    Chromium: await inChromium(replay),
    Firefox: firefox,
    JavaScriptCore: inJavaScriptCore(replay),
  };
  console.table(hashes);
  assert(hashes.Node, 'The recorded run gave no hash.');
  assert.equal(new Set(Object.values(hashes)).size, 1, 'The engines disagree about the recorded run.');
  console.log(`All four engines agree after ${TICKS} ticks.`);
});
