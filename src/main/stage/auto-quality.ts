import type { Quality, QualityLevel, RenderScale } from './types.ts';

export interface Rung {
  level: QualityLevel;
  /** Canvas pixels per CSS pixel. */
  scale: number;
}

/** From best to cheapest. Pixels that only a fine screen has are given up before the light is. */
const RUNGS: readonly Rung[] = [
  { level: 'high', scale: 3 },
  { level: 'high', scale: 1.5 },
  { level: 'medium', scale: 1.5 },
  { level: 'low', scale: 1 },
  { level: 'low', scale: 0.8 },
  { level: 'low', scale: 0.65 },
  { level: 'low', scale: 0.5 },
];

/**
 * The rungs among which Auto may choose. Effects set by hand leave just one: their best, or with no GPU Low's second.
 * `screenScale` is the most canvas pixels to a CSS pixel that are of any use.
 */
export function ladderOf(quality: Quality, renderScale: RenderScale, software: boolean, screenScale: number): Rung[] {
  const allowed = RUNGS.filter(({ level }) => (quality === 'auto' ? !software || level === 'low' : level === quality));
  const offered = quality === 'auto' ? allowed : [allowed[software && quality === 'low' ? 1 : 0]];
  const scaled = offered.map(({ level, scale }) => ({
    level,
    scale: renderScale === 'auto' ? Math.max(0.5, Math.min(scale, screenScale)) : renderScale * screenScale,
  }));
  return scaled.filter(({ level, scale }, at) => level !== scaled[at - 1]?.level || scale !== scaled[at - 1].scale);
}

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
/** How long the goal must be met before the rung above is tried. Each climb that does not last multiplies the wait. */
const PATIENCE = { firstMs: 12_000, growth: 3, mostMs: 300_000 };

export interface AutoQuality {
  /** An index into a ladder of so many rungs. */
  rung: number;
  readonly rungs: number;
  settled: boolean;
  /** Mean frame time of each rung tried in this descent, which began at `firstRung`. */
  trialsMs: number[];
  firstRung: number;
  /** The frame time that was accepted on settling. */
  acceptedMs: number;
  slowWatches: number;
  /** The last move was upwards. Until it has settled, that is the trial in hand. */
  climbed: boolean;
  smoothMs: number;
  patienceMs: number;
  elapsedMs: number;
  frames: number;
  totalMs: number;
  worstMs: number;
}

/** Starts at the top. */
export function createAutoQuality(rungs: number): AutoQuality {
  const descent = { trialsMs: [], firstRung: 0, acceptedMs: GOAL_MS, slowWatches: 0 };
  const ascent = { climbed: false, smoothMs: 0, patienceMs: PATIENCE.firstMs };
  const window = { elapsedMs: 0, frames: 0, totalMs: 0, worstMs: 0 };
  return { rung: 0, rungs, settled: rungs === 1, ...descent, ...ascent, ...window };
}

function judgeTrial(auto: AutoQuality, meanMs: number): void {
  auto.trialsMs.push(meanMs);
  if (missesGoal(meanMs) && auto.rung < auto.rungs - 1) {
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

function regretClimb(auto: AutoQuality): void {
  auto.patienceMs = Math.min(PATIENCE.mostMs, auto.patienceMs * PATIENCE.growth);
  auto.climbed = false;
}

function judgeClimb(auto: AutoQuality, meanMs: number): void {
  auto.settled = true;
  if (!missesGoal(meanMs)) return;
  auto.rung++;
  regretClimb(auto);
}

/** A screen's refresh hides how much time is to spare, so the only way to learn that is to try the rung above. */
function considerClimb(auto: AutoQuality): void {
  if (auto.smoothMs < auto.patienceMs) return;
  auto.smoothMs = 0;
  if (auto.rung > 0) Object.assign(auto, { rung: auto.rung - 1, climbed: true, settled: false });
}

/** Once settled it moves down only after seconds of slowness, and up only after longer without any. */
function judgeWatch(auto: AutoQuality, meanMs: number): void {
  const slow = missesGoal(meanMs);
  if (!slow) auto.acceptedMs = GOAL_MS;
  auto.smoothMs = slow ? 0 : auto.smoothMs + WATCH_MS;
  // Slowness that was accepted is looked into again only if it changes: the trials may have had a busy machine.
  const changed = meanMs > auto.acceptedMs * TOLERANCE || meanMs < auto.acceptedMs * 0.85;
  auto.slowWatches = slow && changed ? auto.slowWatches + 1 : Math.max(0, auto.slowWatches - FORGIVEN);
  if (auto.slowWatches < SLOW_WATCHES) {
    considerClimb(auto);
    return;
  }
  if (auto.climbed) regretClimb(auto);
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
  else if (auto.climbed) judgeClimb(auto, meanMs);
  else judgeTrial(auto, meanMs);
}
