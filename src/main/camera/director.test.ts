import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { middleOf, within } from '../../content/geometry.ts';
import { siteOn } from '../../content/maps/spec.ts';
import { createCamera } from '../../gpu/camera.ts';
import type { View } from '../../protocol/view.ts';
import { cameraControls } from '../stage/viewport.ts';
import { Director, PAUSES, type Situation } from './director.ts';
import { around } from './sight.ts';
import { createTravel } from './travel.ts';

const FRAME_MS = 20;
const [WEST, EAST] = [200, 600].map((x) => ({ x, y: 225 }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (step: () => void) => setTimeout(step, FRAME_MS));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** A phone's camera, on a fight in the west. */
function onPhone() {
  const box = { left: 0, top: 0, width: 300, height: 300 };
  const camera = cameraControls({ getBoundingClientRect: () => box } as HTMLElement, createCamera(), () => undefined);
  camera.reset();
  const director = new Director(
    camera,
    createTravel(camera, () => undefined),
  );
  const view = { site: siteOn('millbrook'), army: { count: 5 }, wave: { phase: 'fight' } } as View;
  const situation = (busy: boolean, fight = WEST): Situation => {
    const sights = [{ kind: 'fight' as const, area: around([fight], 20), weight: 30 }];
    return { view, sights, seconds: FRAME_MS / 1000, busy, cuts: false };
  };
  function play(ms: number, now: Situation): void {
    for (let frame = 0; frame < ms / FRAME_MS; frame++) {
      director.direct(now);
      vi.advanceTimersByTime(FRAME_MS);
    }
  }
  play(FRAME_MS, situation(false));
  return { camera, director, situation, play, x: () => Math.round(middleOf(camera.seen()).x) };
}

test('what is in hand does not stop a move that the player has asked for', () => {
  const { director, situation, play, x } = onPhone();
  director.goTo(EAST, false);
  play(2000, situation(true));
  expect(x()).toBe(EAST.x);
  director.follow(situation(true));
  play(2000, situation(true));
  expect(x()).toBe(WEST.x);
});

test('a finger stops any move, and what is in hand stops the camera’s own', () => {
  const { director, situation, play, x } = onPhone();
  director.goTo(EAST, false);
  play(300, situation(false));
  director.pause(PAUSES.touched);
  const stopped = x();
  play(2000, situation(false));
  expect([x(), stopped < EAST.x]).toEqual([stopped, true]);

  director.follow(situation(false));
  play(2000, situation(false));
  for (let frame = 0; frame < 1000 && x() === WEST.x; frame++) play(FRAME_MS, situation(false, EAST));
  const setOff = x();
  play(2000, situation(true, EAST));
  expect([x(), setOff > WEST.x]).toEqual([setOff, true]);
});

test('it keeps up with a hero that walks out of view, but not with one that was left behind', () => {
  const { camera, director, situation, play, x } = onPhone();
  director.keepUpWith(EAST, { ...EAST, x: EAST.x + 5 }, false);
  play(1000, situation(true));
  expect(x()).toBe(WEST.x);
  for (let at = WEST.x; at < EAST.x; at += 10) {
    director.keepUpWith({ ...WEST, x: at }, { ...WEST, x: at + 10 }, false);
    play(100, situation(true));
    expect(within(camera.seen(), at, WEST.y)).toBe(true);
  }
});
