import { computed, effect, signal } from '@preact/signals';
import type { FrameReader } from '../protocol/frame/index.ts';
import { showFatal } from './fatal.tsx';
import { warn } from './game.ts';
import { holdSwitch } from './holds.ts';
import { reducedMotion, settings } from './settings.ts';
import { createStage } from './stage/index.ts';
import type { Backend, Stage, StageOptions } from './stage/types.ts';

/** The backend at work, and whether it stands in for a WebGPU that was asked for. */
export const drawnBy = signal<{ backend: Backend; fellBack: boolean } | null>(null);

function noteBackend(backend: Backend): void {
  const fellBack = backend !== 'webgpu' && settings.peek().backend === 'webgpu';
  drawnBy.value = { backend, fellBack };
  warn('backend', fellBack ? 'WebGPU does not work here, so WebGL2 is drawing.' : null);
}

/** Opens the stage, keeps it to the settings, and holds the game whenever the player cannot see it. */
export function openStage(host: HTMLElement, frames: FrameReader, onFrame?: StageOptions['onFrame']): Stage {
  const holdWhileLost = holdSwitch();
  const holdWhileHidden = holdSwitch();
  const quality = computed(() => settings.value.quality);
  const renderScale = computed(() => settings.value.renderScale);
  let { backend } = settings.peek();

  const stage = createStage(host, {
    frames,
    backend,
    quality: quality.peek(),
    renderScale: renderScale.peek(),
    reducedMotion: reducedMotion.peek(),
    onBackend: noteBackend,
    onLost: () => holdWhileLost(true),
    onRestored: () => holdWhileLost(false),
    onUnavailable: showFatal,
    onFrame,
  });

  effect(() => stage.setQuality(quality.value));
  effect(() => stage.setRenderScale(renderScale.value));
  effect(() => stage.setReducedMotion(reducedMotion.value));
  effect(() => {
    if (settings.value.backend === backend) return;
    backend = settings.value.backend;
    void stage.setBackend(backend);
  });

  holdWhileHidden(document.hidden);
  document.addEventListener('visibilitychange', () => holdWhileHidden(document.hidden));
  return stage;
}
