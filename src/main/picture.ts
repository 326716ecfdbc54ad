import { computed, effect } from '@preact/signals';
import type { FrameReader } from '../protocol/frame/index.ts';
import { showFatal } from './fatal.tsx';
import { holdSwitch } from './holds.ts';
import { reducedMotion, settings } from './settings.ts';
import { createStage } from './stage/index.ts';
import type { Stage, StageOptions } from './stage/types.ts';

/** Opens the stage, keeps it to the settings, and holds the game whenever the player cannot see it. */
export function openStage(host: HTMLElement, frames: FrameReader, onFrame?: StageOptions['onFrame']): Stage {
  const holdWhileLost = holdSwitch();
  const holdWhileHidden = holdSwitch();
  const quality = computed(() => settings.value.quality);
  let { backend } = settings.peek();

  const stage = createStage(host, {
    frames,
    backend,
    quality: quality.peek(),
    reducedMotion: reducedMotion.peek(),
    onLost: () => holdWhileLost(true),
    onRestored: () => holdWhileLost(false),
    onUnavailable: showFatal,
    onFrame,
  });

  effect(() => stage.setQuality(quality.value));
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
