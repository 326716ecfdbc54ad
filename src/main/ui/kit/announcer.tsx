import { signal } from '@preact/signals';

const PAUSE_MS = 3000;
const MOST_AT_ONCE = 3;

const spoken = signal('');
let waiting: string[] = [];
let resting = false;

function speak(): void {
  resting = waiting.length > 0;
  if (!resting) return;
  spoken.value = waiting.join(' ');
  waiting = [];
  setTimeout(speak, PAUSE_MS);
}

/** Tells a screen reader, politely. News that comes too fast is joined, and the oldest is dropped. */
export function announce(text: string): void {
  waiting = [...waiting.filter((other) => other !== text), text].slice(-MOST_AT_ONCE);
  if (!resting) speak();
}

export function Announcer() {
  return (
    <p class="unseen" role="status">
      {spoken}
    </p>
  );
}
