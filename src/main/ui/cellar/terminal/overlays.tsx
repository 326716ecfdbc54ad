import { useState } from 'preact/hooks';
import { idsOf } from '../../../../content/catalogue.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import type { View } from '../../../../protocol/view.ts';
import { session } from '../../../storage/index.ts';
import { Bars } from '../../field/bars.tsx';
import { BossBar, BossWarning } from '../../field/boss-bar.tsx';
import { counted } from '../../format.ts';
import { Button } from '../../kit/index.ts';
import { useView } from '../../link.ts';
import { Problem, useTasks } from '../../saves/parts.tsx';
import { ArmyPage, FoesPage, WavePage } from './pages.tsx';
import './terminal.css';

const PAGES = { Foes: FoesPage, Army: ArmyPage, Wave: WavePage };

function readoutOf({ wave: { phase, summary, number } }: View): string {
  if (phase !== 'break') return 'Running…';
  if (!summary) return `Ready, at the strength of wave ${number}.`;
  const { seconds, kills, slimesLost, heartsLost } = summary;
  const outcome =
    heartsLost < HOUSE.hearts ? `Won in ${seconds.toFixed(1)} s` : `The house fell in ${seconds.toFixed(1)} s`;
  return `${outcome}: ${kills} beaten; ${counted(slimesLost, 'slime')} and ${counted(heartsLost, 'heart')} lost.`;
}

/** Pressing the open page's button folds it away. */
function Console() {
  const [open, setOpen] = useState<keyof typeof PAGES | null>('Foes');
  const readout = useView(readoutOf);
  const { run, problem } = useTasks();
  const Page = open && PAGES[open];
  return (
    <section class="phosphor sandbox-console" aria-label="Terminal">
      <div>
        {idsOf(PAGES).map((page) => (
          <Button key={page} aria-pressed={page === open} onClick={() => setOpen(page === open ? null : page)}>
            {page}
          </Button>
        ))}
        <Button
          icon="ui-house"
          aria-label="Log off"
          tip="Back to the ranch"
          onClick={() => run(() => session.openSlot(session.chosenSlot()))}
        />
      </div>
      {Page && <Page />}
      <p role="status">{readout}</p>
      <Problem text={problem} />
    </section>
  );
}

/** In place of the ranch's overlays: no contract, countdown or news. */
export function SandboxOverlays() {
  return (
    <Bars
      messages={
        <>
          <BossWarning />
          <BossBar />
        </>
      }
    >
      <Console />
    </Bars>
  );
}
