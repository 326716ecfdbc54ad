import { screenIsOpen } from '../ui/screens.ts';
import { type Box, nearestTo, neighbourOf } from './neighbours.ts';
import { WAYS, type Way } from './reading.ts';

const CONTROLS = 'button, a[href], summary, input, select, textarea, [tabindex="0"], [data-pad-keys][tabindex]';
const PASSED_OVER =
  ':disabled, [inert] *, .dialog-body, .field-input, [tabindex="-1"]:not([data-pad-keys], [data-spot])';
/** The screens that are no dialogs. */
const BARE_SCREENS = '.trial, .replay-bar';
/** Where the focus begins, best first. */
const STARTS = [
  '[data-lead], [role="application"]',
  '.button.gold, .ripe',
  'input[type="radio"]:checked',
  '.dialog-body *:not([role="tab"])',
  '.dialog-actions *',
  '*',
];
/** The share of its height or width by which one press scrolls a part. */
const SCROLL_STEP = 0.4;

/** The dialog or screen that has the player's attention: null while one is loading, undefined if none is open. */
export function topScreen(): HTMLElement | null | undefined {
  const dialog =
    document.querySelector<HTMLElement>('.pad-layer dialog[open]') ??
    [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1);
  return dialog ?? (screenIsOpen.peek() ? document.querySelector<HTMLElement>(BARE_SCREENS) : undefined);
}

/** A radio button or a switch may be hidden in its label, which is what the player sees. */
const faceOf = (control: Element): Element => control.closest('label') ?? control;
export const boxOf = (control: Element): Box => faceOf(control).getBoundingClientRect();

export function isControl(element: Element | null): element is HTMLElement {
  if (!element?.matches(CONTROLS) || element.matches(PASSED_OVER) || element.getClientRects().length === 0)
    return false;
  return element.checkVisibility?.({ visibilityProperty: true }) ?? true;
}

export const controlsIn = (scope: Element): HTMLElement[] => [...scope.querySelectorAll(CONTROLS)].filter(isControl);

export function focusOn(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  if (control) faceOf(control).scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
}

export function firstIn(scope: Element): HTMLElement | undefined {
  const controls = controlsIn(scope);
  return STARTS.flatMap((start) => controls.filter((control) => control.matches(start)))[0];
}

export const nearestIn = (scope: Element, place: Box) => nearestTo(place, controlsIn(scope), boxOf);

function scrolls(part: Element, way: Way): boolean {
  const across = WAYS[way].y === 0;
  const spare = across ? part.scrollWidth - part.clientWidth : part.scrollHeight - part.clientHeight;
  return spare > 1 && /auto|scroll/.test(getComputedStyle(part)[across ? 'overflowX' : 'overflowY']);
}

function scrollerOf(control: Element, way: Way): Element | undefined {
  for (let part = control.parentElement; part; part = part.parentElement) {
    if (scrolls(part, way)) return part;
    if (part.matches('dialog')) break;
  }
  return undefined;
}

/** What scrolls that way round the focus, or else anywhere in the scope, as a body of plain text does. */
export const scrollerFor = (scope: Element, way: Way): Element | undefined =>
  scrollerOf(document.activeElement ?? scope, way) ??
  (scope.matches('dialog')
    ? [...scope.querySelectorAll('div, section')].find((part) => scrolls(part, way))
    : undefined);

/** Says whether it had any farther to go. */
function scrollOn(part: Element, way: Way): boolean {
  const before = part.scrollLeft + part.scrollTop;
  const [left, top] = [WAYS[way].x * part.clientWidth * SCROLL_STEP, WAYS[way].y * part.clientHeight * SCROLL_STEP];
  part.scrollBy({ left, top, behavior: 'instant' });
  return Math.abs(part.scrollLeft + part.scrollTop - before) > 1;
}

/** Whether a control is scrolled out of its part by more than `slack` of that part's size. */
function isBeyond(control: Element, way: Way, slack: number): boolean {
  const part = scrollerOf(control, way)?.getBoundingClientRect();
  if (!part) return false;
  const { left, top, right, bottom } = boxOf(control);
  return WAYS[way].y === 0
    ? Math.max(left - part.right, part.left - right) >= part.width * slack
    : Math.max(top - part.bottom, part.top - bottom) >= part.height * slack;
}

/** Goes through a part that scrolls to its end, text and all, before it leaves for what is round it. */
export function moveFocus(scope: Element, from: HTMLElement, way: Way): void {
  const others = controlsIn(scope).filter((control) => control !== from);
  const next = (among: HTMLElement[]) => neighbourOf(boxOf(from), way, among, boxOf);
  const part = scrollerOf(from, way);
  const within = part && next(others.filter((control) => part.contains(control)));
  if (within && !isBeyond(within, way, SCROLL_STEP)) focusOn(within);
  else if (!part || !scrollOn(part, way)) {
    const inSight = others.filter((control) => !isBeyond(control, 'Down', 0) && !isBeyond(control, 'Right', 0));
    const found = within ?? next(inSight);
    const text = found ? undefined : scrollerFor(scope, way);
    if (!text || !scrollOn(text, way)) focusOn(found ?? next(others));
  }
}
