import { signal } from '@preact/signals';
import type { TrialAttack } from '../../../../content/trial.ts';
import type { TrialOrder, TrialView } from '../../../../protocol/trial.ts';
import { ask, session } from '../../../storage/index.ts';
import { game } from '../../link.ts';
import { openScreens } from '../../screens.ts';
import { enterCellar, openPlace, type PlaceId } from '../place.ts';

/** The latest, while the Trial is on the field. */
export const trial = signal<TrialView | null>(null);
/** The attacks that have landed in the latest bout. */
export const landed = signal<TrialAttack[]>([]);
let wasPaused = false;

/** A worker that has died is being replaced, and the Trial ends with it. */
export const steer = (order: TrialOrder): void => void ask((engine) => engine.steerTrial(order)).catch(() => null);

export function followTrial(): () => void {
  return game.onReport(({ trial: view = null }) => {
    trial.value = view;
    for (const event of view?.events ?? []) {
      if (event.type === 'count') landed.value = [];
      if (event.type === 'suffered') landed.value = [...landed.peek(), event.attack];
    }
    if (view?.events.some(({ type }) => type === 'won' || type === 'lost')) void session.saveNow();
  });
}

export async function enterTrial(): Promise<void> {
  await ask((engine) => engine.loadTrial());
  // The player may have left the cellar while it loaded.
  if (openPlace.peek() !== 'trial') return;
  await session.saveNow();
  wasPaused = game.paused.value;
  trial.value = null;
  await session.watch({ type: 'trial' });
  openPlace.value = null;
  openScreens.value = ['trial'];
  await game.pause(false);
}

/** Back to the cellar, with the ranch as it was left. */
export async function leaveTrial(place: PlaceId | null = null): Promise<void> {
  const release = game.hold();
  await game.pause(wasPaused);
  openScreens.value = [];
  await session.watch(null);
  enterCellar(place);
  release();
}
