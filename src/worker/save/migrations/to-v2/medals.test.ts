import { expect, it } from 'vitest';
import { MEDAL_TERMS, METALS } from '../../../../content/honours/medals.ts';
import { addMedals } from './medals.ts';

const { bronzeWave, silverWave } = MEDAL_TERMS;
const records = (bestWave, heartsLost, rest = {}) => ({ statistics: { bestWave, heartsLost, oathsKept: 4 }, ...rest });
const TWO_OATHS = { oaths: ['iron', 'haste'] };

it.each([
  ['an early ranch', records(bronzeWave - 1, 0), records(3, 0), 0],
  ['one that has beaten the second King', records(bronzeWave, 4), records(3, 0), 1],
  ['an earlier victory, whatever the Oaths then or now', records(silverWave, 4), records(25, 0, TWO_OATHS), 2],
  ['a victory in hand that cost a heart', records(silverWave, 4), records(silverWave, 1), 2],
  ['a victory in hand that cost none', records(silverWave, 4), records(silverWave, 0), 3],
  ['a victory in hand under Oaths', records(silverWave, 4), records(silverWave, 2, TWO_OATHS), 3],
  ['a victor who has never lost a heart', records(silverWave, 0), records(3, 0), 3],
  ['a daily run', records(silverWave, 0, { daily: true }), records(silverWave, 0), 0],
])('credits %s with what its records prove', (_, profile, run, count) => {
  addMedals({ profile, run }, 'play');
  expect(profile.medals).toEqual(METALS.slice(0, count).map((metal) => `millbrook.${metal}`));
});
