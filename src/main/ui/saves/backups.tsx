import { useState } from 'preact/hooks';
import type { IconName } from '../../../content/icons.ts';
import { backupsOf } from '../../storage/backups.ts';
import { examine } from '../../storage/changes.ts';
import type { BackupReason } from '../../storage/ladder.ts';
import { sitting } from '../../storage/seat.ts';
import { chosenSlot, isSlot } from '../../storage/shelf.ts';
import { Button, Dialog, Icon } from '../kit/index.ts';
import type { ScreenProps } from '../screens.ts';
import { type Candidate, Comparison, candidateOf } from './comparison.tsx';
import { download } from './files.ts';
import { inBrief, Problem, useLoaded, useTasks, when } from './parts.tsx';

const REASONS: Record<BackupReason, [name: string, icon: IconName]> = {
  timed: ['Autosave', 'ui-save'],
  import: ['Before an import or a restore', 'ui-scroll'],
  reset: ['Before a reset', 'ui-restock'],
  prestige: ['Before a new life', 'ui-crown'],
  migration: ['Before an update', 'ui-up'],
  damaged: ['Damaged save', 'ui-info'],
};

async function examinedBackups() {
  const place = sitting.peek()?.place;
  const backups = await backupsOf(isSlot(place) ? place : chosenSlot());
  return Promise.all(backups.map(async (backup) => ({ ...backup, read: await examine(backup.text) })));
}

export function Backups({ close }: ScreenProps) {
  const backups = useLoaded(examinedBackups);
  const [candidate, setCandidate] = useState<Candidate | null>(null);
  const { run, problem } = useTasks();
  return (
    <>
      <Dialog title="Backups" icon="ui-restock" onClose={close}>
        <p class="quiet">
          Each slot keeps its own: from the last minutes, hours and days, and from before each big step.
        </p>
        <Problem
          text={backups === null ? 'Backups cannot be kept: this browser’s storage is switched off.' : problem}
        />
        {backups?.length === 0 && <p>This slot has none yet.</p>}
        <ul class="entries records">
          {backups?.map(({ reason, madeAt, text, read }) => (
            <li key={`${reason} ${madeAt}`}>
              <Icon name={REASONS[reason][1]} />
              <div>
                <b>
                  {REASONS[reason][0]} <small>{when(madeAt)}</small>
                </b>
                <p>{read.ok ? inBrief(read.summary) : read.reason}</p>
              </div>
              <Button onClick={() => download('save', read.ok ? read.summary.wave : null, text)}>Download</Button>
              {read.ok && (
                <Button tone="green" onClick={() => run(async () => setCandidate(await candidateOf(text)))}>
                  Restore
                </Button>
              )}
            </li>
          ))}
        </ul>
      </Dialog>
      {candidate && <Comparison candidate={candidate} source="Backup" close={() => setCandidate(null)} />}
    </>
  );
}
