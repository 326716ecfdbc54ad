import { expect, test } from 'vitest';
import { CAPS } from '../../../content/economy.ts';
import { fullnessOf } from './fullness.ts';

const holding = (purse, cores = 0) => ({ purse, prestige: { ascension: { cores } } });

test('a purse says when it is near its cap, and when it is at it', () => {
  const said = [0.5, 0.95, 1].map((share) => fullnessOf(holding({ tokens: CAPS.tokens * share }), 'tokens'));
  expect(said).toEqual([null, 95, 100]);
});

test('genes have no cap', () => {
  expect(fullnessOf(holding({ genes: 1e12 }), 'genes')).toBeNull();
});

test('a purse that Cores have enlarged is not full at its old size', () => {
  expect(fullnessOf(holding({ tokens: CAPS.tokens }, 20), 'tokens')).toBeNull();
});
