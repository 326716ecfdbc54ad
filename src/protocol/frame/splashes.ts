/** What a fight throws about. The scene reports each once, and the page lets it lie, fly or blow from then on. */
export const SPLASH = {
  /** Goo that stays on the ground. */
  stain: 0,
  /** Winds, which move whatever particles are within the radius. */
  blast: 1,
  vortex: 2,
  /** Sprays of particles, which reach about as far as the radius. */
  drops: 3,
  embers: 4,
  chips: 5,
  frost: 6,
} as const;
export type SplashKind = (typeof SPLASH)[keyof typeof SPLASH];

export interface Splash {
  kind: number;
  /** It may lie a little ahead of the frame. */
  tick: number;
  x: number;
  y: number;
  radius: number;
  colour: number;
}

/**
 * The latest splashes, in a ring. Every frame carries all of it, so a page that skips frames misses none.
 * It is float64s: the header, then the records.
 */
export type SplashLog = Float64Array;

export const LOG = {
  /** Changes when all that went before is to be forgotten. */
  era: 0,
  /** Of the splashes ever added in this era. */
  count: 1,
  /** The clock by which goo dries, which stops between waves. */
  fightTicks: 2,
} as const;
export const KEPT_SPLASHES = 512;
const RECORDS_AT = Object.keys(LOG).length;
const RECORD_FLOATS = 6;
export const SPLASH_LOG_FLOATS = RECORDS_AT + KEPT_SPLASHES * RECORD_FLOATS;

const recordAt = (serial: number) => RECORDS_AT + (serial % KEPT_SPLASHES) * RECORD_FLOATS;

export function createSplashLog(era = 0): SplashLog {
  const log = new Float64Array(SPLASH_LOG_FLOATS);
  log[LOG.era] = era;
  return log;
}

export function addSplash(
  log: SplashLog,
  kind: SplashKind,
  tick: number,
  x: number,
  y: number,
  radius: number,
  colour = 0,
): void {
  const at = recordAt(log[LOG.count]++);
  log[at] = kind;
  log[at + 1] = tick;
  log[at + 2] = x;
  log[at + 3] = y;
  log[at + 4] = radius;
  log[at + 5] = colour;
}

/** One reader's place in the log. */
export class SplashReader {
  private era = Number.NaN;
  private read = 0;
  /** Splashes that were reported ahead of their tick. */
  private early: Splash[] = [];

  /** True if the log is of a new era, which is then read from its start. */
  restarts(log: SplashLog): boolean {
    if (log[LOG.era] === this.era) return false;
    this.era = log[LOG.era];
    this.read = 0;
    this.early = [];
    return true;
  }

  /** Visits, once each, the splashes that have happened by `tick`. */
  take(log: SplashLog, tick: number, visit: (splash: Splash) => void): void {
    const count = log[LOG.count];
    for (let serial = Math.max(this.read, count - KEPT_SPLASHES); serial < count; serial++) {
      const at = recordAt(serial);
      const [x, y, radius, colour] = [log[at + 2], log[at + 3], log[at + 4], log[at + 5]];
      this.early.push({ kind: log[at], tick: log[at + 1], x, y, radius, colour });
    }
    this.read = count;
    let kept = 0;
    for (const splash of this.early) {
      if (splash.tick <= tick) visit(splash);
      else this.early[kept++] = splash;
    }
    this.early.length = kept;
  }
}
