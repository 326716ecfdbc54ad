import { PLAIN } from '../../../content/genomes.ts';
import type { Point } from '../../../content/geometry.ts';
import type { Looks } from '../../../content/herd.ts';
import type { HeroPower } from '../../../content/hero.ts';

export interface Moving extends Point {
  stepX: number;
  stepY: number;
}

export interface Track extends Point {
  lifeTicks: number;
}

/** It is in no table: it takes no room in the pen, and nothing that sells, feeds or counts slimes can find it. */
export interface Hero extends Moving {
  /** Share of full HP. */
  health: number;
  downTicks: number;
  readiness: number;
  /** It runs `along` a direction, or else `after` an enemy, or else `to` a place. */
  along: Point | null;
  after: number;
  to: Point | null;
  /** Until its direction lapses, or until it rejoins a squad. It is 0 while it is left alone. */
  orderTicks: number;
  /** Counting up, how long it has run flat out, and how long it has stood still. */
  runTicks: number;
  stillTicks: number;

  looks: Looks;
  /** Whose genome it took. */
  stud: number | null;

  powers: HeroPower[];
  /** Until it can flop again, the first of them spent in the air; and until it can crack the whip again. */
  flopTicks: number;
  whipTicks: number;
  /** Its step when it last ran flat out, for the whip to crack along. */
  heading: Point | null;
  conker: Moving;
  /** Oldest first. The last `rope` of them are its lasso. */
  tracks: Track[];
  rope: number;
}

export const createHero = ({ x, y }: Point): Hero => ({
  x,
  y,
  stepX: 0,
  stepY: 0,
  health: 1,
  downTicks: 0,
  readiness: 1,
  along: null,
  after: 0,
  to: null,
  orderTicks: 0,
  runTicks: 0,
  stillTicks: 0,
  looks: { genome: PLAIN, coat: null },
  stud: null,
  powers: [],
  flopTicks: 0,
  whipTicks: 0,
  heading: null,
  conker: { x, y, stepX: 0, stepY: 0 },
  tracks: [],
  rope: 0,
});
