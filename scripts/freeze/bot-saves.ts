import { decide } from '../../src/worker/bots/bot.ts';
import { BUILDS } from '../../src/worker/bots/builds.ts';
import { act, beginAgain, MOST_RUNS } from '../../src/worker/bots/campaign.ts';
import { armyOf } from '../../src/worker/save/testing/facts.ts';
import { accepted, saveOf } from '../../src/worker/save/testing/games.ts';
import { AGES } from '../../src/worker/save/testing/released.ts';
import { createWorld } from '../../src/worker/sim/create.ts';

const WAVES = { early: 3, middle: 15, late: 38 };
/** Each is taken in the thick of its wave. */
const ENEMIES_OUT = { early: 1, middle: 8, late: 15 };
const SEED = 1;

/** An early, a middle and a late save as a bot plays them, and what each holds: the files' texts, by their names. */
export function botSaves(version: number): Record<string, string> {
  const world = createWorld(SEED);
  const files: Record<string, string> = {};
  let runs = 1;
  for (const age of AGES) {
    while (world.run.wave < WAVES[age] || world.enemies.count < ENEMIES_OUT[age]) {
      if (world.run.phase !== 'defeat') act(world, decide(world, BUILDS.balanced));
      else if (runs++ < MOST_RUNS) beginAgain(world);
      else throw new Error(`The bot did not reach wave ${WAVES[age]} in ${MOST_RUNS} runs.`);
    }
    const text = saveOf(world);
    const facts = { summary: accepted(text).summary, army: armyOf(world) };
    files[`v${version}-${age}.txt`] = `${text}\n`;
    files[`v${version}-${age}.json`] = `${JSON.stringify(facts, null, 2)}\n`;
  }
  return files;
}
