import { expect, it } from 'vitest';
import { BOSSES } from '../../content/bosses.ts';
import { ENEMIES } from '../../content/enemies.ts';
import { putBoss } from '../sim/testing/index.ts';
import { openStudio } from './testing/studio.ts';

function heightDrawn(kind, belowTop) {
  const { world, draw } = openStudio();
  putBoss(world, kind, 400, world.field.bounds.top + belowTop);
  const body = draw().find(({ name }) => name.startsWith(`${kind}.walk`));
  return body.sizeY * ENEMIES[kind].look.height;
}

it.each(Object.keys(BOSSES))('%s keeps its head below the map’s top edge, and its full size further in', (kind) => {
  const room = 0.9 * ENEMIES[kind].look.height;
  expect(heightDrawn(kind, room)).toBeCloseTo(room, -0.5);
  expect(heightDrawn(kind, 200)).toBe(heightDrawn(kind, 300));
  expect(heightDrawn(kind, 200)).toBeGreaterThanOrEqual(ENEMIES[kind].look.height);
  expect(heightDrawn(kind, 0) / heightDrawn(kind, 200)).toBeCloseTo(0.65, 1);
});
