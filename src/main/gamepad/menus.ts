import { pressOn } from '../ui/kit/guard.ts';
import { padKeysAt } from '../ui/kit/pad-keys.ts';
import { boxOf, controlsIn, firstIn, focusOn, isControl, moveFocus, nearestIn, scrollerFor } from './focus.ts';
import { adjust, isAdjustable, operate, verbFor } from './form-fields.ts';
import type { PressGuard } from './guard.ts';
import { createHeldKeys, sendKey } from './held-keys.ts';
import type { Box } from './neighbours.ts';
import { isWay, type Press, type Reading, WAYS, type Way } from './reading.ts';
import type { Situation } from './state.ts';

const SCROLL_PIXELS_PER_MS = 1.1;
/** With the bookmarks at a dialog's foot. */
const TABS = '[role="tab"], .dialog-actions > [aria-pressed]';

/** What Escape would do. A made-up key does not close a dialog by itself. */
function goBack(screen: HTMLElement): void {
  if (sendKey(screen, 'keydown', 'Escape') || !(screen instanceof HTMLDialogElement)) return;
  if (screen.dispatchEvent(new Event('cancel', { cancelable: true }))) screen.close();
}

function stepTab(screen: Element, by: number): void {
  const tabs = controlsIn(screen).filter((control) => control.matches(TABS));
  const next = tabs.at(
    (tabs.findIndex((tab) => tab.matches('[aria-selected="true"], [aria-pressed="true"]')) + by) % tabs.length,
  );
  focusOn(next);
  next?.click();
}

/** Works whatever controls are in a scope, by where they lie: a dialog's, or those round the field. */
export function createMenus(guard: PressGuard) {
  const keys = createHeldKeys();
  let last: { scope: Element; box: Box } | null = null;
  let adjusting: HTMLInputElement | null = null;

  function setAdjusting(field: HTMLInputElement | null): void {
    adjusting?.removeAttribute('data-adjusting');
    field?.setAttribute('data-adjusting', '');
    adjusting = field;
  }

  /** The control with the focus. If that has gone, the nearest takes its place. */
  function focusedIn(scope: Element): HTMLElement | null {
    const held = () => {
      const { activeElement } = document;
      return scope.contains(activeElement) && isControl(activeElement) ? activeElement : null;
    };
    if (!held()) {
      const lead = controlsIn(scope).find((control) => control.matches('[data-lead], [role="application"]'));
      focusOn(lead ?? (last?.scope === scope ? nearestIn(scope, last.box) : firstIn(scope)));
    }
    const control = held();
    if (control) last = { scope, box: boxOf(control) };
    if (control !== adjusting) setAdjusting(null);
    return control;
  }

  function move(scope: Element, control: HTMLElement, way: Way): void {
    guard.moved();
    // A control with arrows of its own, such as a square of a board, is asked first.
    sendKey(control, 'keydown', `Arrow${way}`, false);
    if (document.activeElement === control) moveFocus(scope, control, way);
  }

  function confirm(control: HTMLElement, press: Press): void {
    // Held, it would flick a switch to and fro.
    if (press.repeat && !control.matches('button')) return;
    if (!guard.allows(pressOn(control), press)) return;
    if (isAdjustable(control)) setAdjusting(control);
    else operate(control);
  }

  /** Says whether the press was for the controls. */
  function press(scope: Element, press: Press): boolean {
    const { button, repeat } = press;
    const control = focusedIn(scope);
    const [code] = padKeysAt(control)[button] ?? [];
    if (!control) return false;
    if (adjusting) {
      if (isWay(button)) adjust(adjusting, WAYS[button].x - WAYS[button].y);
      else if (button === 'LB' || button === 'RB') adjust(adjusting, button === 'LB' ? -10 : 10);
      else if (!repeat) setAdjusting(null);
    } else if (code) {
      if (!repeat) keys.press(button, code, control);
    } else if (isWay(button)) move(scope, control, button);
    else if (button === 'A') confirm(control, press);
    else return false;
    return true;
  }

  function playScreen(screen: HTMLElement, { presses, right }: Reading, frameMs: number): void {
    // One press a frame, since the first may have put another screen on top.
    const one = presses.find(({ repeat }) => !repeat) ?? presses[0];
    const forGame = presses.filter(({ button }) => padKeysAt(document.activeElement)[button]);
    for (const each of forGame) press(screen, each);
    if (one && !forGame.includes(one) && !press(screen, one) && !one.repeat) {
      if (one.button === 'B' || one.button === 'Menu') goBack(screen);
      else if (one.button === 'LB' || one.button === 'RB') stepTab(screen, one.button === 'LB' ? -1 : 1);
    }
    const pixels = SCROLL_PIXELS_PER_MS * frameMs;
    if (right.y !== 0) scrollerFor(screen, 'Down')?.scrollBy({ top: right.y * pixels, behavior: 'instant' });
    if (right.x !== 0) scrollerFor(screen, 'Right')?.scrollBy({ left: right.x * pixels, behavior: 'instant' });
  }

  /** Also sees that something in the scope has the focus. */
  function survey(scope: HTMLElement, at: 'controls' | 'screen'): Situation {
    const control = focusedIn(scope);
    if (adjusting) return { at: 'adjusting' };
    const body = at === 'screen' ? scope.querySelector('.dialog-body') : null;
    return {
      at,
      verb: control && verbFor(control),
      keys: padKeysAt(control),
      closes: !scope.matches('dialog') || scope.querySelector('.dialog-head > [aria-label="Close"]') !== null,
      tabs: scope.querySelectorAll(TABS).length > 1,
      scrolls: body !== null && body.scrollHeight > body.clientHeight + 1,
    };
  }

  return { press, playScreen, survey, keepKeys: keys.keepOnly, stopAdjusting: () => setAdjusting(null) };
}

export type Menus = ReturnType<typeof createMenus>;
