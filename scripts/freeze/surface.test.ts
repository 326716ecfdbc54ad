// What scripts and links could count on in each release. Nothing here can be renewed: a failure is a broken promise.

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { readParameters } from '../../src/main/parameters.ts';
import { CommandSchema } from '../../src/protocol/commands.ts';
import { worldOfSave } from '../../src/worker/save/index.ts';
import { exportsOf, FROZEN_VERSIONS, fixture } from '../../src/worker/save/testing/released.ts';
import { viewOf } from '../../src/worker/view/index.ts';
import { RELEASES, refuseIfReleased } from '../archive/releases.ts';
import { describeCommands, examplesOf, fieldsOf } from './surface.ts';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const refusedAmong = (commands) => examplesOf(commands).filter((command) => !v.is(CommandSchema, command));

test('every release has its fixtures, and they cannot be made again', () => {
  for (const version of Object.keys(RELEASES).map(Number)) {
    expect(FROZEN_VERSIONS).toContain(version);
    expect(() => refuseIfReleased(version)).toThrow('are released');
  }
});

test('today’s commands can be described, and a choice that has gone would be noticed', () => {
  expect(refusedAmong(describeCommands())).toEqual([]);
  expect(refusedAmong({ cast: { ability: ['slam', 'gone'] } })).toEqual([{ type: 'cast', ability: 'gone' }]);
});

describe.each(FROZEN_VERSIONS)('version %i', (version) => {
  const { npm, commands, view } = JSON.parse(fixture(`released/v${version}/surface.json`));

  test('each of its npm commands is still there', () => {
    expect(npm.filter((name) => !scripts[name])).toEqual([]);
  });

  test('`send` takes each of its commands, with every choice and at both ends of every range', () => {
    expect(refusedAmong(commands)).toEqual([]);
  });

  test('`view` has each of its fields, of the same type', () => {
    const today = fieldsOf(exportsOf(version).map(({ path }) => viewOf(worldOfSave(fixture(path)))));
    expect(view.length).toBeGreaterThan(500);
    expect(view.filter((field) => !today.includes(field))).toEqual([]);
  });
});

/** Each release adds its own to these two tables. */
// biome-ignore format: a line to a parameter
const PARAMETERS = {
  backend: 'webgpu webgl2',
  quality: 'auto low medium high',
  scale: 'auto 1 0.8 0.65 0.5 0.35',
  camera: 'auto follow still',
  debug: '0 1',
  seed: '0 -9007199254740991 9007199254740991',
  scene: 'bench',
  slimes: '0 50000',
  enemies: '0 50000',
  seconds: '0.5 3600',
  scenario: 'wave10 wave15 wave20 wave25 wave30 wave35 wave40 late-game prestige-ready biome0 biome1 biome2 biome3 horde',
  map: 'millbrook drovers witchRing rootcoil ebbingFords twoLanterns wanderingGates lastSpans',
};

// biome-ignore format: a line to a command
const FLAGS = [
  ['start', '--port=1 --host=localhost', ''],
  ['dev', '--port=1 --host=localhost', ''],
  ['sim', '--bot=idle --seed=1 --runs=1 --until=victory --json --map=drovers --replay=x', 'balanced swarm elite economy passive idle'],
  ['pacing', '--seeds=1 --only=first --threads=1', 'first par victory loops'],
  ['depth', '--only=maps --maps=drovers --seeds=1 --trials=1 --threads=1 --json', 'maps themes foreman challenges hours'],
  ['bench', '--only=size --quick --rounds=1 --seconds=1 --json --minutes=1 --gpu', 'game sprites draws ticks memory allocation pointer size released horde video garbage reader server'],
  ['verify', '--max-ticks=1', ''],
];

test.each(Object.entries(PARAMETERS))('the address still reads %s', (name, values) => {
  for (const value of values.split(' ')) expect(readParameters(`?${name}=${value}`).problems).toEqual({});
  expect(readParameters(`?${name}=nonsense`).problems).toHaveProperty(name);
});

// An unknown flag is an error even beside `--help`, whose text lists the choices from where they are checked.
test.each(FLAGS)('npm run %s still takes %s', async (name, flags, choices) => {
  const [, ...program] = scripts[name].split(' ');
  const { stdout } = await promisify(execFile)(process.execPath, [...program, ...flags.split(' '), '--help']);
  expect(stdout.split(/\W+/)).toEqual(expect.arrayContaining(['Usage', ...choices.split(' ').filter(Boolean)]));
});
