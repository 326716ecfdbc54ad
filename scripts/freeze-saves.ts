// Writes an early, a middle and a late save of the current version, as a bot plays them, for the migration tests.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordOf } from '../src/content/catalogue.ts';
import { SLIME_KINDS } from '../src/content/slimes.ts';
import { decide } from '../src/worker/bots/bot.ts';
import { BUILDS } from '../src/worker/bots/builds.ts';
import { act, beginAgain } from '../src/worker/bots/campaign.ts';
import { accepted, saveOf, VERSION } from '../src/worker/save/testing/games.ts';
import { createWorld } from '../src/worker/sim/create.ts';
import { ROOT } from './setup/dependencies.mjs';

const FOLDER = join(ROOT, 'tests/fixtures/saves');
const WAVES = { early: 3, middle: 15, late: 38 };
/** Each is taken in the thick of its wave. */
const ENEMIES_OUT = { early: 1, middle: 8, late: 15 };
const SEED = 1;

const world = createWorld(SEED);
mkdirSync(FOLDER, { recursive: true });

for (const age of ['early', 'middle', 'late'] as const) {
  const path = join(FOLDER, `v${VERSION}-${age}`);
  if (existsSync(`${path}.txt`)) throw new Error(`${path}.txt is frozen. A change of format needs a migration.`);
  while (world.run.wave < WAVES[age] || world.enemies.count < ENEMIES_OUT[age]) {
    if (world.run.phase === 'defeat') beginAgain(world);
    else act(world, decide(world, BUILDS.balanced));
  }
  const text = saveOf(world);
  const { summary } = accepted(text);
  const army = recordOf(SLIME_KINDS, (_, kind) => world.figures[kind].count);
  writeFileSync(`${path}.txt`, `${text}\n`);
  writeFileSync(`${path}.json`, `${JSON.stringify({ summary, army }, null, 2)}\n`);
  console.log(`${age}: wave ${summary.wave}, ${summary.slimes} slimes, ${text.length} characters`);
}
