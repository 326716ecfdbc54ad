import { describe, expect, test } from 'vitest';
import { PLAYED_MAPS } from '../../content/maps/catalogue/index.ts';
import { IN_THE_LAB, RULES_VERSION } from '../../protocol/replays.ts';
import { openWorld } from '../origins/index.ts';
import { createScenario } from '../origins/scenarios.ts';
import { worldOfSave } from '../save/index.ts';
import { doctored, saveOf } from '../save/testing/games.ts';
import { hashOf } from '../sim/state/hash.ts';
import { rowsOf } from '../sim/state/table.ts';
import { writeReplay } from './file.ts';
import { replaysOf } from './headless.ts';
import { playReplay } from './player.ts';
import { createSaveRecorder } from './save-recorder.ts';
import { MOVES } from './testing/moves.ts';
import { botPlays, playedTo, recordBot, verified } from './testing/plays.ts';
import { verifyReplay } from './verify.ts';

const check = async (replay) => verified(await writeReplay(replay));

/** A worker and a page's store, with reloads between. */
function createTab(origin) {
  const stored = new Map();
  const tab = {
    game: createSaveRecorder(openWorld(origin), { name: 'slot1', origin }, MOVES),
    store() {
      const { text, chapters } = JSON.parse(JSON.stringify(tab.game.takeSaveUpdate(true).saved));
      for (const entry of chapters) stored.set(`${entry.run} ${entry.number}`, entry);
      return { text, tail: chapters.slice(-1) };
    },
    reopen({ text, tail }) {
      tab.game = createSaveRecorder(worldOfSave(text), { name: 'slot1', origin: { type: 'save', text }, tail }, MOVES);
    },
    play: (ticks: number) => botPlays(tab.game.world, tab.game, ticks),
    order: (command) => expect(tab.game.apply(command)).toEqual({ ok: true }),
    lose() {
      const { slimes, run } = tab.game.world;
      for (let tick = 0; tick < 9000 && run.phase !== 'defeat'; tick++) {
        tab.game.apply({ type: 'callWave' });
        tab.game.apply({ type: 'release', ids: rowsOf(slimes).map((row) => slimes.id[row]) });
        tab.game.step();
      }
    },
    replays: () => replaysOf([...stored.values()]),
  };
  return tab;
}

describe('a bot’s run with a retry, a reload, a fall back and a prestige', () => {
  const tab = createTab({ type: 'save', text: saveOf(createScenario('prestige-ready', 1)) });
  tab.play(200);
  tab.lose();
  tab.order({ type: 'retry' });
  tab.play(300);
  tab.reopen(tab.store());
  tab.order({ type: 'away', seconds: 600 });
  tab.lose();
  const lostOn = tab.game.world.run.wave;
  tab.order({ type: 'fallBack' });
  tab.play(100);
  const beforePrestige = hashOf(tab.game.world);
  tab.order({ type: 'prestige' });
  const prestigeTick = tab.game.world.tick;
  tab.play(20);
  tab.reopen(tab.store());
  tab.play(900);
  tab.store();
  const [life, nextLife] = tab.replays();

  test('is two recordings, which hold every command and leave no gap', () => {
    expect(tab.replays()).toHaveLength(2);
    const all = [...life.chapters, ...nextLife.chapters];
    const types = all.flatMap(({ commands }) => commands.map(([, { type }]) => type));
    expect(types).toEqual(expect.arrayContaining(['retry', 'away', 'fallBack', 'prestige', 'gene', 'beginRun']));
    expect(nextLife.chapters[0].wave).toBe(IN_THE_LAB);
    const openings = all.slice(1).map(({ opening }) => hashOf(worldOfSave(opening)));
    expect(all.map(({ endHash }) => endHash)).toEqual([...openings, hashOf(tab.game.world)]);
  });

  test('verifies, and reports its wave, retries and ticks', async () => {
    const figures = { rules: RULES_VERSION, wave: lostOn, retries: 2, ticks: prestigeTick };
    expect(await check(life)).toEqual({ ok: true, whole: true, origin: life.origin, ...figures });
    expect(await check(nextLife)).toMatchObject({ ok: true, whole: true, retries: 0, ticks: 920 });
  });

  test('is watched up to the prestige, and stays on the army that it had', () => {
    const showing = playReplay(life.chapters, life.chapters.length - 1);
    expect(hashOf(playedTo(showing, prestigeTick + 3))).toBe(beforePrestige);
    expect(showing.mismatch).toBeUndefined();
  });

  test('fails with any one opening altered', async () => {
    for (const [at, chapter] of life.chapters.entries()) {
      const opening = doctored(worldOfSave(chapter.opening), ({ checkpoint }) => checkpoint.run.purse.tokens++);
      const chapters = life.chapters.with(at, { ...chapter, opening });
      expect(await check({ ...life, chapters })).toMatchObject({
        ok: false,
        reason: expect.stringContaining('opening'),
      });
    }
  });
});

describe('a daily run', () => {
  const origin = { type: 'daily', seed: 20_260_101 };
  const replay = recordBot(origin, 2500);
  const [first] = replay.chapters;
  const withFirst = (change) => ({ origin, chapters: replay.chapters.with(0, { ...first, ...change }) });
  const withFirstCommand = (command) =>
    withFirst({ commands: first.commands.with(0, [first.commands[0][0], command]) });

  test('is verified from its seed', async () => {
    expect(await check(replay)).toMatchObject({ ok: true, whole: true, origin, ticks: 2500, retries: 0 });
  });

  test.each([
    ['a command changed', withFirstCommand({ type: 'callWave' }), /Chapter 1 \(wave 1\)/],
    ['a command that is refused', withFirstCommand({ type: 'prestige' }), /refuse/],
    ['a command left out', withFirst({ commands: first.commands.slice(0, -1) }), /does not end as/],
    ['another seed', { ...replay, origin: { ...origin, seed: 1 } }, /not its origin/],
    ['another kind of origin', { ...replay, origin: { ...origin, type: 'new' } }, /not its origin/],
    ['its first wave left out', { origin, chapters: replay.chapters.slice(1) }, /not its origin/],
    ['a wave left out', { origin, chapters: replay.chapters.toSpliced(1, 1) }, /does not lead/],
  ])('fails with %s', async (_, altered, reason) => {
    expect(await check(altered)).toEqual({ ok: false, reason: expect.stringMatching(reason) });
  });

  test('fails if it was played honestly from a richer start', async () => {
    const text = doctored(openWorld(origin), ({ run }) => Object.assign(run.purse, { tokens: 9999 }));
    const { chapters } = recordBot({ type: 'save', text }, 300);
    expect(await check({ origin, chapters })).toEqual({ ok: false, reason: 'Its first opening is not its origin.' });
  });

  test('fails unplayed if it is longer than the limit', () => {
    expect(verifyReplay(replay, 2500).ok).toBe(true);
    expect(verifyReplay(replay, 2499).reason).toContain('limit is 2499');
    const endless = { origin, chapters: [{ ...first, endTick: 1e12 }] };
    expect(verifyReplay(endless, 1e6).reason).toContain('limit');
    const chatty = { origin, chapters: [{ ...first, endTick: 1, commands: new Array(9).fill(first.commands[0]) }] };
    expect(verifyReplay(chatty, 8).reason).toContain('9 commands');
  });
});

test.each([
  ['an import or a restore, which brings no tail', () => undefined],
  [
    'a tail from another moment',
    (tail) => tail.map((entry) => ({ ...entry, chapter: { ...entry.chapter, endHash: '0'.repeat(16) } })),
  ],
  ['a tail that makes no sense', () => [{ run: 7 }]],
])('%s starts a new recording', async (_, tailOf) => {
  const tab = createTab({ type: 'new', seed: 1 });
  tab.play(100);
  const { text, tail } = tab.store();
  tab.reopen({ text, tail: tailOf(tail) });
  tab.play(100);
  tab.store();
  expect(tab.replays().map(({ origin }) => origin.type)).toEqual(['new', 'save']);
  expect(await check(tab.replays()[1])).toMatchObject({ ok: true, ticks: 100 });
});

test('a flood of commands is cut into chapters, and played a few at a time', async () => {
  const tab = createTab({ type: 'new', seed: 1 });
  for (let x = 0; x < 2500; x++) tab.order({ type: 'cursor', at: { x, y: 0 }, stray: Number.NaN });
  tab.store();
  const [replay] = tab.replays();
  expect(replay.chapters.map(({ commands }) => commands.length)).toEqual([1000, 1000, 500]);
  expect(await check(replay)).toMatchObject({ ok: true, ticks: 0 });
  const showing = playReplay(replay.chapters, 0);
  showing.step();
  expect(showing.world.run.cursor.x).toBeLessThan(500);
});

test('a ranch that began on a chosen map is verified from its seed and that map', async () => {
  const origin = { type: 'new', seed: 2, map: PLAYED_MAPS.at(-1) } as const;
  expect(await check(recordBot(origin, 60))).toMatchObject({ ok: true, whole: true, origin });
});
