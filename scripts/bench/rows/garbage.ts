import type { Page } from '@playwright/test';
import { ticks } from '../../../src/content/time.ts';
import { median } from '../../../src/main/bench/figures.ts';
import { SPEEDS } from '../../../src/protocol/engine.ts';
import { showProgress } from '../../pacing/terminal.ts';
import { type Finding, type Outcome, shown } from '../harness/findings.ts';
import { inBrowser, inPage, openGame, type Rig } from '../harness/rig.ts';

const MOST_PAUSE_MS = 8;
const SPEED = Math.max(...SPEEDS);
/** Start-up's garbage, the music's samples above all, is not the late game's. */
const LEAD_IN_MS = 8000;
/** Whole collections, and the slices of marking that come between them. */
const PAUSE = /^(MinorGC|MajorGC|V8\.GCIncrementalMarking\w*)$/;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the clock, and on the processor. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** Lets the game run by itself, and fights the wave again whenever it is lost. */
async function playFor(page: Page, minutes: number): Promise<void> {
  const look = () =>
    page.evaluate(async () => {
      const { tick, wave } = await window.ranch.view();
      if (wave.phase === 'defeat') await window.ranch.send({ type: 'retry' });
      return tick;
    });
  let [tick, played, stalls] = [await look(), 0, 0];
  while (played < ticks(minutes * 60)) {
    showProgress(`Garbage: minute ${Math.floor(played / ticks(60)) + 1} of ${minutes}`);
    await page.waitForTimeout(1000);
    const before = tick;
    tick = await look();
    played += Math.max(0, tick - before);
    stalls = tick === before ? stalls + 1 : 0;
    if (stalls > 10) throw new Error('The late game stopped while it was being measured.');
  }
}

function pausesOn(thread: string, events: TraceEvent[]) {
  const named = events.filter(({ name, args }) => name === 'thread_name' && args?.name === thread);
  return events
    .filter(({ name, pid, tid }) => PAUSE.test(name) && named.some((it) => it.pid === pid && it.tid === tid))
    .map(({ name, dur = 0, tdur = 0 }) => ({ name, ms: dur / 1000, processorMs: tdur / 1000 }))
    .sort((a, b) => b.ms - a.ms);
}

function findingOf(thread: string, minutes: number, pauses: ReturnType<typeof pausesOn>): Finding {
  if (pauses.length === 0) throw new Error(`The trace shows no collection on the ${thread}.`);
  const [{ ms, processorMs }] = pauses;
  const over = pauses.filter((pause) => pause.ms > MOST_PAUSE_MS).length;
  const usual = shown(median(pauses.map((pause) => pause.ms)));
  return {
    measure: `Longest pause for garbage in ${minutes} minutes of late game, ${thread}`,
    target: `≤ ${MOST_PAUSE_MS} ms`,
    result: `${shown(ms)} ms, ${shown(processorMs)} of them running; median ${usual}, and ${over} of ${pauses.length} over`,
    met: over === 0,
  };
}

/** The late game as it is played, on Auto with its panels and sound, at the game's top speed. */
export async function garbage(rig: Rig): Promise<Outcome> {
  const trace = await inBrowser({}, (browser) =>
    inPage(browser, async (page) => {
      await openGame(page, rig, { scenario: 'late-game' });
      await page.getByText(`${SPEED}×`, { exact: true }).click();
      await page.waitForTimeout(LEAD_IN_MS);
      await browser.startTracing(page, { categories: ['v8'] });
      await playFor(page, rig.minutes);
      return browser.stopTracing();
    }),
  );
  const { traceEvents } = JSON.parse(trace.toString());
  const [main, worker] = ['CrRendererMain', 'DedicatedWorker thread'].map((thread) => pausesOn(thread, traceEvents));
  return {
    findings: [findingOf('main thread', rig.minutes, main), findingOf('workers', rig.minutes, worker)],
    figures: { main: main.slice(0, 20), workers: worker.slice(0, 20) },
  };
}
