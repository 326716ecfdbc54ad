import { computed, effect, signal, untracked } from '@preact/signals';
import type { Report } from '../../protocol/engine.ts';
import { settings } from '../settings.ts';
import { noteChapters } from './chapters.ts';
import { backUp, keeping, saveNow, write } from './keeper.ts';
import { amend, ask, displaced, inHand, receive, sitting } from './seat.ts';
import { isSlot } from './shelf.ts';
import { watching } from './watching.ts';

/** A glance at another tab, or a reload, is not an absence. */
const SHORTEST_ABSENCE_SECONDS = 10;
const RETRY_SECONDS = 10;

const hidden = signal(document.hidden);

/** A new game that has not left the title screen is not worth a slot. */
function writeIfBegun(): void {
  if (sitting.peek()?.paidUntil !== null) write();
}

export function takeKeepsakes({ keepsakes, notices }: Report): void {
  const current = sitting.peek();
  if (!keepsakes) return;
  noteChapters(keepsakes.chapters);
  if (!current || keepsakes.saved.serial < inHand.firstSerial) return;
  receive(keepsakes.saved);
  if (keepsakes.farewell) void backUp(current.place, 'prestige', keepsakes.farewell);
  if (hidden.peek() || notices.some(({ type }) => type === 'waveCleared' || type === 'newLife')) writeIfBegun();
}

/** The mark moves first, so no stored save can hold the pay without it. */
async function arrive(): Promise<void> {
  const { place = null, paidUntil = null } = sitting.peek() ?? {};
  const now = Date.now();
  const seconds = (now - (paidUntil ?? now)) / 1000;
  keeping.attended = true;
  amend({ paidUntil: Math.max(paidUntil ?? now, now) });
  if (isSlot(place) && seconds >= SHORTEST_ABSENCE_SECONDS) {
    await ask((engine) => engine.send({ type: 'away', seconds })).catch(() => null);
  }
  await saveNow();
}

function leave(): void {
  write();
  keeping.attended = false;
}

/** Saves as the player comes and goes and as time passes, and pays for the time between. */
export function startAutosave(): void {
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
  });
  addEventListener('pagehide', writeIfBegun, { capture: true });

  const attended = computed(
    () => sitting.value !== null && !displaced.value && watching.value !== 'peace' && !hidden.value,
  );
  effect(() => {
    if (!attended.value) return;
    void untracked(arrive);
    return leave;
  });

  const seconds = computed(() => settings.value.autosaveSeconds);
  effect(() => {
    if (seconds.value === 0) return;
    const timer = setInterval(() => keeping.attended && write(), seconds.value * 1000);
    return () => clearInterval(timer);
  });
  setInterval(() => keeping.failing && write(), RETRY_SECONDS * 1000);
}
