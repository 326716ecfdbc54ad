// The browser test bundles this file and starts the sound beside a game that does nothing.
import { siteOn } from '../../../content/maps/spec.ts';
import type { Report } from '../../../protocol/engine.ts';
import type { CueKind } from '../../../protocol/events.ts';
import type { View } from '../../../protocol/view.ts';
import type { Game } from '../../game.ts';
import { startAudio } from '../index.ts';

export { changeSettings } from '../../settings.ts';

export const opened: AudioContext[] = [];
export const vibrations: unknown[] = [];

const view = {
  biome: 0,
  site: siteOn('millbrook'),
  streak: 1,
  boss: null,
  wave: { phase: 'break', boss: null },
} as View;
let onReport: (report: Report) => void;

export function start(): void {
  if (window.AudioContext) {
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        opened.push(this);
      }
    };
  }
  // A script run by the test counts as a gesture, so the page is told only of real ones.
  const userActivation = { hasBeenActive: false };
  addEventListener('pointerdown', () => Object.assign(userActivation, { hasBeenActive: true }), { capture: true });
  Object.defineProperties(navigator, {
    userActivation: { value: userActivation },
    vibrate: { value: (pattern: unknown) => vibrations.push(pattern) },
  });
  const game: Partial<Game> = {
    view: { value: view, peek: () => view },
    paused: { value: false },
    onReport(listener) {
      onReport = listener;
      return () => {};
    },
    onVerdict: () => () => {},
  };
  startAudio(game as Game);
}

export function hide(hidden: boolean): void {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

export function report(kind: CueKind): void {
  onReport({ view, cues: [{ tick: 0, kind, x: 0, y: 0, detail: 0, value: 0 }], notices: [], tickMs: 0 });
}
