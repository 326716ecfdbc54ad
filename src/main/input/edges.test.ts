import { expect, test } from 'vitest';
import { createLingering } from './edges.ts';

test('a drag that crosses the edge of the view leaves it be, and one that is held there moves it', () => {
  const lingers = createLingering();
  const framesAt = (y: number, frames: number) =>
    Array.from({ length: frames }, () => lingers({ x: 200, y }, { x: 0, y: 0, width: 400, height: 400 }, 16));
  expect([...framesAt(390, 15), ...framesAt(200, 60), ...framesAt(10, 15)]).not.toContain(true);
  expect(framesAt(10, 15)).toContain(true);
});
