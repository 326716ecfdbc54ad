import { apart, middleOf, type Point, partWay } from '../../content/geometry.ts';
import { clamp } from '../../content/growth.ts';
import type { StageCamera } from '../stage/types.ts';

/** A move takes longer the farther it goes on the screen. */
const TIMING = { leastMs: 450, mostMs: 900, msPerPixel: 1.6 };

/** Takes the camera somewhere, by a cut or an eased pan. `moved` is called after each step. */
export function createTravel(camera: StageCamera, moved: () => void) {
  let request: number | null = null;

  function stop(): void {
    if (request !== null) cancelAnimationFrame(request);
    request = null;
  }

  function cut(to: Point, scale: number): void {
    stop();
    camera.lookAt(to, scale);
    moved();
  }

  function pan(to: Point, scale: number): void {
    stop();
    const [from, fromScale, startMs] = [middleOf(camera.seen()), camera.scale(), performance.now()];
    const durationMs = clamp(apart(from, to) * scale * TIMING.msPerPixel, TIMING.leastMs, TIMING.mostMs);
    const step = () => {
      const share = (performance.now() - startMs) / durationMs;
      if (share >= 1) return cut(to, scale);
      const eased = share * share * (3 - 2 * share);
      request = requestAnimationFrame(step);
      // The view's width is what is eased, so that its edges travel straight.
      camera.lookAt(partWay(from, to, eased), 1 / ((1 - eased) / fromScale + eased / scale));
      moved();
    };
    request = requestAnimationFrame(step);
  }

  return { cut, pan, stop, isUnderWay: () => request !== null };
}
