import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What a control asks before it does something that cannot be undone. */
export interface Question {
  title: string;
  /** What would be lost. */
  text: ComponentChildren;
  /** Anything to be settled before going ahead. */
  choices?: ComponentChildren;
  /** The words on the button that goes ahead. */
  answer: ComponentChildren;
}

export const asked = signal<{ asker: object; question: Question; proceed(): void } | null>(null);

export function dismissQuestion(): void {
  asked.value = null;
}

/**
 * A handler that runs `act` once the player has agreed, or at once if there is no question. An open question follows
 * its control: it shows the latest figures, and goes if the control does.
 */
export function useQuestion<Press>(question: Question | false | undefined, act: (press: Press) => void) {
  const asker = useRef({ act }).current;
  asker.act = act;
  const isOpen = () => asked.peek()?.asker === asker;
  useLayoutEffect(() => {
    const open = asked.peek();
    if (open?.asker === asker) asked.value = question ? { ...open, question } : null;
  });
  useLayoutEffect(() => () => void (isOpen() && dismissQuestion()), []);
  return (press: Press): void => {
    if (question) asked.value = { asker, question, proceed: () => asker.act(press) };
    else act(press);
  };
}
