import { describe, expect, it } from 'vitest';
import { titleOf, worstOf } from './words.ts';

describe('the card after a lost bout', () => {
  it('tells a spar from a level', () => {
    const lost = { bout: { stage: 'lost' }, spars: 0, wins: 2 };
    expect(titleOf({ ...lost, sparring: true })).toBe('Spar lost');
    expect(titleOf({ ...lost, sparring: false })).toBe('The King stands');
  });

  it('teaches the attack that landed most, the Toll in a tie, and none if none landed', () => {
    expect(worstOf(['toll', 'tax', 'goo', 'tax'])).toBe('tax');
    expect(worstOf(['guard', 'toll'])).toBe('toll');
    expect(worstOf([])).toBeUndefined();
  });
});
