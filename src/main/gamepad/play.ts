import type { Point } from '../../content/geometry.ts';
import { type Controls, selection, tool } from '../game.ts';
import { showCursor } from '../input/cursor.ts';
import { keepCursorInView } from '../input/edges.ts';
import type { FieldInput } from '../input/index.ts';
import { chordOf, type PadAction, SHIFT } from '../keys/buttons.ts';
import { chordListener } from '../pad.ts';
import { openScreen, panelOpen } from '../ui/screens.ts';
import { actionFor, createFieldPlay, sticksOf } from './field.ts';
import { controlsIn, focusOn, isControl, topScreen } from './focus.ts';
import { createPressGuard } from './guard.ts';
import { createMenus } from './menus.ts';
import { type Press, type Reading, tiltOf } from './reading.ts';
import type { Situation } from './state.ts';

const STILL = { x: 0, y: 0 };
/** Among the controls these buttons are the shop's, whatever they do on the field. */
const IN_SHOP: Partial<Record<Press['button'], PadAction>> = { LB: 'previousTab', RB: 'nextTab', X: 'lotSize' };
const ANYWHERE: readonly PadAction[] = ['callWave', 'pause', 'speed', 'cast', 'restock', 'help'];

/** Gives each frame of the pad to a screen, to the controls round the field, or to the field. */
export function createPlay({ host, hand, changed }: FieldInput, game: Controls) {
  const page = host.closest('main') ?? document.body;
  const guard = createPressGuard();
  const menus = createMenus(guard);
  const field = createFieldPlay(hand, game, guard, { shop: goToShop, buttons: goToButtons });
  let amongControls = false;
  /** The panel's cards are drawn a moment after it opens or changes tab. */
  let wantsCard = false;
  let lastCard: Element | null = null;
  /** The field forgets its cursor when it loses the focus. */
  let lastCursor: Point | null = null;

  function goTo(control: HTMLElement | undefined): void {
    amongControls = control !== undefined;
    guard.moved();
    focusOn(control);
  }

  function goToShop(): void {
    const own = controlsIn(page).find((control) => control.closest('.selection'));
    if (own) goTo(own);
    else [amongControls, wantsCard, panelOpen.value] = [true, true, true];
  }

  function goToButtons(): void {
    const controls = controlsIn(page).filter((control) => !control.closest('.panel'));
    goTo(controls.find((control) => control.matches('.gold, .pedlar-call')) ?? controls[0]);
  }

  function findCard(): void {
    const controls = controlsIn(page);
    const cards = controls.filter((control) => control.closest('[role="tabpanel"]'));
    wantsCard = false;
    goTo(cards.find((card) => card === lastCard) ?? cards[0] ?? controls[0]);
  }

  function pressAmongControls(press: Press, action: PadAction | undefined): void {
    const [toolBefore, selectedBefore] = [tool.peek(), selection.peek()];
    const own = IN_SHOP[press.button];
    if (menus.press(page, press)) {
      // What has been taken up is put down on the field.
      const tookUp = tool.peek() !== toolBefore && tool.peek() !== null;
      if (tookUp || (selection.peek() !== selectedBefore && selection.peek().length > 0)) amongControls = false;
    } else if (press.repeat) return;
    else if (press.button === 'B') amongControls = false;
    else if (action === 'buttons') goToButtons();
    else if (action === 'shop') {
      if (document.activeElement?.closest('.panel')) amongControls = false;
      else wantsCard = panelOpen.value = true;
    } else if (own) {
      field.perform(own, press);
      wantsCard = own !== 'lotSize';
    } else if (action && ANYWHERE.includes(action)) field.perform(action, press);
  }

  function enterField(): void {
    if (document.activeElement === host && hand.cursor) return;
    host.focus({ preventScroll: true });
    if (!hand.pointer) hand.cursor ??= lastCursor;
    showCursor(hand);
    keepCursorInView(hand, host.getBoundingClientRect());
    changed();
  }

  function playRanch(reading: Reading, frameMs: number): Situation {
    if (wantsCard) findCard();
    if (!amongControls) enterField();
    let stirred = hand.reins.lean(game.view.peek().hero ? sticksOf(reading).hero : STILL);
    for (const press of reading.presses) {
      const action = actionFor(press, reading);
      if (press.button === 'Menu') {
        if (!press.repeat) openScreen('menu');
      } else if (amongControls) pressAmongControls(press, action);
      else if (action && !press.byStick) field.perform(action, press);
      stirred = true;
    }
    if (!amongControls) {
      enterField();
      stirred = field.moveSticks(reading, host.getBoundingClientRect(), frameMs) || stirred;
      lastCursor = hand.cursor;
    }
    if (stirred) changed();
    if (!amongControls) return { at: 'field', shifted: reading.held.has(SHIFT) };
    const { activeElement } = document;
    if (!wantsCard && isControl(activeElement) && activeElement.closest('[role="tabpanel"]')) lastCard = activeElement;
    return menus.survey(page, 'controls');
  }

  /** A stick that was moving the cursor when a screen came up must be let go before it moves the focus. */
  let leaning = false;

  /** Returns nothing while a screen is loading. */
  function frame(reading: Reading, frameMs: number): Situation | undefined {
    const screen = topScreen();
    menus.keepKeys(reading.held);
    leaning = tiltOf(reading.left) > 0 && (leaning || (screen === undefined && !amongControls));
    const listener = chordListener.peek();
    const fresh = reading.presses.find(({ button, repeat, byStick }) => button !== SHIFT && !repeat && !byStick);
    const presses = listener ? [] : reading.presses.filter(({ byStick }) => !(byStick && leaning));
    if (listener && fresh) listener(fresh.button === 'Menu' ? null : chordOf(fresh.button, reading.held.has(SHIFT)));
    if (screen === undefined) return playRanch({ ...reading, presses }, frameMs);
    hand.reins.lean(STILL);
    if (!screen) return undefined;
    menus.playScreen(screen, { ...reading, presses }, frameMs);
    return topScreen() === screen ? menus.survey(screen, 'screen') : undefined;
  }

  /** Lets go of everything, when the pad is put down or lost. */
  function release(): void {
    menus.keepKeys(new Set());
    menus.stopAdjusting();
    hand.reins.lean(STILL);
  }

  return { frame, release };
}
