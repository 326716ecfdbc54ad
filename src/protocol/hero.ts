import type { Point } from '../content/geometry.ts';
import type { Looks } from '../content/herd.ts';
import type { HeroPower } from '../content/hero.ts';

export interface HeroView extends Point {
  /** Share of `hp`. */
  health: number;
  hp: number;
  damagePerSecond: number;
  /** Until it gets up; 0 while it stands. */
  downSeconds: number;
  /** Whether it has been left alone, and so follows a squad. */
  following: boolean;
  /** Whether it is on its way to where it was sent. */
  running: boolean;
  looks: Looks;
  /** Whose genome it took. */
  stud: number | null;
  powers: HeroPower[];
  /** The choice that waits, if one does. */
  offered: HeroPower[];
}
