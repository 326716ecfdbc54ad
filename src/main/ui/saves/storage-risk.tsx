import { useEffect, useState } from 'preact/hooks';
import { slotsAreSynced } from '../../hosted.ts';
import { readLocal, writeLocal } from '../../local-storage.ts';
import { session } from '../../storage/index.ts';
import { findStorageRisk, type StorageRisk } from '../../storage/persistence.ts';
import { Button, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import { openScreen } from '../screens.ts';
import { useLoaded } from './parts.tsx';

const REMINDED_KEY = 'reminded';
const REMINDER_MS = 7 * 24 * 60 * 60 * 1000;
/** Before this a ranch is soon made again, and the lessons have the screen. */
const WAVES_WORTH_A_REMINDER = 3;

const RISKS: Record<StorageRisk, string> = {
  none: 'This browser has agreed to keep your saves until you clear its data.',
  diskFull: 'This browser may erase your saves if it runs short of room. An export is safe from that.',
  weekAway: 'This browser may erase your saves if you stay away for a week. An export is safe from that.',
  framed: 'Inside another site’s page, your saves may be erased when the browser closes. An export is safe from that.',
};

export function StorageRiskNote() {
  const risk = useLoaded(() => findStorageRisk(false));
  return risk ? <p class="quiet">{RISKS[risk]}</p> : null;
}

const wasRemindedLately = () => Math.abs(Date.now() - Number(readLocal(REMINDED_KEY) ?? 0)) < REMINDER_MS;

/** Asks the browser to keep a ranch once it is being played. Where that is in doubt, offers an export at a break. */
export function ExportReminder() {
  const playing = session.atPlay.value && session.openedSlot.value !== null;
  const due = useView(
    (view) => view.wave.phase === 'break' && view.statistics.lifetime.bestWave >= WAVES_WORTH_A_REMINDER,
  );
  const [risk, setRisk] = useState<StorageRisk | 'asking'>();
  const [answered, setAnswered] = useState(wasRemindedLately);

  useEffect(() => {
    if (!playing || risk) return;
    setRisk('asking');
    // Firefox's question may never be answered, and meanwhile nothing is promised.
    void findStorageRisk(false)
      .then(setRisk)
      .then(() => findStorageRisk(true))
      .then(setRisk);
  }, [playing]);

  if (!playing || !due || answered || slotsAreSynced.value || (risk !== 'weekAway' && risk !== 'framed')) return null;

  function answer(exporting: boolean): void {
    writeLocal(REMINDED_KEY, `${Date.now()}`);
    setAnswered(true);
    if (exporting) openScreen('exportSave');
  }

  return (
    <div class="notice export-reminder">
      <Icon name="ui-save" />
      <p role="status">{RISKS[risk]}</p>
      <Button tone="green" onClick={() => answer(true)}>
        Export
      </Button>
      <Button icon="ui-close" aria-label="Not now" onClick={() => answer(false)} />
    </div>
  );
}
