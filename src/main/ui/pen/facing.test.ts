import { expect, test } from 'vitest';
import { COMPOSING } from '../../../content/themes.ts';
import { facedBy } from './facing.ts';

const lane = (trait, ...squads) => ({ squads, question: trait && { trait } });
const viewAt = (number) => ({
  wave: { number },
  forecast: [
    { wave: number, lanes: [lane('flying', 0), lane('swift', 1), lane(null, 0)] },
    { wave: number + 1, lanes: [lane('flying', 0), lane('hidden', 0, 1), lane('armoured')] },
  ],
});

test('a squad faces each trait of its own paths once, at its first wave', () => {
  expect(facedBy(viewAt(20), 0)).toEqual([
    { trait: 'flying', wave: 20 },
    { trait: 'hidden', wave: 21 },
  ]);
});

test('nothing is told before the forecast has been introduced', () => {
  expect(facedBy(viewAt(COMPOSING.fromWave - 1), 0)).toEqual([]);
});
