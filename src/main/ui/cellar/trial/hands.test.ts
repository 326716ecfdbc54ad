import { describe, expect, it } from 'vitest';
import { placeOfAim } from '../../../../content/trial.ts';
import { aimAt, createHands } from './hands.ts';

const body = { x: 100, y: 100, radius: 50 };

describe('a press in the King’s Trial', () => {
  it('is aimed at a side only while something is there, and far from him at nothing', () => {
    const left = placeOfAim(body, 'left');
    expect(aimAt({ body, bout: {} }, left)).toBe('king');
    expect(aimAt({ body, bout: { softSpot: 'left' } }, left)).toBe('left');
    expect(aimAt({ body, bout: { threat: { targets: ['up', 'left'] } } }, left)).toBe('left');
    expect(aimAt({ body, bout: { threat: { targets: ['up', 'left'] } } }, body)).toBe('king');
    expect(aimAt({ body, bout: {} }, { x: 400, y: 100 })).toBeNull();
  });

  it('gives way to a later one, and takes over again when that ends', () => {
    const sent = [];
    const hands = createHands((aim) => sent.push(aim));
    hands.press('Space', () => 'king');
    hands.press('ArrowUp', () => 'up');
    hands.review();
    hands.release('ArrowUp');
    hands.releaseAll();
    expect(sent).toEqual(['king', 'up', 'king', null]);
  });
});
