import { narration } from './narration.ts';

const NARRATION_MS = 2000;

/** Makes the stage's host a control that takes focus, with a line that says what a key has done. */
export function dressField(host: HTMLElement): void {
  host.classList.add('field-input');
  host.tabIndex = 0;
  host.setAttribute('role', 'application');
  host.setAttribute('aria-label', 'The field. The arrow keys move a cursor, and Enter taps. Help lists every key.');

  const line = document.createElement('div');
  line.className = 'field-narration';
  line.setAttribute('aria-live', 'polite');
  host.append(line);

  let timer: ReturnType<typeof setTimeout> | undefined;
  narration.subscribe((said) => {
    if (!said) return;
    line.replaceChildren(Object.assign(document.createElement('span'), { textContent: said.text }));
    clearTimeout(timer);
    timer = setTimeout(() => line.replaceChildren(), NARRATION_MS);
  });
}
