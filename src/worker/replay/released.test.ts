// Replays that players hold from each release. Nothing here can be renewed: a failure means that a promise is broken.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENEMIES, ENEMY_KINDS } from '../../content/enemies.ts';
import { SLIME_KINDS } from '../../content/slimes.ts';
import { COMPOSING } from '../../content/themes.ts';
import { NO_FOCUS } from '../../protocol/engine.ts';
import { CUE, CUE_KINDS } from '../../protocol/events.ts';
import { capacityFor, FrameWriter } from '../../protocol/frame/index.ts';
import { RULES_VERSION } from '../../protocol/replays.ts';
import { seal, unseal } from '../save/envelope.ts';
import { worldOfSave } from '../save/index.ts';
import { momentOf } from '../save/testing/facts.ts';
import { EXPORTS, FROZEN_VERSIONS, factsAbout, fixture } from '../save/testing/released.ts';
import { createScene } from '../scene/index.ts';
import { createWorld } from '../sim/create.ts';
import { hashOf } from '../sim/state/hash.ts';
import { viewOf } from '../view/index.ts';
import * as archive from './archive/v1.min.js';
import { writeReplay } from './file.ts';
import { playReplay } from './player.ts';
import { ARCHIVED, loadRules, rulesOf } from './rules/index.ts';
import { copyCues } from './rules/mirror.ts';
import { cueNamesOf } from './rules/version-1.ts';
import { createSaveRecorder } from './save-recorder.ts';
import { MOVES } from './testing/moves.ts';
import { botPlays, playedTo, replayIn, verified } from './testing/plays.ts';
import { withFigure } from './testing/tuning.ts';

const TEXT = fixture('released/v1/replay.txt');
const FACTS = JSON.parse(fixture('released/v1/facts.json')).replay;
const { chapters } = await replayIn(TEXT);

const factsShown = (showing, moments = FACTS) => moments.map(({ tick }) => momentOf(playedTo(showing, tick)));

/** Version 1 noted no hashes, so its one replay has tests of its own. */
const REPLAYS = FROZEN_VERSIONS.filter((version) => version > 1).flatMap((version) =>
  Object.entries(factsAbout(version).replays).map(([name, facts]) => ({
    path: `released/v${version}/${name}.txt`,
    ...facts,
  })),
);

for (const { path, moments, verification, hash } of REPLAYS) {
  test(`${path} shows what it showed then, ends on its hash, and verifies, also once exported again`, async () => {
    const replay = await replayIn(fixture(path));
    const showing = playReplay(replay.chapters, 0);
    expect(factsShown(showing, moments)).toEqual(moments);
    showing.step();
    expect(showing.mismatch).toBeUndefined();
    expect(replay.chapters.at(-1).endHash).toBe(hash);
    expect(await verified(await writeReplay(replay))).toMatchObject(verification);
  });
}

test('every version before today’s is archived, and version 1’s module has not changed', () => {
  expect(Object.keys(ARCHIVED).map(Number)).toEqual(Array.from({ length: RULES_VERSION - 1 }, (_, at) => at + 1));
  const module = readFileSync(new URL('archive/v1.min.js', import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  expect(createHash('sha256').update(module).digest('hex')).toBe(
    '5d162e54b94bbb640dc1d5c2da9b025fd123f93d201a7b2226c4d96609e37fdc',
  );
});

test('the released replay shows at every thousandth tick what it showed then', () => {
  const showing = playReplay(chapters, 0);
  expect(factsShown(showing)).toEqual(FACTS);
  expect(showing.mismatch).toBeUndefined();
});

test('its forecast has the wave as it was then, and no guess at the next by today’s rules', () => {
  const { world } = playReplay(chapters, chapters.length - 1);
  const { forecast, wave } = viewOf(world);
  expect(wave.number).toBeGreaterThanOrEqual(COMPOSING.fromWave);
  expect(forecast).toHaveLength(1);
  expect(forecast[0].lanes.map(({ lane, theme, question }) => [lane, theme, question])).toEqual(
    wave.lanes.map((lane) => [lane, null, null]),
  );
});

test('the released replay shows the same with a spider’s HP changed', async () => {
  expect(await withFigure(ENEMIES.spider, 'hp', 300, () => factsShown(playReplay(chapters, 0)))).toEqual(FACTS);
});

test('it verifies chapter by chapter and says so, also once exported again', async () => {
  const result = {
    ok: true,
    rules: 1,
    wave: 12,
    ticks: 12_000,
    whole: false,
    note: expect.stringContaining('1 of 12'),
  };
  expect(await verified(TEXT)).toMatchObject(result);
  expect(await verified(await writeReplay(await replayIn(TEXT)))).toMatchObject(result);
});

test.each([
  ['command', ({ chapters: [first] }) => Object.assign(first.commands[0][1], { count: 1 })],
  [
    'opening',
    ({ chapters: [, second] }) => {
      const { data } = unseal('save', 1, second.opening);
      data.run.purse.tokens += 1;
      second.opening = seal('save', 1, data);
    },
  ],
])('one altered %s fails it', async (_, alter) => {
  const { data } = unseal('replay', 1, TEXT);
  alter(data);
  expect(await verified(seal('replay', 1, data))).toMatchObject({ ok: false });
});

test.each(EXPORTS)('under its own rules, $path plays on in today’s scene and View', async ({ path, version }) => {
  await loadRules(version);
  const game = rulesOf(version).read(fixture(path)).play();
  const [scene, writer, { run }] = [createScene(), new FrameWriter(capacityFor()), game.world];
  for (let frame = 0; frame < 20; frame++) {
    for (let tick = 0; tick < 8; tick++) game.step();
    game.catchUp();
    scene.observe(game.world);
    game.world.cues.count = 0;
    writer.begin(game.world.tick);
    scene.draw(game.world, NO_FOCUS, writer);
    expect(viewOf(game.world)).toMatchObject({ tick: game.state.tick, wave: { lanes: game.state.plan.lanes } });
    expect(game.world.enemies.count).toBe(game.state.enemies.count);
    expect(game.world.run).toBe(run);
  }
});

test('each of its cues is still known', () => {
  const { kinds, details } = cueNamesOf(archive);
  expect(CUE_KINDS).toEqual(expect.arrayContaining([...kinds]));
  expect(kinds).toEqual(expect.arrayContaining(Object.values(details).flat()));
});

test('cues reach today’s scene by name, and one that names nothing is left out', () => {
  const world = createWorld(1);
  world.cues.count = 0;
  const zeros = { id: [0, 0, 0, 0], value: [0, 0, 0, 0], x: [], y: [], toX: [], toY: [] };
  const names = {
    kinds: ['gone', 'slimeFalls', 'enemyDies'],
    lists: { slimes: ['shadow', 'dodo'], enemies: ['frostKing'] },
    details: { slimes: ['slimeFalls'], enemies: ['enemyDies'] },
  };
  copyCues(world, { ...zeros, count: 4, kind: [0, 1, 1, 2], detail: [0, 0, 1, 0] }, names);
  const { count, kind, detail } = world.cues;
  expect([count, kind[0], kind[1]]).toEqual([2, CUE.slimeFalls, CUE.enemyDies]);
  expect([SLIME_KINDS[detail[0]], ENEMY_KINDS[detail[1]]]).toEqual(['shadow', 'frostKing']);
});

test('a run that goes on across the update plays each chapter under its own rules', async () => {
  const origin = { type: 'save', text: chapters[3].opening };
  const world = worldOfSave(origin.text);
  const recorder = createSaveRecorder(world, { name: 'slot1', origin, tail: null }, MOVES);
  botPlays(world, recorder, 600);
  const recorded = recorder.takeSaveUpdate(true).saved.chapters;
  expect(recorded[0]).toMatchObject({ run: `slot1:${world.run.seed}:0`, number: chapters[3].startTick + 1 });

  const both = [...chapters.slice(0, 3), ...recorded.map(({ chapter }) => chapter)];
  const text = await writeReplay({ origin: recorded[0].origin, chapters: both });
  const showing = playReplay((await replayIn(text)).chapters, 0);
  expect(playedTo(showing, 2000).slimes.count).toBe(FACTS[1].slimes);
  expect(hashOf(playedTo(showing, world.tick))).toBe(hashOf(world));
  expect(showing.mismatch).toBeUndefined();
  expect(await verified(text)).toMatchObject({ ok: true, rules: RULES_VERSION, ticks: world.tick, whole: false });
});
