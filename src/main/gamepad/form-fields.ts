import { padDialog, type TextField } from './state.ts';

/** A slider or a number. Once pressed it takes the directions, which would otherwise move the focus. */
export const isAdjustable = (control: Element): control is HTMLInputElement =>
  control.matches('input:is([type="range"], [type="number"])');

const takesText = (control: Element): control is TextField =>
  control.matches(
    ':is(textarea, input:is(:not([type]), [type="text"], [type="email"], [type="password"])):not([readonly])',
  );

/** Tells the page of a new value, as the browser does when the player has set one. */
export function reportChange(field: Element): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

export function adjust(field: HTMLInputElement, steps: number): void {
  const before = field.value;
  field.stepUp(steps);
  if (field.value !== before) reportChange(field);
}

export function verbFor(control: Element): string {
  if (takesText(control)) return 'Type';
  return isAdjustable(control) || control.matches('select, [type="checkbox"]') ? 'Change' : 'Choose';
}

/** A pad can work neither the browser's list of options nor its keyboard, so it has its own. */
export function operate(control: HTMLElement): void {
  if (control instanceof HTMLSelectElement) padDialog.value = { type: 'options', select: control };
  else if (takesText(control)) padDialog.value = { type: 'letters', field: control };
  else control.click();
}
