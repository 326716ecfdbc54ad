import type { QualityLevel } from './types.ts';

export interface Rung {
  level: QualityLevel;
  /** Canvas pixels per CSS pixel, unless the screen has fewer. */
  scale: number;
}

/** From best to cheapest. */
export const RUNGS: readonly Rung[] = [
  { level: 'high', scale: 3 },
  { level: 'medium', scale: 1.5 },
  { level: 'low', scale: 1 },
  { level: 'low', scale: 0.8 },
  { level: 'low', scale: 0.65 },
  { level: 'low', scale: 0.5 },
];

export const savesPixels = (rung: Rung): boolean => rung.scale < 1;

/** The rung of a level chosen by hand. With no GPU, Low also gives up some pixels. */
export const rungOf = (level: QualityLevel, software: boolean): number =>
  RUNGS.findIndex((rung) => rung.level === level) + (software && level === 'low' ? 1 : 0);

/** Sixty frames a second is enough on any screen. */
const GOAL_MS = 1000 / 60;
const TOLERANCE = 1.035;
const missesGoal = (meanMs: number) => meanMs > GOAL_MS * TOLERANCE;
/** The first moments on a rung pay for resizing, and are not judged. */
const WARM_UP_MS = 150;
const TRIAL_MS = 550;
const WATCH_MS = 2000;
const SLOW_WATCHES = 2;
/** A good watch forgives only part of a slow one, or a rung that stutters every few seconds would be kept. */
const FORGIVEN = 0.25;

export interface AutoQuality {
  rung: number;
  settled: boolean;
  /** Mean frame time of each rung tried in this descent, which began at `firstRung`. */
  trialsMs: number[];
  firstRung: number;
  /** The frame time that was accepted on settling. */
  acceptedMs: number;
  slowWatches: number;
  elapsedMs: number;
  frames: number;
  totalMs: number;
  worstMs: number;
}

/** Starts at the top, or on Low where a processor does the drawing. */
export function createAutoQuality(software: boolean): AutoQuality {
  const rung = software ? rungOf('low', false) : 0;
  const window = { elapsedMs: 0, frames: 0, totalMs: 0, worstMs: 0 };
  return { rung, settled: false, trialsMs: [], firstRung: rung, acceptedMs: GOAL_MS, slowWatches: 0, ...window };
}

function judgeTrial(auto: AutoQuality, meanMs: number): void {
  auto.trialsMs.push(meanMs);
  if (missesGoal(meanMs) && auto.rung < RUNGS.length - 1) {
    auto.rung++;
    return;
  }
  // If no rung reached the goal, the limit may be the screen's, so take the best one that is about as fast as any.
  const fastestMs = Math.min(...auto.trialsMs);
  const best = auto.trialsMs.findIndex((ms) => ms <= (missesGoal(meanMs) ? fastestMs * 1.06 : meanMs));
  auto.rung = auto.firstRung + best;
  auto.acceptedMs = Math.max(GOAL_MS, auto.trialsMs[best]);
  auto.settled = true;
}

/** Once settled it only ever moves down, and only after seconds of slowness, so it cannot flap. */
function judgeWatch(auto: AutoQuality, meanMs: number): void {
  const slow = missesGoal(meanMs);
  if (!slow) auto.acceptedMs = GOAL_MS;
  // Slowness that was accepted is looked into again only if it changes: the trials may have had a busy machine.
  const changed = meanMs > auto.acceptedMs * TOLERANCE || meanMs < auto.acceptedMs * 0.85;
  auto.slowWatches = slow && changed ? auto.slowWatches + 1 : Math.max(0, auto.slowWatches - FORGIVEN);
  if (auto.slowWatches < SLOW_WATCHES) return;
  Object.assign(auto, { settled: false, trialsMs: [], firstRung: auto.rung, slowWatches: 0 });
  judgeTrial(auto, meanMs);
}

/** Takes the time between two frames drawn, and may move `auto.rung`. It reads no clock. */
export function measureFrame(auto: AutoQuality, frameMs: number): void {
  auto.elapsedMs += frameMs;
  if (auto.elapsedMs <= WARM_UP_MS) return;
  auto.frames++;
  auto.totalMs += frameMs;
  auto.worstMs = Math.max(auto.worstMs, frameMs);
  // The worst frame is left out: one hitch, or a spell in a hidden tab, says nothing about a rung.
  const judgedMs = auto.totalMs - auto.worstMs;
  if (judgedMs < (auto.settled ? WATCH_MS : TRIAL_MS)) return;
  const meanMs = judgedMs / (auto.frames - 1);
  auto.elapsedMs = auto.frames = auto.totalMs = auto.worstMs = 0;
  if (auto.settled) judgeWatch(auto, meanMs);
  else judgeTrial(auto, meanMs);
}
