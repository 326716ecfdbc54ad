import { expect, it } from 'vitest';
import { STRAIN_IDS } from '../../src/content/strains.ts';
import { THEME_IDS } from '../../src/content/themes.ts';
import { FIGHTERS } from '../../src/worker/bots/match-ups.ts';
import { holds } from '../pacing/targets.ts';
import { rowsOfMap, rowsOfMatchUps } from './study.ts';

const effortOf = (outcomeOf) => ({ seeds: 3, trials: 1, doAll: async (_, all) => all.map(outcomeOf) });
const rowOf = (rows, words) => rows.find(({ what }) => what.includes(words));

it('holds each bot against `balanced` on the same seed, and the blob on its best spot', async () => {
  const behind = { balanced: 0, lazy: 9, plain: 4, blind: 1, bare: 2 };
  const rows = await rowsOfMap(
    'millbrook',
    effortOf(({ bot, seed, blobSpot }) => ({
      lastWave: 20 + 5 * seed - (bot === 'blob' ? 3 + Math.abs(blobSpot - 6) : behind[bot]),
      seconds: 1,
      firstHeartLostWave: null,
      firstHybridAt: null,
    })),
  );
  const judged = (words) => [rowOf(rows, words).result, holds(rowOf(rows, words))];
  expect(['on spot 6', '`plain`', '`blind`', 'first lost heart', 'First hybrid'].map(judged)).toEqual([
    [3, false],
    [4, true],
    [1, false],
    [0, false],
    [Number.POSITIVE_INFINITY, false],
  ]);
});

it('fails kinds of which one is always best, and passes strains that take turns', async () => {
  const rows = await rowsOfMatchUps(
    effortOf(({ theme }) => ({
      kinds: FIGHTERS.map((kind) => Number(kind === 'crystal')),
      strains: STRAIN_IDS.map((_, at) => Number(at === THEME_IDS.indexOf(theme) % STRAIN_IDS.length)),
    })),
  );
  expect(rows.map(holds)).toEqual([false, false, true, true]);
  expect(rowOf(rows, '`crystal`').result).toBe(100);
});
