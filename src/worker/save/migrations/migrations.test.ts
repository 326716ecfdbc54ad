import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordOf } from '../../../content/catalogue.ts';
import { SLIME_KINDS } from '../../../content/slimes.ts';
import { createWorld, restoreWorld } from '../../sim/create.ts';
import { readSave } from '../index.ts';
import { accepted, doctored, putThroughItsPaces, VERSION } from '../testing/games.ts';

const FOLDER = 'tests/fixtures/saves';
/** A wave may have been made smaller since, or a gene's cap lowered. */
const CAPPED_BY_BALANCE = /\.spawned$|\.geneLevels\./;
const fixtures = readdirSync(FOLDER).filter((name) => name.endsWith('.txt'));

test('this version has an early, a middle and a late fixture', () => {
  expect(fixtures).toEqual(expect.arrayContaining(['early', 'middle', 'late'].map((age) => `v${VERSION}-${age}.txt`)));
});

test.each(fixtures)('%s loads whole, as the ranch that it was, and plays on', (name) => {
  const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
  const { summary, army } = JSON.parse(readFileSync(`${FOLDER}/${name.replace('.txt', '.json')}`, 'utf8'));
  const read = accepted(text);
  const world = restoreWorld(read.snapshot);
  expect(text.length).toBeLessThan(20_000);
  expect(read.summary).toMatchObject(summary);
  expect(read.repairs.filter((path) => !CAPPED_BY_BALANCE.test(path))).toEqual([]);
  expect(recordOf(SLIME_KINDS, (_, kind) => world.figures[kind].count)).toMatchObject(army);
  putThroughItsPaces(world, 300);
});

const renameCoins = (data) => ({ ...data, run: { ...data.run, purse: { tokens: data.run.purse.coins } } });
const doubleTokens = (data) => ({ ...data, run: { ...data.run, purse: { tokens: data.run.purse.tokens * 2 } } });
const withPurse = (version: number, purse: object) =>
  doctored(createWorld(1), ({ run }) => Object.assign(run, { purse }), version);

test.each([
  [1, { coins: 7 }, 14, true],
  [2, { tokens: 7 }, 14, true],
  [3, { tokens: 7 }, 7, false],
])('a save of version %i passes through the migrations after it, in order', (version, purse, tokens, migrated) => {
  const read = readSave(withPurse(version, purse), [renameCoins, doubleTokens]);
  expect(read).toMatchObject({ ok: true, summary: { tokens }, migrated });
});

test('a migration that throws refuses the save', () => {
  const text = doctored(createWorld(1), (data) => delete data.run, 1);
  expect(readSave(text, [renameCoins])).toMatchObject({ fault: 'invalid' });
});
