import { getHeapStatistics } from 'node:v8';
import type { Page } from '@playwright/test';
import { armyOf } from '../../../src/main/bench/army.ts';
import { median, sum } from '../../../src/main/bench/figures.ts';
import { battleOf, tickerOf } from '../battle.ts';
import { type Finding, type Outcome, shown } from '../findings.ts';
import { inBrowser, inPage, openGame, type Rig } from '../rig.ts';

const UNITS = [1000, 10_000];
/** The smallest thing on the heap, a boxed number, takes 12 bytes: under 1, not one unit in ten makes even that. */
const MOST_BYTES_A_UNIT = 1;
const FRAMES = 40;

/** The heap's growth over a tick. Ticks in which it shrank had a collection, and are left out. */
function bytesATick(units: number): number {
  const tick = tickerOf(battleOf(units));
  const growth = Array.from({ length: 300 + 1_500_000 / units }, () => {
    const before = getHeapStatistics().used_heap_size;
    tick();
    return getHeapStatistics().used_heap_size - before;
  });
  return median(growth.slice(-200).filter((bytes) => bytes >= 0));
}

interface Allocated {
  selfSize: number;
  children: Allocated[];
}
const totalOf = ({ selfSize, children }: Allocated): number => selfSize + sum(children.map(totalOf));

/** All that the page allocates in a frame that brings a new tick. */
async function bytesAFrame(page: Page, rig: Rig, units: number): Promise<number> {
  await openGame(page, rig, { scene: 'bench', ...armyOf(Math.round((units * 2) / 3)), quality: 'low', seconds: 3600 });
  const play = () =>
    page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }, FRAMES);
  await play();
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 64,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await play();
  return totalOf((await session.send('HeapProfiler.stopSampling')).profile.head) / FRAMES;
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
  const tick = UNITS.map(bytesATick);
  const frame: number[] = [];
  await inBrowser({}, async (browser) => {
    for (const units of UNITS) frame.push(await inPage(browser, (page) => bytesAFrame(page, rig, units)));
  });
  return { findings: [findingOf('a tick', tick), findingOf('a frame', frame)], figures: { units: UNITS, tick, frame } };
}
