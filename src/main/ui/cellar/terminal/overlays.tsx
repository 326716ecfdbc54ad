import { useState } from 'preact/hooks';
import { idsOf } from '../../../../content/catalogue.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import type { View } from '../../../../protocol/view.ts';
import { session } from '../../../storage/index.ts';
import { Bars } from '../../field/bars.tsx';
import { BossBar, BossWarning } from '../../field/boss-bar.tsx';
import { Order } from '../../field/order.tsx';
import { counted } from '../../format.ts';
import { Button, classes } from '../../kit/index.ts';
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

type PageName = keyof typeof PAGES;

function Readout() {
  const left = useView(({ wave }) => (wave.phase === 'break' ? 0 : wave.remaining));
  return (
    <div class="phosphor sandbox-readout">
      <p role="status">
        {useView(readoutOf)}
        {/* It changes too often to be read aloud. */}
        {left > 0 && <span aria-hidden="true"> {left} to beat.</span>}
      </p>
    </div>
  );
}

/** Pressing the open page's button folds it away. On a small screen it has the dock's place, and gives it back. */
function Console({ open, setOpen }: { open: PageName | null; setOpen(page: PageName | null): void }) {
  const { run, problem } = useTasks();
  const Page = open && PAGES[open];
  return (
    <section class={classes('phosphor sandbox-console', !open && 'shut')} aria-label="Terminal">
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
        <Button class="to-orders" icon="ui-flag" aria-label="To the orders" onClick={() => setOpen(null)} />
      </div>
      {Page && <Page />}
      <Problem text={problem} />
    </section>
  );
}

/** In place of the ranch's overlays: no contract, countdown or news. */
export function SandboxOverlays() {
  const [open, setOpen] = useState<PageName | null>('Foes');
  return (
    <Bars
      messages={
        <>
          <BossWarning />
          <BossBar />
          <Readout />
        </>
      }
      orders={
        <Order
          class="to-console"
          icon="ui-gear"
          name="Terminal"
          text="Summon foes and slimes, or set the wave."
          onClick={() => setOpen('Foes')}
        />
      }
    >
      <Console open={open} setOpen={setOpen} />
    </Bars>
  );
}
