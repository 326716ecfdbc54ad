import { describe, expect, it } from 'vitest';
import { GLEANING } from '../../../content/economy.ts';
import * as t from '../testing/index.ts';

/** Whether a pickup this far from a slime is still lying there two seconds later. */
function isLeft(world, kind, away) {
  t.putBystander(world, 'warrior', 200, 240);
  t.putPickup(world, kind, 7, 200 + away, 240);
  t.play(world, 2);
  return t.lying(world, kind) > 0;
}

describe('gleaning', () => {
  it('has slimes on an opened map take up the essence near them, in full and with no streak', () => {
    const world = t.valley();
    expect(isLeft(world, 'essence', GLEANING.reach - 10)).toBe(false);
    expect([world.run.purse.essence, world.run.streakTicks]).toEqual([7, 0]);
  });

  it('leaves what lies far off, and everything but essence, to the player', () => {
    expect(isLeft(t.valley(), 'essence', GLEANING.reach + 40)).toBe(true);
    for (const kind of ['baby', 'heart', 'crown']) expect(isLeft(t.valley(), kind, 30), kind).toBe(true);
  });

  it('does not happen in a first clearing', () => {
    expect(isLeft(t.arena(), 'essence', 30)).toBe(true);
  });
});
