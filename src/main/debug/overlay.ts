import type { Running } from './ranch.ts';
import './overlay.css';

const REFRESH_MS = 500;

/** Figures for `debug=1`, along the top of the field. */
export function showOverlay(host: HTMLElement, { game, link, stage }: Running): void {
  const overlay = document.createElement('div');
  overlay.className = 'debug-overlay';
  overlay.setAttribute('aria-hidden', 'true');
  host.append(overlay);

  let tickMs = 0;
  game.onReport((report) => {
    tickMs = report.tickMs;
  });

  function refresh(): void {
    const { backend, quality, renderScale, fps, mainMs, drawCalls, instances, missingSprites } = stage.stats;
    const { tick, army, wave } = game.view.peek();
    overlay.textContent = [
      `${backend} ${link.frames.transport} ${quality} ×${renderScale.toFixed(2)}`,
      `${fps.toFixed(0)} fps, ${mainMs.toFixed(2)} ms`,
      `tick ${tick}, ${tickMs.toFixed(2)} ms`,
      `${army.count} slimes, ${wave.remaining} foes`,
      `${instances} quads, ${drawCalls} draws`,
      ...(missingSprites.length > 0 ? [`missing: ${missingSprites.join(' ')}`] : []),
    ].join(' · ');
  }

  stage.showHitCircles(true);
  refresh();
  setInterval(refresh, REFRESH_MS);
}
