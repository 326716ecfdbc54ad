import { MAPS } from '../../src/content/maps/catalogue/index.ts';
import type { MapId } from '../../src/content/maps/spec.ts';
import { PRESTIGE } from '../../src/content/prestige.ts';
import { STRAIN_IDS } from '../../src/content/strains.ts';
import { THEME_IDS } from '../../src/content/themes.ts';
import type { BotName } from '../../src/worker/bots/builds.ts';
import type { RunRecord } from '../../src/worker/bots/campaign.ts';
import { FIGHTERS } from '../../src/worker/bots/match-ups.ts';
import { BLOB_SPOTS } from '../../src/worker/bots/stands.ts';
import { median } from '../../src/worker/bots/watch.ts';
import type { Measured } from '../pacing/targets.ts';
import type { DoAll } from './jobs.ts';

export interface Effort {
  seeds: number;
  /** How many of them every spot is tried on, to find the best. */
  trials: number;
  doAll: DoAll;
}

const HOME: MapId = 'millbrook';
const FIRST_KING_WAVE = 10;
const NEVER = Number.POSITIVE_INFINITY;
const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
const seedsTo = (count: number): number[] => upTo(count).map((at) => at + 1);

/** The spot on which a blob got farthest, and of equals the one on which it lasted longest. */
async function bestSpot(map: MapId, { trials, doAll }: Effort): Promise<number> {
  const jobs = upTo(BLOB_SPOTS).flatMap((blobSpot) =>
    seedsTo(trials).map((seed) => ({ map, seed, bot: 'blob' as const, blobSpot })),
  );
  const played = await doAll('firstRun', jobs);
  const total = (spot: number, figure: 'lastWave' | 'seconds') =>
    played.reduce((sum, run, at) => sum + (jobs[at].blobSpot === spot ? run[figure] : 0), 0);
  return upTo(BLOB_SPOTS).sort(
    (a, b) => total(b, 'lastWave') - total(a, 'lastWave') || total(b, 'seconds') - total(a, 'seconds'),
  )[0];
}

function rowsOfPlay(balanced: RunRecord[]): Measured[] {
  const typical = (figure: (run: RunRecord) => number) => median(balanced.map(figure));
  // biome-ignore format: a table reads best one row to an entry
  return [
    { what: 'From the first lost heart to the defeat', unit: 'waves', low: 5, result: typical((run) => run.lastWave - (run.firstHeartLostWave ?? run.lastWave)) },
    { what: 'Share of waves 11 to 19 with no enemy on the field', unit: '%', high: 25, result: typical((run) => 100 * (run.emptyFieldShare ?? 1)) },
    { what: 'Median life of an enemy there', unit: 's', low: 8, result: typical((run) => run.medianEnemySeconds ?? 0) },
    { what: 'Collecting, as a share of the bot’s actions', unit: '%', high: 25, result: typical((run) => (100 * run.collections) / run.actions) },
    { what: 'First hybrid', unit: 'min', high: 12, result: typical((run) => (run.firstHybridAt ?? NEVER) / 60) },
  ];
}

/** A map's rows of the Depth table. Each is a median over the seeds. */
export async function rowsOfMap(map: MapId, effort: Effort): Promise<Measured[]> {
  const runsOf = (bot: BotName, blobSpot?: number) =>
    effort.doAll(
      'firstRun',
      seedsTo(effort.seeds).map((seed) => ({ map, seed, bot, blobSpot })),
    );
  const { name } = MAPS[map];
  const balanced = await runsOf('balanced');
  const falls = (bot: BotName, runs: RunRecord[], low: number): Measured => ({
    what: `${name}: \`${bot}\` falls on wave`,
    unit: '',
    low,
    result: median(runs.map(({ lastWave }) => lastWave)),
  });
  const earlier = (who: string, runs: RunRecord[], low: number): Measured => ({
    what: `${name}: ${who} falls earlier by`,
    unit: 'waves',
    low,
    result: median(runs.map(({ lastWave }, at) => balanced[at].lastWave - lastWave)),
  });
  const spot = await bestSpot(map, effort);
  const rows = [
    falls('balanced', balanced, PRESTIGE.wave + 1),
    earlier(`\`blob\`, on spot ${spot},`, await runsOf('blob', spot), map === HOME ? 4 : 2),
  ];
  if (map !== HOME) return rows;
  const lazy = await runsOf('lazy');
  return [
    ...rows,
    earlier('`lazy`', lazy, 6),
    falls('lazy', lazy, FIRST_KING_WAVE + 1),
    earlier('`plain`', await runsOf('plain'), 4),
    earlier('`blind`', await runsOf('blind'), 2),
    earlier('`bare`', await runsOf('bare'), 2),
    ...rowsOfPlay(balanced),
  ];
}

export async function rowsOfForeman({ seeds, doAll }: Effort): Promise<Measured[]> {
  const runs = await doAll(
    'secondRuns',
    seedsTo(seeds).map((seed) => ({ seed })),
  );
  const result = median(runs.map(({ played, left }) => played - left));
  return [{ what: 'Run 2 left to the Foreman falls earlier by', unit: 'waves', low: 5, result }];
}

/** The best against a theme has the highest median score. */
export async function rowsOfMatchUps({ seeds, doAll }: Effort): Promise<Measured[]> {
  const jobs = THEME_IDS.flatMap((theme) => seedsTo(seeds).map((seed) => ({ theme, seed })));
  const scores = await doAll('matchUps', jobs);
  const rowsOf = (side: 'kinds' | 'strains', names: readonly string[]): Measured[] => {
    const winners = THEME_IDS.map((theme) => {
      const played = scores.filter((_, at) => jobs[at].theme === theme);
      const typical = names.map((_, at) => median(played.map((score) => score[side][at])));
      return names[typical.indexOf(Math.max(...typical))];
    });
    const wins = names
      .map((name) => ({ name, themes: winners.filter((winner) => winner === name).length }))
      .sort((a, b) => b.themes - a.themes);
    const [most, least] = [wins[0], wins[wins.length - 1]];
    // biome-ignore format: a table reads best one row to an entry
    return [
      { what: `Of the ${side}, \`${most.name}\` is the best against most themes`, unit: '%', high: 40, result: (100 * most.themes) / THEME_IDS.length },
      { what: `Of the ${side}, \`${least.name}\` is the best against fewest`, unit: '', low: 1, result: least.themes },
    ];
  };
  return [...rowsOf('kinds', FIGHTERS), ...rowsOf('strains', STRAIN_IDS)];
}
