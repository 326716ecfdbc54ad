import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { ENEMY_KINDS } from '../content/enemies.ts';
import { createScenario } from './origins/scenarios.ts';
import * as t from './sim/testing/index.ts';

const ENTRY = `beetle: {
  name: 'Beetle', blurb: 'New here.', hp: 60, damage: 6, speed: 30, essence: 3, radius: 13, support: false,
  arrives: { fromWave: 17, weight: 2 }, behaviour: 'charge', voice: 'skitter',
  look: { gait: 'scuttle', ticksPerFrame: 3, height: 30, death: 'topple', remains: 'chips', colour: 0x123456 },
},`;
const MODULES = [
  './sim/testing/index',
  './origins/scenarios',
  './save/index',
  './view/index',
  './scene/kit/sprites',
  './scene/kit/palette',
  '../content/enemies',
  '../content/icons',
  '../content/sprites/index',
];

/** The game, built with nothing changed but one entry at the head of the catalogue. */
async function gameWithBeetle() {
  const load = async ({ path }) => ({
    loader: 'ts',
    contents: (await readFile(path, 'utf8')).replace('const ENTRIES = {', `$& ${ENTRY}`),
  });
  const { outputFiles } = await build({
    stdin: { contents: MODULES.map((path) => `export * from '${path}.ts';`).join(''), resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    globalName: 'game',
    plugins: [{ name: 'beetle', setup: (bundler) => bundler.onLoad({ filter: /content.enemies\.ts$/ }, load) }],
  });
  return new Function(`${outputFiles[0].text}; return game;`)();
}

const game = await gameWithBeetle();

test('one entry brings an enemy into its wave, the bestiary, the statistics and the saves', () => {
  const world = game.atBreak({ wave: 17 });
  expect(world.plan.spawns.map(({ kind }) => kind)).toContain('beetle');
  game.putSlime(world, 'rancher');
  const beetle = game.putTough(world, 'beetle');
  expect(game.only(game.play(world, 3), 'enemyWindsUp')).not.toEqual([]);
  game.kill(world, beetle);
  const { profile } = game.readSave(game.writeSave(world)).snapshot;
  expect([profile.bestiary.includes('beetle'), profile.statistics['kills.beetle']]).toEqual([true, 1]);
});

test('its sprites, its icon and its colour follow from the entry', () => {
  const { walk, strike } = game.ENEMY_SPRITES[game.ENEMY.beetle];
  expect([walk[3], strike].map((sprite) => game.SPRITE_NAMES[sprite])).toEqual(['beetle.walk3', 'beetle.strike']);
  expect(game.ICON_IDS.enemy).toContain('beetle');
  expect(game.ICHOR[game.ENEMY.beetle]).toBe(0x123456);
});

test('though every other kind has moved down the list, a fight before its arrival goes exactly as it did', () => {
  expect(game.ENEMY_KINDS).toEqual(['beetle', ...ENEMY_KINDS]);
  const [here, there] = [createScenario('wave15', 1), game.createScenario('wave15', 1)];
  t.play(here, 25);
  game.play(there, 25);
  expect(here.run.statistics.kills).toBeGreaterThan(0);
  expect(there.run).toMatchObject(here.run);
});
