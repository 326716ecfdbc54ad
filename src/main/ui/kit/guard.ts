import { follows, mayClick, mayRepeat, type Pressed, type Touchdown } from './second-press.ts';

const FIELDS = 'input, select, textarea, label';
const CONTROLS = `button, a, summary, ${FIELDS}`;
const TAKES_SPACES = 'input[type="text"], textarea';

/** Attributes for a control that is meant to be pressed again, for as long as its `terms` stay the same. */
export const repeats = (terms: unknown = true) => ({ 'data-repeats': JSON.stringify(terms) });

export function pressOn(target: EventTarget | null): Pressed {
  const control = target instanceof Element ? (target.closest('label') ?? target.closest(CONTROLS)) : null;
  // A form's fields have their own uses for a double click.
  return { control, terms: control?.matches(FIELDS) ? '' : (control?.getAttribute('data-repeats') ?? null) };
}

const pressedBy = ({ target }: Event): Pressed => pressOn(target);

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardClicks(): void {
  let first: Pressed = { control: null, terms: null };
  let last: Touchdown | null = null;
  let count = 0;

  function onPointerDown(event: PointerEvent): void {
    const down = { x: event.clientX, y: event.clientY, timeMs: event.timeStamp, finger: event.pointerType === 'touch' };
    const now = pressedBy(event);
    count = last && follows(last, down) ? count + 1 : 1;
    last = down;
    if (count === 1) first = now;
    // The control has gone, and the field that lay under it would take this for an order.
    else if (first.control && !now.control) event.stopImmediatePropagation();
  }

  function onClick(event: MouseEvent): void {
    const now = pressedBy(event);
    // The system counts a mouse's clicks, at the player's own speed; iOS counts no taps. A key's click has no count.
    const nth = event.detail > 0 && last?.finger ? count : event.detail;
    if (nth === 1) first = now;
    if (now.control && !mayClick(first, now, nth)) drop(event);
  }

  addEventListener('pointerdown', onPointerDown, true);
  // Sliders and dropdowns answer before the click.
  addEventListener('mousedown', onClick, true);
  addEventListener('click', onClick, true);
}

function guardKeys(): void {
  let first: Pressed = { control: null, terms: null };

  function onKeyDown(event: KeyboardEvent): void {
    const now = pressedBy(event);
    if (!event.repeat) first = now;
    else if (event.key === 'Escape') drop(event);
    else if (now.control instanceof Element && (event.key === 'Enter' || event.key === ' ')) {
      const typing = (event.target as Element).matches(event.key === ' ' ? TAKES_SPACES : 'textarea');
      if (!typing && (now.control.matches(FIELDS) || !mayRepeat(first, now))) drop(event);
    }
  }

  addEventListener('keydown', onKeyDown, true);
}

/** Makes a double click or a held key one press, on every control of the page. It must listen before anything else. */
export function guardPresses(): void {
  guardClicks();
  guardKeys();
}
