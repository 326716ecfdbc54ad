import { computed, effect, signal, untracked } from '@preact/signals';
import type { Report } from '../../../protocol/engine.ts';
import { session } from '../../storage/index.ts';
import { crownsInFlight, kingFellTick } from '../crowns-in-flight.ts';
import { flyToCounter } from '../hud/flights.ts';
import { game } from '../link.ts';
import { closeScreen, openScreen, openScreens } from '../screens.ts';
import { followArrivals } from './arrivals.ts';
import { transition } from './new-life.tsx';
import { describe, tell } from './news.ts';
import { showVerdict, watchPresses } from './refusals.tsx';

/** Long enough to see the house fall, and for a last frantic tap to land on nothing. */
const DEFEAT_DELAY_MS = 800;

/** Opens the screens that belong to a phase, and closes them when it passes, as after a retry or an import. */
function followPhases(): void {
  const phase = computed(() => game.view.value.wave.phase);
  // What greets a returning player is read first.
  const greeting = computed(() => openScreens.value.some((screen) => screen === 'away' || screen === 'conflict'));
  const settled = computed(() =>
    transition.value === 'none' && session.atPlay.value && !greeting.value ? phase.value : null,
  );
  effect(() => {
    if (settled.value !== 'defeat') return;
    const { horde, rewards } = game.view.peek();
    const screen = horde ? 'horde' : rewards.challenge ? 'challengeEnd' : 'defeat';
    const timer = setTimeout(openScreen, DEFEAT_DELAY_MS, screen);
    return () => {
      clearTimeout(timer);
      closeScreen(screen);
    };
  });
  effect(() => {
    if (settled.value !== 'lab') return;
    openScreen('geneLab');
    return () => {
      closeScreen('maps');
      closeScreen('geneLab');
    };
  });

  const won = signal(false);
  game.onReport(({ notices }) => {
    if (notices.some(({ type }) => type === 'victory')) won.value = true;
  });
  effect(() => {
    if (!won.value || phase.value === 'fight' || crownsInFlight.value) return;
    won.value = false;
    untracked(() => openScreen('ending'));
  });
}

/** `missed` are the reports that came before this was called. */
export function followGame(missed: readonly Report[]): void {
  watchPresses();
  followArrivals();
  session.atPlay.subscribe(() => {
    kingFellTick.value = Number.NEGATIVE_INFINITY;
  });
  game.onVerdict(showVerdict);
  for (const { notices } of missed) notices.forEach(tell);
  game.onReport(({ cues, notices }) => {
    cues.forEach(flyToCounter);
    cues.forEach(describe);
    notices.forEach(tell);
  });
  // After the news, which notes a King's fall: the ending waits for his crowns.
  followPhases();
}
