import { useState } from 'preact/hooks';
import { cellarNoises } from '../../../cellar-noises.ts';
import { readLocal, writeLocal } from '../../../local-storage.ts';
import { session } from '../../../storage/index.ts';
import { Button, Dialog } from '../../kit/index.ts';
import { game } from '../../link.ts';
import { Problem, useTasks } from '../../saves/parts.tsx';
import { isCodeWord } from '../code-word.ts';
import { SANDBOX_NAME } from '../in-sandbox.ts';
import { leaveCellar, type PlaceProps } from '../place.ts';
import './terminal.css';

/** Knowing the word is the player's, not one ranch's. */
const KNOWN_KEY = 'terminal';
const MOST_LETTERS = 40;
const BANNER = ['JELLYWORKS RANCH SIMULATOR', '64 kilobubbles free. Dust detected.'];
const WELCOME = [
  'WELCOME, KEEPER.',
  'I can copy your army to any map, and send it any enemy or any wave. Slimes, breeds and buildings are free.',
  'Nothing in there is saved or ranked. Your ranch waits as it is.',
];
const REBUFFS = [
  'NO.',
  'STILL NO. THE LAST KEEPER HID A NOTE IN THE WALL.',
  'TRY THE LOOSE BRICK. OR KEEP THE RAT TALKING.',
];

async function simulate(): Promise<void> {
  const origin = { type: 'sandbox', text: await session.currentSave() } as const;
  await session.openSideRun({ origin, name: SANDBOX_NAME });
  leaveCellar();
  await game.pause(false);
}

export function Terminal({ close }: PlaceProps) {
  const [known, setKnown] = useState(() => Boolean(readLocal(KNOWN_KEY)));
  const [typed, setTyped] = useState('');
  const [tries, setTries] = useState<string[]>([]);
  const { run, problem } = useTasks();

  function submit(event: Event) {
    event.preventDefault();
    if (known) return void run(simulate);
    const right = isCodeWord(typed);
    cellarNoises.call(right ? 'logIn' : 'wrongAnswer');
    if (right) writeLocal(KNOWN_KEY, 'open');
    setKnown(right);
    setTries([...tries, typed]);
    setTyped('');
    // The field is about to go.
    if (right) (event.currentTarget as HTMLFormElement).querySelector('button')?.focus();
  }

  const rebuff = tries.length > 0 ? [`> ${tries.at(-1)}`, REBUFFS[Math.min(tries.length, REBUFFS.length) - 1]] : [];
  return (
    <Dialog title="The terminal" class="cellar cellar-terminal" onClose={close}>
      <form class="phosphor" onSubmit={submit}>
        <div role="status">
          {[...BANNER, ...(known ? WELCOME : [...rebuff, 'CODE WORD?'])].map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <div class="phosphor-prompt">
          {!known && (
            <input
              type="text"
              aria-label="Code word"
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              maxLength={MOST_LETTERS}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          )}
          <Button type="submit" tone="green">
            {known ? 'Run the sandbox' : 'Enter'}
          </Button>
        </div>
      </form>
      <Problem text={problem} />
    </Dialog>
  );
}
