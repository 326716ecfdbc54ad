import { showTitle } from '../../storage/index.ts';
import { saveNow } from '../../storage/keeper.ts';
import { sitting } from '../../storage/seat.ts';
import { isSlot } from '../../storage/shelf.ts';
import { goHome } from '../../storage/side-runs.ts';
import { Button } from '../kit/index.ts';
import { game } from '../link.ts';
import { Problem, useTasks } from './parts.tsx';

async function saveAndQuit(): Promise<void> {
  if (!(await saveNow())) throw new Error('The game could not be saved. Export it under Saves to keep it.');
  await showTitle();
  await game.pause(false);
}

/** The foot of the menu: the ways out, and how much would be lost by just closing the page. */
export function Quit() {
  const { run, problem } = useTasks();
  const { place = null, savedAt = null } = sitting.value ?? {};
  const lastSave =
    savedAt === null ? 'Not saved yet.' : `Last saved at ${new Date(savedAt).toLocaleTimeString('en-GB')}.`;
  return (
    <div class="quit">
      {isSlot(place) ? (
        <Button icon="ui-check" onClick={() => run(saveAndQuit)}>
          Save & Quit
        </Button>
      ) : (
        <Button icon="ui-house" onClick={() => run(goHome)}>
          Back to the ranch
        </Button>
      )}
      <p class="quiet">{place ? lastSave : 'This game is not saved.'}</p>
      <Problem text={problem} />
    </div>
  );
}
