import type { Area } from '../../../content/geometry.ts';

const overlaps = (a: Area, b: Area): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * How far down from `home` a boss's bar should be, given how far it is now. It goes to the foot of the field, or to the
 * top of a dock there, when it would hide the boss, and comes back only when it would hide the boss there.
 */
export function dropOfBossBar(home: Area, drop: number, foot: number, docks: Area[], bosses: Area[]): number {
  const under = docks.filter((dock) => overlaps(dock, { ...home, top: home.bottom, bottom: foot }));
  const low = Math.max(0, Math.round(Math.min(foot, ...under.map(({ top }) => top)) - home.bottom));
  const hides = (by: number) =>
    bosses.some((boss) => overlaps(boss, { ...home, top: home.top + by, bottom: home.bottom + by }));
  const [here, there] = drop > 0 ? [low, 0] : [0, low];
  return hides(here) && !hides(there) ? there : here;
}
