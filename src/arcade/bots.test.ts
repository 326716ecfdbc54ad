import { describe, expect, it } from 'vitest';
import { CABINET_IDS } from '../content/arcade.ts';
import { BOTS } from './testing/bots.ts';

describe.each(CABINET_IDS)('a whole game of %s', (cabinet) => {
  const play = BOTS[cabinet];

  it('is the same for a seed, and not for another', () => {
    expect(play(1, false)).toEqual(play(1, false));
    expect(play(1, false)).not.toEqual(play(2, false));
  });

  it('scores half as much again for thought as for chance', () => {
    const total = (thinks) => [1, 2, 3, 4].reduce((sum, seed) => sum + play(seed, thinks).score, 0);
    expect(total(true)).toBeGreaterThan(1.5 * total(false));
  });
});
