import { MAPS } from '../../src/content/maps/catalogue/index.ts';
import type { MapId } from '../../src/content/maps/spec.ts';
import { PRESTIGE } from '../../src/content/prestige.ts';
import type { BotName } from '../../src/worker/bots/builds.ts';
import { BUILDS } from '../../src/worker/bots/builds.ts';
import { asFarAsItCan, playRun } from '../../src/worker/bots/campaign.ts';
import { BLOB_SPOTS } from '../../src/worker/bots/stands.ts';
import { median } from '../../src/worker/bots/watch.ts';
import { createWorld } from '../../src/worker/sim/create.ts';

/** A first run, to its defeat. */
export interface Job {
  map: MapId;
  seed: number;
  bot: BotName;
  blobSpot?: number;
}

export interface Played {
  lastWave: number;
  seconds: number;
}

export function play({ map, seed, bot, blobSpot }: Job): Played {
  const build = { ...BUILDS[bot], blobSpot: blobSpot ?? BUILDS[bot].blobSpot };
  const { lastWave, seconds } = playRun(createWorld(seed, undefined, map), build, asFarAsItCan);
  return { lastWave, seconds };
}

export interface Row {
  what: string;
  least: number;
  result: number;
}

export interface Effort {
  seeds: number;
  /** How many of them every spot is tried on, to find the best. */
  trials: number;
  playAll(jobs: Job[]): Promise<Played[]>;
}

const HOME: MapId = 'millbrook';
const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** The spot on which a blob got farthest, and of equals the one on which it lasted longest. */
async function bestSpot(map: MapId, { trials, playAll }: Effort): Promise<number> {
  const jobs = upTo(BLOB_SPOTS).flatMap((blobSpot) =>
    upTo(trials).map((at): Job => ({ map, seed: at + 1, bot: 'blob', blobSpot })),
  );
  const played = await playAll(jobs);
  const total = (spot: number, figure: 'lastWave' | 'seconds') =>
    played.reduce((sum, run, at) => sum + (jobs[at].blobSpot === spot ? run[figure] : 0), 0);
  return upTo(BLOB_SPOTS).sort(
    (a, b) => total(b, 'lastWave') - total(a, 'lastWave') || total(b, 'seconds') - total(a, 'seconds'),
  )[0];
}

/** A map's rows of the Depth table. Each is a median over the seeds. */
export async function rowsOfMap(map: MapId, effort: Effort): Promise<Row[]> {
  const runsOf = (bot: BotName, blobSpot?: number) =>
    effort.playAll(upTo(effort.seeds).map((at) => ({ map, seed: at + 1, bot, blobSpot })));
  const balanced = await runsOf('balanced');
  const earlier = (runs: Played[]) => median(runs.map(({ lastWave }, at) => balanced[at].lastWave - lastWave));
  const { name } = MAPS[map];
  const spot = await bestSpot(map, effort);
  const rows = [
    {
      what: `${name}: \`balanced\` falls on wave`,
      least: PRESTIGE.wave + 1,
      result: median(balanced.map(({ lastWave }) => lastWave)),
    },
    {
      what: `${name}: \`blob\`, on spot ${spot}, falls earlier by`,
      least: map === HOME ? 4 : 2,
      result: earlier(await runsOf('blob', spot)),
    },
  ];
  return map === HOME
    ? [...rows, { what: `${name}: \`bare\` falls earlier by`, least: 2, result: earlier(await runsOf('bare')) }]
    : rows;
}
