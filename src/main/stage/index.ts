import { keepSurface } from './backends.ts';
import { FrameLoop } from './frame-loop.ts';
import { OWN_INSTANCES } from './own-frame.ts';
import type { Stage, StageOptions } from './types.ts';
import { cameraControls } from './viewport.ts';

export type * from './types.ts';

/** Fills `host`, which CSS must size and position, with the game's picture. */
export function createStage(host: HTMLElement, options: StageOptions): Stage {
  const loop = new FrameLoop(host, options);
  const { own, animation, stats, pictures, backdrop } = loop;
  const relayOut = () => {
    loop.layoutStale = true;
  };
  const resizes = new ResizeObserver(relayOut);
  resizes.observe(host);

  const waiting: (() => void)[] = [];
  /** No picture can come, so nobody is kept waiting for one. */
  let blind = false;
  const release = () => {
    while (waiting.length) waiting.pop()?.();
  };
  const drawn = () => (blind || document.hidden ? Promise.resolve() : new Promise<void>((done) => waiting.push(done)));

  const surfaces = keepSurface(host, {
    ...options,
    instances: options.frames.capacity.instances + OWN_INSTANCES,
    onSurface(surface) {
      loop.setSurface(surface);
      blind = !surface;
      if (blind) release();
    },
  });
  surfaces.use(options.backend ?? 'auto');

  let onFirstFrame: (() => void) | null = null;
  let lastMs = 0;
  function animate(nowMs: number): void {
    request = requestAnimationFrame(animate);
    const startMs = performance.now();
    const elapsedMs = nowMs - lastMs;
    lastMs = nowMs;
    if (!loop.render(nowMs, elapsedMs)) return;
    stats.mainMs = performance.now() - startMs;
    options.onFrame?.(elapsedMs);
    onFirstFrame?.();
    onFirstFrame = null;
    if (loop.upToDate && !backdrop.pending) release();
  }
  let request = requestAnimationFrame(animate);

  return {
    firstFrame: new Promise((resolve) => {
      onFirstFrame = resolve;
    }),
    camera: cameraControls(host, loop.camera, relayOut),
    stats,
    drawn,
    picks: () => options.frames.poll()?.picks() ?? [],
    setOverlay(overlay) {
      own.overlay = overlay;
      own.stale = true;
    },
    showHitCircles(on) {
      own.hitCircles = on;
      own.stale = true;
    },
    setQuality(quality) {
      loop.quality = quality;
      relayOut();
    },
    setRenderScale(renderScale) {
      loop.renderScale = renderScale;
      relayOut();
    },
    setBackend: (backend) => surfaces.use(backend).then(drawn),
    setReducedMotion(on) {
      animation.reducedMotion = on;
      own.stale = true;
    },
    holdTime(seconds) {
      animation.heldSeconds = seconds;
    },
    timeGpu(on) {
      loop.timed = on;
    },
    dispose() {
      cancelAnimationFrame(request);
      resizes.disconnect();
      surfaces.dispose();
      backdrop.remove();
      pictures.painter.dispose();
      loop.closeUp.dispose();
      release();
    },
  };
}
