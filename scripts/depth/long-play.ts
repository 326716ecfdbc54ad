// The Depth table's rows for a first passage to the victory, and for twelve hours of play.

import { VICTORY_WAVE } from '../../src/content/bosses.ts';
import { recordOf } from '../../src/content/catalogue.ts';
import { CHALLENGE_IDS } from '../../src/content/honours/challenges.ts';
import type { Career } from '../../src/worker/bots/career.ts';
import type { First } from '../../src/worker/bots/firsts.ts';
import { median } from '../../src/worker/bots/watch.ts';
import type { Measured } from '../pacing/targets.ts';
import type { Effort } from './study.ts';

const HOURS = 12;
/** What the waves themselves bring. A medal, a gene or a pair of relics may fall in a dull stretch, and does not mend it. */
const OF_THE_WAVES: readonly First['sort'][] = ['unlock', 'enemy', 'boss', 'hero', 'trait', 'trial'];

const longestGap = (marks: number[]): number =>
  Math.max(...marks.toSorted((a, b) => a - b).map((mark, at, sorted) => mark - (sorted[at - 1] ?? mark)));

export function longestDullWaves(firsts: readonly First[]): number {
  const news = firsts.filter(
    ({ sort, frontier, wave }) => frontier && wave <= VICTORY_WAVE && OF_THE_WAVES.includes(sort),
  );
  return longestGap([0, ...news.map(({ wave }) => wave), VICTORY_WAVE + 1]) - 1;
}

/** The wait from the last of them to the end counts too. */
export const longestWaitMinutes = (firsts: readonly First[], hours = HOURS): number =>
  longestGap([0, ...firsts.map(({ seconds }) => seconds), hours * 3600]) / 60;

export async function playCareers({ seeds, doAll }: Effort): Promise<Career[]> {
  const played = await doAll(
    'challenge',
    CHALLENGE_IDS.map((id) => ({ id, bot: 'balanced' })),
  );
  const attempts = recordOf(CHALLENGE_IDS, (id) => played[CHALLENGE_IDS.indexOf(id)]);
  return doAll(
    'career',
    Array.from({ length: seeds }, (_, at) => ({ seed: at + 1, hours: HOURS, attempts })),
  );
}

export function rowsOfCareers(careers: readonly Career[]): Measured[] {
  const hoursTo = (wave: number) =>
    median(careers.map(({ beatenAt }) => (beatenAt[wave] ?? Number.POSITIVE_INFINITY) / 3600));
  // biome-ignore format: a table reads best one row to an entry
  return [
    { what: 'Longest run of waves with nothing new, on a first passage to 40', unit: 'waves', high: 3, result: median(careers.map(({ firsts }) => longestDullWaves(firsts))) },
    { what: `Longest gap between first-time unlocks, over ${HOURS} hours`, unit: 'min', high: 45, result: median(careers.map(({ firsts }) => longestWaitMinutes(firsts))) },
    { what: 'Wave 50 is beaten within', unit: 'h', high: 8, result: hoursTo(50) },
  ];
}

const clockOf = (seconds: number): string =>
  `${Math.floor(seconds / 3600)}:${String(Math.floor(seconds / 60) % 60).padStart(2, '0')}`;

/** A line for each half hour. */
export function timelineOf({ firsts }: Career): string {
  const lines = Array.from({ length: 2 * HOURS }, (_, half) => {
    const within = firsts.filter(({ seconds }) => Math.floor(seconds / 1800) === half);
    const bySort = [...new Set(within.map(({ sort }) => sort))].map(
      (sort) => `_${sort}:_ ${within.flatMap((first) => (first.sort === sort ? first.name : [])).join(', ')}.`,
    );
    return `- **${clockOf(half * 1800)}** ${bySort.join(' ') || 'Nothing.'}`;
  });
  return lines.join('\n');
}
