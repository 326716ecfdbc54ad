import type { Page } from '@playwright/test';
import { sum } from '../../../src/main/bench/figures.ts';
import { type Finding, type Outcome, shown } from '../harness/findings.ts';
import { inBrowser, inPage, openGame, type Rig } from '../harness/rig.ts';
import { armyOfUnits, battleOf, tickMs } from './ticks.ts';

const UNITS = [1000, 10_000];
/** The smallest thing on the heap, a boxed number, takes 12 bytes: under 1, not one unit in ten makes even that. */
const MOST_BYTES_A_UNIT = 1;
const TURNS = 30;

interface Allocated {
  selfSize: number;
  children: Allocated[];
}
const totalOf = ({ selfSize, children }: Allocated): number => selfSize + sum(children.map(totalOf));

/** The bytes allocated while `work` runs, whether they live or not. */
async function allocatedBy(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 512,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  return totalOf((await session.send('HeapProfiler.stopSampling')).profile.head);
}

async function bytesATick(page: Page, rig: Rig, units: number): Promise<number> {
  await page.goto(`${rig.url}ticker.html`);
  await tickMs(page, battleOf(units), 2_000_000 / units);
  return (await allocatedBy(page, () => page.evaluate((count) => window.tick(count), TURNS))) / TURNS;
}

/** Each frame brings a new tick and a report, as the game is stepped: the same work at any frame rate. */
async function bytesAFrame(page: Page, rig: Rig, units: number): Promise<number> {
  // The live graph runs by the clock, so it would be charged to whichever army is slower to draw.
  await page.addInitScript(() => Object.assign(window, { setInterval: () => 0 }));
  await openGame(page, rig, { scene: 'bench', ...armyOfUnits(units), quality: 'low' });
  const play = () =>
    page.evaluate(async (frames) => {
      await window.ranch.pause(true);
      for (let frame = 0; frame < frames; frame++) await window.ranch.step(1);
    }, TURNS);
  await play();
  return (await allocatedBy(page, play)) / TURNS;
}

function findingOf(what: string, [few, many]: number[]): Finding {
  const perUnit = (many - few) / (UNITS[1] - UNITS[0]);
  return {
    measure: `Allocation for each unit, ${what}`,
    target: `none (< ${MOST_BYTES_A_UNIT} byte)`,
    result: `${Math.max(0, perUnit).toFixed(2)} bytes: ${shown(few / 1000)} kB in all at 1,000 units, ${shown(many / 1000)} at 10,000`,
    met: perUnit < MOST_BYTES_A_UNIT,
  };
}

export async function allocation(rig: Rig): Promise<Outcome> {
  const [tick, frame]: number[][] = [[], []];
  await inBrowser({}, async (browser) => {
    for (const units of UNITS) {
      tick.push(await inPage(browser, (page) => bytesATick(page, rig, units)));
      frame.push(await inPage(browser, (page) => bytesAFrame(page, rig, units)));
    }
  });
  return {
    findings: [findingOf('a tick', tick), findingOf('a frame on the main thread', frame)],
    figures: { units: UNITS, tick, frame },
  };
}
