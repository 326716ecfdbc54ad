import { useState } from 'preact/hooks';
import { Button, Dialog, repeats } from '../ui/kit/index.ts';
import { padKeys } from '../ui/kit/pad-keys.ts';
import { reportChange } from './form-fields.ts';
import type { TextField } from './state.ts';

const CHARACTERS = "1234567890qwertyuiopasdfghjkl'zxcvbnm,.-@_!?#$&*+/";
const KEYS = padKeys({
  X: ['Backspace', 'Rub out'],
  Y: ['Space', 'Space'],
  L3: ['CapsLock', 'Capitals'],
  Menu: ['End', 'Done'],
});

/** A keyboard on the screen, for a name, a riddle's answer or a code word. */
export function Letters({ field, close }: { field: TextField; close(): void }) {
  const [text, setText] = useState(field.value);
  const [capitals, setCapitals] = useState(false);
  const type = (more: string) =>
    setText((was) => (was + more).slice(0, field.maxLength < 0 ? undefined : field.maxLength));
  const rubOut = () => setText((was) => was.slice(0, -1));
  const shift = () => setCapitals(!capitals);

  function done(): void {
    field.value = text;
    reportChange(field);
    close();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const act = { Backspace: rubOut, Space: () => type(' '), CapsLock: shift, End: done }[event.code];
    if (act) event.preventDefault();
    act?.();
  }

  const title = field.getAttribute('aria-label') ?? field.labels?.[0]?.textContent ?? 'Type';
  return (
    <Dialog title={title} size="small" onClose={close}>
      <output class="pad-typed">{field.type === 'password' ? '•'.repeat(text.length) : text}</output>
      <fieldset class="pad-letters" aria-label="Letters" {...KEYS} onKeyDown={onKeyDown}>
        {[...(capitals ? CHARACTERS.toUpperCase() : CHARACTERS)].map((character, index) => (
          <Button
            key={index}
            data-lead={/g/i.test(character) || undefined}
            {...repeats()}
            onClick={() => type(character)}
          >
            {character}
          </Button>
        ))}
        <Button class="wide" aria-pressed={capitals} onClick={shift}>
          ABC
        </Button>
        <Button class="wider" {...repeats()} onClick={() => type(' ')}>
          Space
        </Button>
        <Button class="wider" {...repeats()} onClick={rubOut}>
          Rub out
        </Button>
        <Button class="wide" tone="gold" onClick={done}>
          Done
        </Button>
      </fieldset>
    </Dialog>
  );
}
