import { useState } from 'preact/hooks';
import { eraseSlot, hardReset, renameSlot } from '../../storage/changes.ts';
import { enterSlot } from '../../storage/places.ts';
import { SLOTS } from '../../storage/shelf.ts';
import { Button, Dialog } from '../kit/index.ts';
import { openScreen, type ScreenProps } from '../screens.ts';
import { Problem, useLoaded, useTasks } from './parts.tsx';
import { SlotCard, type SlotState, stateOf } from './slot-card.tsx';

interface Question {
  title: string;
  text: string;
  answer: string;
  act(): Promise<void>;
}

const HARD_RESET: Question = {
  title: 'Erase everything?',
  text: 'All three ranches go, with their genes and records, and so do your side runs and replays. Your settings stay, and each ranch goes into its slot’s backups first.',
  answer: 'Erase everything',
  act: hardReset,
};

const erasing = ({ slot, name }: SlotState): Question => ({
  title: 'Erase this ranch?',
  text: `“${name}” goes, with its genes and records. It goes into the slot’s backups first.`,
  answer: 'Erase it',
  act: () => eraseSlot(slot),
});

export function Saves({ close }: ScreenProps) {
  const { run, problem, done } = useTasks();
  const slots = useLoaded(() => Promise.all(SLOTS.map(stateOf)), done);
  const [question, setQuestion] = useState<Question | null>(null);
  const dismiss = () => setQuestion(null);

  const actions = (
    <>
      <span class="lead">
        <Button tone="red" onClick={() => setQuestion(HARD_RESET)}>
          Hard reset
        </Button>
      </span>
      <Button icon="ui-restock" onClick={() => openScreen('backups')}>
        Backups
      </Button>
      <Button icon="ui-scroll" onClick={() => openScreen('importSave')}>
        Import
      </Button>
      <Button icon="ui-up" onClick={() => openScreen('exportSave')}>
        Export
      </Button>
    </>
  );
  const answers = question && (
    <>
      <Button onClick={dismiss}>Cancel</Button>
      <Button tone="red" onClick={() => run(() => question.act().finally(dismiss))}>
        {question.answer}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title="Saves" icon="ui-save" onClose={close} actions={actions}>
        <Problem text={problem} />
        <ul class="slot-cards">
          {slots?.map((state) => (
            <SlotCard
              key={state.slot}
              state={state}
              onPlay={() => run(() => enterSlot(state.slot))}
              onRename={(name) => run(() => renameSlot(state.slot, name))}
              onErase={() => setQuestion(erasing(state))}
            />
          ))}
        </ul>
      </Dialog>
      {question && (
        <Dialog title={question.title} size="small" class="grim" onClose={dismiss} actions={answers}>
          <p>{question.text}</p>
        </Dialog>
      )}
    </>
  );
}
