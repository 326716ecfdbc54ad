import { expect, test } from 'vitest';
import { HORDE } from '../content/horde.ts';
import { readParameters } from './parameters.ts';

test('a bare address asks for nothing', () => {
  expect(readParameters('')).toMatchObject({ debug: false, seed: null, prepared: null });
  expect(readParameters('').settings).toEqual({});
});

test('every documented parameter is read', () => {
  const launch = readParameters('?backend=webgpu&quality=low&seed=-7&scenario=late-game&map=millbrook&debug=1');
  expect(launch).toMatchObject({
    debug: true,
    seed: -7,
    settings: { backend: 'webgpu', quality: 'low' },
    prepared: { type: 'scenario', scenario: 'late-game', seed: -7, map: 'millbrook' },
  });
  expect(launch.problems).toEqual({});
});

test('the Horde opens under way, and on no map but its own', () => {
  const { prepared, problems } = readParameters('?scenario=horde&map=millbrook');
  expect(prepared).toMatchObject({ type: 'horde', seconds: HORDE.thickSeconds });
  expect(Object.keys(problems)).toEqual(['map']);
});

test('zero is a seed, and a number of slimes', () => {
  expect(readParameters('?scene=bench&slimes=0&enemies=5000&seconds=2.5&seed=0')).toMatchObject({
    prepared: { type: 'bench', slimes: 0, enemies: 5000, seed: 0 },
    benchSeconds: 2.5,
  });
});

test.each([
  ['backend', 'canvas'],
  ['quality', 'LOW'],
  ['seed', '1.5'],
  ['seed', ''],
  ['seed', '1e3'],
  ['seed', '99999999999999999999'],
  ['scenario', 'constructor'],
  ['scene', 'title'],
  ['map', 'benchmark'],
  ['slimes', '-1'],
  ['enemies', '50001'],
  ['seconds', '0'],
  ['debug', 'yes'],
])('%s=%s is named and changes nothing', (name, value) => {
  const launch = readParameters(`?${name}=${value}`);
  expect(launch.problems).toEqual({ [name]: expect.stringContaining(`${name}=${value}`) });
  expect({ ...launch, problems: {} }).toEqual(readParameters(''));
});

test('a bad parameter spares the good ones, and strangers are let be', () => {
  const launch = readParameters('?seed=abc&quality=high&utm_source=news');
  expect(Object.keys(launch.problems)).toEqual(['seed']);
  expect(launch.settings).toEqual({ quality: 'high' });
});
