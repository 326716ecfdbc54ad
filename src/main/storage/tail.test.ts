import { expect, test } from 'vitest';
import { openWorld } from '../../worker/origins/index.ts';
import { replaysOf } from '../../worker/replay/headless.ts';
import { createSaveRecorder } from '../../worker/replay/save-recorder.ts';
import { MOVES } from '../../worker/replay/testing/moves.ts';
import { verifyReplay } from '../../worker/replay/verify.ts';
import { readSave } from '../../worker/save/index.ts';
import { accepted } from '../../worker/save/testing/games.ts';
import { fixture } from '../../worker/save/testing/released.ts';
import { decodeStored } from './slots.ts';
import { FakeBrowser } from './testing/fake-browser.ts';

const RELEASED = fixture('released/v1/mid-boss.txt');

/** The worker's real saving and recording, with no loop or scene. */
function startEngine() {
  const engine = {
    game: null,
    open(origin, name, tail) {
      engine.game = createSaveRecorder(openWorld(origin), { name, origin, tail }, MOVES);
      return engine.save();
    },
    save: () => engine.game.save(),
    examine: readSave,
  };
  return engine;
}

async function visit(browser: FakeBrowser) {
  const tab = browser.newTab(startEngine);
  await browser.finish(tab.session.openSlot('slot1', 1));
  function reportAfter(ticks: number) {
    const { game } = tab.worker.engine;
    for (let done = 0; done < ticks; done++) game.step();
    return { saveUpdate: game.takeSaveUpdate(true), notices: [] };
  }
  /** The page hears of it, and nothing that it then sets going has run yet. */
  const play = (ticks: number) => tab.session.takeReport(reportAfter(ticks));
  return { ...tab, play, reportAfter };
}

/** As a player would find them, once the open game's last chapter is written too. */
async function replaysIn(browser: FakeBrowser, tab) {
  await browser.finish(tab.session.openSlot('slot3'));
  const written = browser.chapters.filter(({ run }) => !run.startsWith('slot3'));
  const latest = new Map(written.map((entry) => [`${entry.run} ${entry.number}`, entry]));
  return replaysOf([...latest.values()].sort((a, b) => a.number - b.number));
}

test('a page that closes before the database has taken anything leaves no gap', async () => {
  const browser = new FakeBrowser();
  for (const ticks of [1500, 0, 700]) {
    const tab = await visit(browser);
    tab.play(ticks);
    tab.close();
  }
  const replays = await replaysIn(browser, await visit(browser));
  expect(replays.map((replay) => verifyReplay(replay, 1e4))).toMatchObject([
    { ok: true, whole: true, origin: { type: 'new', seed: 1 }, ticks: 2200 },
  ]);
});

test('nor does a report that a later save has overtaken', async () => {
  const browser = new FakeBrowser();
  const tab = await visit(browser);
  tab.play(100);
  const late = tab.reportAfter(2400);
  tab.play(10);
  tab.session.takeReport(late);
  const replays = await replaysIn(browser, tab);
  expect(replays.map((replay) => verifyReplay(replay, 1e4))).toMatchObject([{ ok: true, whole: true, ticks: 2510 }]);
});

test('nor does a worker that dies, or a slot renamed while it is closed', async () => {
  const browser = new FakeBrowser();
  const tab = await visit(browser);
  tab.play(100);
  await browser.finish(tab.crashWorker());
  tab.play(100);
  await browser.finish(tab.session.openSlot('slot3'));
  await browser.finish(tab.session.renameSlot('slot1', 'Home'));
  await browser.finish(tab.session.openSlot('slot1'));
  tab.play(100);
  const replays = await replaysIn(browser, tab);
  expect(replays.map((replay) => verifyReplay(replay, 1e4))).toMatchObject([{ ok: true, whole: true, ticks: 300 }]);
});

test('finished chapters leave the tail once they are in the database, and the slot reads as one save', async () => {
  const browser = new FakeBrowser();
  const tab = await visit(browser);
  tab.play(1500);
  await browser.finish();
  tab.close();
  const raw = browser.keys.get('slot1');
  expect(decodeStored(raw).tail).toHaveLength(1);
  expect(accepted(raw).snapshot.tick).toBe(1500);
});

test.each([
  ['resumed', true, (browser) => browser.keys.set('slot1', JSON.stringify({ text: RELEASED }))],
  [
    'restored into its closed slot',
    false,
    async (browser) => {
      const tab = await visit(browser);
      await browser.finish(tab.session.openSlot('slot3'));
      await browser.finish(tab.session.replaceSlot('slot1', RELEASED));
      tab.close();
    },
  ],
])('a version 1 save that is %s goes on with its old recording: %s', async (_, goesOn, put) => {
  const browser = new FakeBrowser();
  await put(browser);
  const tab = await visit(browser);
  await replaysIn(browser, tab);
  const { run } = accepted(RELEASED).snapshot;
  const names = browser.chapters.filter(({ chapter }) => chapter.wave === run.wave).map((entry) => entry.run);
  expect(names.at(-1) === `slot1:${run.seed}:${run.startedAtTick}`).toBe(goesOn);
  expect(names.at(-1)).toMatch(/^slot1:/);
});
