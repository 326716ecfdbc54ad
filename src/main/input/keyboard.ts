import { type Controls, tool } from '../game.ts';
import { ACTIONS, type Action, SQUAD_ACTIONS } from '../keys/actions.ts';
import { actionOf, keyOf } from '../keys/keys.ts';
import { settings } from '../settings.ts';
import { openScreen, screenIsOpen } from '../ui/screens.ts';
import { moveCursor, showCursor } from './cursor.ts';
import type { Gestures } from './gestures.ts';
import { createGlide } from './glide.ts';
import type { Hand } from './hand.ts';
import { heroIsInHand } from './hero.ts';
import { say } from './narration.ts';
import { letGo, selectedSlimes } from './orders.ts';
import { createShortcuts, DIRECTIONS, type Direction, makeSquad, RUNS, type Run } from './shortcuts.ts';

const TAKES_ALL_KEYS = 'dialog, textarea, [contenteditable], input:not([type="checkbox"], [type="radio"])';
const TAKES_ARROWS = 'input, select, [role="tablist"], [role="radiogroup"], [role="slider"], [role="menu"]';

const JUMPS: readonly Action[] = ['nextLane', 'nextBanner', 'nextOutpost', 'nextPad'];

const isDirection = (action: Action): action is Direction => action in DIRECTIONS;
const isRun = (action: Action): action is Run => action in RUNS;

/** A focused control keeps the keys that work it. */
function belongsTo(control: Element, key: string): boolean {
  return /(Space|Enter)$/.test(key) || (/Arrow|Home|End|Page/.test(key) && control.closest(TAKES_ARROWS) !== null);
}

/** With shortcuts off, the field is still worked as any control is: by arrows and Enter, while it has the focus. */
function actionFor(key: string, onField: boolean): Action | undefined {
  const { shortcuts, keys } = settings.peek();
  if (shortcuts) return actionOf(keys, key);
  return onField && /Arrow|Enter/.test(key) ? actionOf({}, key) : undefined;
}

export function listenToKeys(host: HTMLElement, hand: Hand, game: Controls, gestures: Gestures, changed: () => void) {
  const shortcuts = createShortcuts(hand, game);
  const glide = createGlide((dx, dy) => moveCursor(hand, dx, dy));
  let lastUsed: 'keys' | 'pointer' | null = null;
  /** A control that the pointer focused has no claim on Space. */
  let clicked: EventTarget | null = null;
  let namingSquad = false;

  /** The cursor's keys steer too while the hero is in hand, or on a run in which Shift has come up. */
  function perform(action: Action, code: string): void {
    const steers = heroIsInHand() || hand.reins.holdsKeys();
    if (isRun(action)) hand.reins.press(code, RUNS[action]);
    else if (isDirection(action) && steers) hand.reins.press(code, DIRECTIONS[action]);
    else if (isDirection(action)) glide.press(code, DIRECTIONS[action]);
    else if (action !== 'makeSquad') void shortcuts[action]();
    else {
      namingSquad = selectedSlimes(hand).length > 0;
      say(namingSquad ? 'Press a number from 1 to 0 for this group.' : 'Select some slimes first.');
    }
    if (isDirection(action) && steers) return;
    if (ACTIONS[action].group === 'Field cursor' || JUMPS.includes(action)) host.focus({ preventScroll: true });
  }

  /** Says whether the key named a squad: by its digit, or by the key that selects it. */
  function nameSquad(key: string, action: Action | undefined): boolean {
    const squad = SQUAD_ACTIONS.findIndex((id, index) => id === action || key === `${(index + 1) % 10}`);
    namingSquad = false;
    if (squad >= 0) void makeSquad(hand, squad);
    return squad >= 0;
  }

  function releaseAll(): void {
    glide.releaseAll();
    hand.reins.releaseAll();
  }

  function cancel(): void {
    if (namingSquad) namingSquad = false;
    else if (!gestures.abandon() && !letGo(hand)) openScreen('menu');
  }

  /** Says whether the game has taken the key. */
  function take(event: KeyboardEvent, focused: Element): boolean {
    if (event.key === 'Escape') {
      // Its tooltip is showing, and closes first.
      if (focused.hasAttribute('aria-describedby')) return false;
      if (!event.repeat) cancel();
      return true;
    }
    const key = keyOf(event);
    const onControl = focused !== host && focused !== document.body && !(focused === clicked && key === 'Space');
    if (key === null || (onControl && belongsTo(focused, key))) return false;
    const action = actionFor(key, focused === host);
    if (event.repeat) return action !== undefined;
    if (namingSquad && nameSquad(key, action)) return true;
    if (action) perform(action, event.code);
    return action !== undefined;
  }

  /** A dropdown that the pointer worked lets go at the next key, which it would otherwise answer itself. */
  function focusOf({ target }: KeyboardEvent): Element {
    if (target !== clicked || !(target instanceof HTMLSelectElement) || target.closest('dialog')) {
      return target instanceof Element ? target : document.body;
    }
    target.blur();
    return document.body;
  }

  addEventListener('keydown', (event) => {
    lastUsed = 'keys';
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) releaseAll();
    if (event.defaultPrevented || event.isComposing || screenIsOpen.peek()) return;
    const focused = focusOf(event);
    if (focused.closest(TAKES_ALL_KEYS)) return;
    if (!take(event, focused)) return;
    event.preventDefault();
    changed();
  });
  addEventListener(
    'keyup',
    ({ code }) => {
      glide.release(code);
      hand.reins.release(code);
    },
    { capture: true },
  );
  addEventListener('pointerdown', () => (lastUsed = 'pointer'), { capture: true });
  addEventListener('focusin', ({ target }) => (clicked = lastUsed === 'pointer' ? target : null));
  addEventListener('change', ({ target }) => (clicked = lastUsed === 'keys' ? null : target));
  addEventListener('blur', releaseAll);

  host.addEventListener('focus', () => {
    if (lastUsed === 'keys' && !hand.pointer) showCursor(hand);
    changed();
  });
  host.addEventListener('blur', () => {
    glide.releaseAll();
    if (hand.cursor) Object.assign(hand, { cursor: null, pinned: 0, boxFrom: null });
    changed();
  });

  // A ware chosen by keyboard takes the focus to the field, and gives it back to its card afterwards.
  let card: Element | null = null;
  tool.subscribe((chosen) => {
    if (chosen && lastUsed === 'keys') {
      if (document.activeElement !== host) card = document.activeElement;
      if (!hand.pointer) showCursor(hand);
      host.focus({ preventScroll: true });
    } else if (!chosen) {
      if (lastUsed === 'keys' && card instanceof HTMLElement && document.activeElement === host) card.focus();
      card = null;
    }
  });

  return glide;
}
