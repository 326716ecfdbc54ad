import { expect, it } from 'vitest';
import { dropOfBossBar } from './boss-bar-place.ts';

const band = (top, bottom) => ({ left: 100, right: 500, top, bottom });
const dropFor = (bossTop, drop, docks = []) =>
  dropOfBossBar(band(0, 50), drop, 400, docks, [band(bossTop, bossTop + 80)]);

it('a boss’s bar moves only when it would hide the boss', () => {
  expect([dropFor(150, 0), dropFor(20, 0), dropFor(150, 350), dropFor(300, 350)]).toEqual([0, 350, 350, 0]);
});

it('a boss’s bar stops short of a dock that is under it', () => {
  expect(dropFor(20, 0, [band(360, 400), { ...band(300, 400), right: 90, left: 0 }])).toBe(310);
});
