// What players hold from each release. Nothing here can be renewed: a failure means that a promise is broken.

import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { WILD_CALLS } from '../../content/herd.ts';
import { SLIME_KINDS } from '../../content/slimes.ts';
import { ticks } from '../../content/time.ts';
import { restoreWorld } from '../sim/create.ts';
import { step } from '../sim/step.ts';
import { winWave } from '../sim/testing/index.ts';
import { seal, unseal } from './envelope.ts';
import { SAVE_VERSION } from './index.ts';
import { byName, TODAY } from './testing/by-name.ts';
import { armyOf, factsOf } from './testing/facts.ts';
import { accepted, putThroughItsPaces } from './testing/games.ts';
import { BOT_SAVES, EXPORTS, FROZEN_SAVES, fixture, meaningThen, meaningToday, opened } from './testing/released.ts';

/** Paths that today may hold otherwise, each with the reason why the player has lost nothing by it. */
const MAY_DIFFER = [
  /run\.fieldScale$/, // It was 1 in every save.
  /run\.spawned$/, // A wave may have been made smaller or larger since.
];

function expectSameMeaning(today, save: string): void {
  const kept = Object.entries(meaningThen(save)).filter(([path]) => !MAY_DIFFER.some((may) => may.test(path)));
  expect(kept.length).toBeGreaterThan(300);
  // A field that held nothing may have been dropped.
  const found = kept.map(([path, then]) => [path, path in today || then ? today[path] : then]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(kept));
}

test.each(EXPORTS)('the export $path holds what it held', ({ path, facts }) => {
  expect(factsOf(restoreWorld(accepted(fixture(path)).snapshot))).toMatchObject(facts);
});

test.each(BOT_SAVES)('%s is the ranch that it was', (path) => {
  const { summary, army } = JSON.parse(fixture(path.replace('.txt', '.json')));
  const read = accepted(fixture(path));
  expect(read.summary).toMatchObject(summary);
  expect(armyOf(restoreWorld(read.snapshot))).toMatchObject(army);
});

test.each(FROZEN_SAVES)('%s opens whole, means by name what it meant, and plays on', (path) => {
  const text = fixture(path);
  const { snapshot, repairs, migrated } = accepted(text);
  expect(migrated).toBe(opened(path).version < SAVE_VERSION);
  expect(repairs).toEqual([]);
  expectSameMeaning(meaningToday(text), path);
  putThroughItsPaces(restoreWorld(snapshot), 150);
});

test('a fight whose wave has grown since goes on from the same moment, with no rush of the overdue', () => {
  const { data } = unseal('save', 1, fixture('saves/v1-middle.txt'));
  Object.assign(data.run, { spawned: 1, scheduleTicks: ticks(40) });
  const { run, plan } = restoreWorld(accepted(seal('save', 1, data)).snapshot);
  expect(run.spawned).toBeGreaterThan(1);
  expect(plan.spawns[run.spawned - 1].tick).toBeLessThan(ticks(40));
  expect(plan.spawns[run.spawned].tick).toBeGreaterThanOrEqual(ticks(39));
});

test.each(['released/v1/mid-boss.txt', 'released/v1/swamp.txt', 'saves/v1-middle.txt', 'saves/v1-late.txt'])(
  'at its next break, %s has all its army, and every wild slime that its waves have earned',
  (path) => {
    const world = restoreWorld(accepted(fixture(path)).snapshot);
    const army = armyOf(world);
    winWave(world);
    step(world);
    const earned = WILD_CALLS.filter(({ wave }) => wave <= world.run.wave).map(({ from }) => from);
    expect(earned.length).toBeGreaterThan(2);
    expect(world.run.herd.wilds.filter((from) => from !== 'champion')).toEqual(earned);
    for (const kind of SLIME_KINDS) expect(armyOf(world)[kind], kind).toBeGreaterThanOrEqual(army[kind]);
  },
);

/** The reader, built from sources that have a new kind, with a twin's figures, at the head of two catalogues. */
async function readerWithNewcomers() {
  const load = async ({ path }) => {
    const twin = path.endsWith('enemies.ts') ? 'spider' : 'rancher';
    const source = await readFile(path, 'utf8');
    return {
      loader: 'ts',
      contents: source.replace('const ENTRIES = {', `$& get new${twin}() { return this.${twin}; },`),
    };
  };
  const { outputFiles } = await build({
    stdin: {
      contents: "export * from './index.ts'; export * from './schema/legend.ts';",
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    write: false,
    globalName: 'reader',
    plugins: [
      { name: 'newcomers', setup: (bundler) => bundler.onLoad({ filter: /content.(enemies|slimes)\.ts$/ }, load) },
    ],
  });
  return new Function(`${outputFiles[0].text}; return reader;`)();
}

const changed = await readerWithNewcomers();

describe('with an enemy and a slime kind inserted at the head of their lists', () => {
  const meaningThere = (text) => byName(changed.readSave(text).snapshot, { ...TODAY, legend: changed.LEGEND });

  test('every index has moved', () => {
    expect([changed.LEGEND.enemies[0], changed.LEGEND.slimes[0]]).toEqual(['newspider', 'newrancher']);
  });

  test.each(FROZEN_SAVES)('%s means the same, and still does once saved there and read here', (path) => {
    const text = fixture(path);
    expect(changed.readSave(text).repairs).toEqual(accepted(text).repairs);
    expectSameMeaning(meaningThere(text), path);
    expectSameMeaning(meaningToday(changed.writeSave(changed.worldOfSave(text))), path);
  });
});
