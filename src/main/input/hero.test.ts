import { describe, expect, it } from 'vitest';
import { HERO_PICK_ID } from '../../content/entities.ts';
import { FULL_TILT, HERO } from '../../content/hero.ts';
import { ticks } from '../../content/time.ts';
import { selection } from '../game.ts';
import { FINGER_LIFT_PIXELS } from './hand.ts';
import { leadHero } from './hero.ts';
import { setTable } from './testing/table.ts';

const VISIBLE = { x: 0, y: 0, width: 800, height: 450 };

function withHero(options = {}) {
  const table = setTable(
    { [HERO_PICK_ID]: ['hero', 700, 200], 7: ['spider', 300, 100], 8: ['warrior', 200, 300] },
    options,
  );
  Object.assign(table.view, { tick: 0, hero: { downSeconds: 0, running: true } });
  return table;
}

describe('the hero', () => {
  it('sets off before a drag ends, a little above a finger', () => {
    const { gestures, at, sent } = withHero({ finger: true });
    gestures.down(at([700, 200]));
    gestures.move(at([600, 250]));
    expect(sent).toEqual([{ type: 'steer', to: { x: 600, y: 250 - FINGER_LIFT_PIXELS } }]);
    gestures.cancel();
  });

  it('once tapped, takes one order after another, until a slime is picked', async () => {
    const { stroke, sent } = withHero();
    for (const place of [
      [700, 200],
      [500, 300],
      [300, 100],
      [200, 300],
      [520, 300],
    ])
      await stroke([place]);
    expect(sent).toEqual([
      { type: 'steer' },
      { type: 'steer', to: { x: 500, y: 300 } },
      { type: 'steer', after: 7 },
      { type: 'move', ids: [8], to: { x: 520, y: 300 } },
    ]);
    expect(selection.value).toEqual([]);
  });

  it('runs by the sum of the keys that are down, which are sent again before they lapse', () => {
    const { hand, view, sent } = withHero();
    hand.reins.press('ArrowUp', { x: 0, y: -1 });
    hand.reins.press('ArrowLeft', { x: -1, y: 0 });
    leadHero(hand, VISIBLE, 16);
    view.tick = ticks(HERO.holdSeconds / 2);
    leadHero(hand, VISIBLE, 16);
    hand.reins.releaseAll();
    const both = { x: -FULL_TILT, y: -FULL_TILT };
    expect(sent.map(({ along }) => along)).toEqual([{ x: 0, y: -FULL_TILT }, both, both, undefined]);
  });

  it('is sent nothing while it is down', async () => {
    const { stroke, view, sent } = withHero();
    view.hero.downSeconds = 5;
    await stroke([
      [700, 200],
      [600, 200],
    ]);
    expect(sent).toEqual([]);
  });

  it('takes a zoomed camera with it only while it is led', () => {
    const { hand, camera } = withHero();
    camera.zoomBy(3, 0, 225);
    const seenAfterASecond = () => {
      for (let frame = 0; frame < 60; frame++) leadHero(hand, VISIBLE, 16);
      return camera.toClient(700, 200).x < VISIBLE.width;
    };
    expect(seenAfterASecond()).toBe(false);
    hand.reins.press('ArrowRight', { x: 1, y: 0 });
    expect(seenAfterASecond()).toBe(true);
  });

  it('is followed by one cut under reduced motion', () => {
    const { hand, camera } = withHero();
    camera.zoomBy(3, 0, 225);
    hand.reins.press('ArrowRight', { x: 1, y: 0 });
    const lefts = Array.from({ length: 30 }, () => leadHero(hand, VISIBLE, 16, true) && camera.seen().left);
    expect(new Set(lefts).size).toBe(1);
    expect(camera.toClient(700, 200).x).toBeLessThan(VISIBLE.width);
  });
});
