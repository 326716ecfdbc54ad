// What players hold from each release. Nothing here can be renewed: a failure means that a promise is broken.

import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { recordOf } from '../../content/catalogue.ts';
import { WILD_CALLS } from '../../content/herd.ts';
import { SLIME_KINDS } from '../../content/slimes.ts';
import { ticks } from '../../content/time.ts';
import { restoreWorld } from '../sim/create.ts';
import { step } from '../sim/step.ts';
import { winWave } from '../sim/testing/index.ts';
import { seal, unseal } from './envelope.ts';
import { byName, TODAY } from './testing/by-name.ts';
import { accepted, putThroughItsPaces } from './testing/games.ts';
import { BOT_SAVES, FROZEN_SAVES, fixture, meaningThen, meaningToday, RELEASED_EXPORTS } from './testing/released.ts';

const FACTS = JSON.parse(fixture('released/v1/facts.json'));

/** Paths that today may hold otherwise, each with the reason why the player has lost nothing by it. */
const MAY_DIFFER = [
  /run\.fieldScale$/, // It was 1 in every save.
  /run\.spawned$/, // A wave may have been made smaller or larger since.
];

function expectSameMeaning(today, text: string): void {
  const kept = Object.entries(meaningThen(text)).filter(([path]) => !MAY_DIFFER.some((may) => may.test(path)));
  expect(kept.length).toBeGreaterThan(300);
  // A field that held nothing may have been dropped.
  const found = kept.map(([path, then]) => [path, path in today || then ? today[path] : then]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(kept));
}

const armyOf = (world) => recordOf(SLIME_KINDS, (_, kind) => world.figures[kind].count);

function factsOf(world) {
  const { tick, run, profile } = world;
  return {
    tick,
    wave: run.wave,
    phase: run.phase,
    hearts: run.hearts,
    tokens: Math.floor(run.purse.tokens),
    essence: Math.floor(run.purse.essence),
    crowns: run.purse.crowns,
    slimes: world.slimes.count,
    enemies: world.enemies.count,
    structures: world.structures.count,
    army: armyOf(world),
    skills: run.skills,
    relics: run.relics,
    genes: profile.genes,
    geneLevels: profile.geneLevels,
    prestiges: profile.prestiges,
    cores: profile.cores,
    mutations: profile.mutations,
    achievements: profile.achievements.length,
    wardrobe: profile.wardrobe,
  };
}

test.each(RELEASED_EXPORTS)('the released export %s holds what it held', (name) => {
  const { snapshot } = accepted(fixture(`released/v1/${name}.txt`));
  expect(factsOf(restoreWorld(snapshot))).toMatchObject(FACTS[name]);
});

test.each(BOT_SAVES)('%s is the ranch that it was', (name) => {
  const { summary, army } = JSON.parse(fixture(`saves/${name}.json`));
  const read = accepted(fixture(`saves/${name}.txt`));
  expect(read.summary).toMatchObject(summary);
  expect(armyOf(restoreWorld(read.snapshot))).toMatchObject(army);
});

test.each(FROZEN_SAVES)('%s opens whole, means by name what it meant, and plays on', (path) => {
  const text = fixture(path);
  const { snapshot, repairs, migrated } = accepted(text);
  expect(migrated).toBe(true);
  expect(repairs).toEqual([]);
  expectSameMeaning(meaningToday(text), text);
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
    expectSameMeaning(meaningThere(text), text);
    expectSameMeaning(meaningToday(changed.writeSave(changed.worldOfSave(text))), text);
  });
});
