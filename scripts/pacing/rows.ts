import { BOSS_KINDS, ENEMIES } from '../../src/content/enemies.ts';
import type { BotName } from '../../src/worker/bots/builds.ts';
import type { RunRecord } from '../../src/worker/bots/campaign.ts';
import type { LoopName } from '../../src/worker/bots/loops.ts';
import type { Evidence } from './evidence.ts';
import type { Target } from './targets.ts';

/** One seed's figure; undefined when the bots that it needs did not play. Something that never happened is Infinity. */
type Measure = (evidence: Evidence) => number | undefined;

interface Row extends Target {
  measure: Measure;
}

const NEVER = Number.POSITIVE_INFINITY;
const MAIN_BUILDS = ['swarm', 'elite', 'economy'] as const;

const ofBot =
  (bot: BotName, figure: (run: RunRecord) => number | null | undefined, scale = 1): Measure =>
  ({ first }) =>
    first[bot] && (figure(first[bot]) ?? NEVER) / scale;

function combine(measures: Measure[], join: (...figures: number[]) => number): Measure {
  return (evidence) => {
    const figures = measures.map((measure) => measure(evidence));
    return figures.every((figure) => figure !== undefined) ? join(...figures) : undefined;
  };
}

const ratio = (top: Measure, bottom: Measure): Measure => combine([top, bottom], (a, b) => a / b);
const lead = (ahead: Measure, behind: Measure): Measure => combine([ahead, behind], (a, b) => a - b);
const lastWave = (bot: BotName) => ofBot(bot, (run) => run.lastWave);
const losses = (bot: BotName, wave: number) => ofBot(bot, (run) => run.waveLosses[wave]);
const opensPrestige = (bot: BotName) => ofBot(bot, (run) => run.prestigeOpenAt, 60);
const beatsWave20 =
  (run: number): Measure =>
  ({ atPar }) =>
    atPar?.[run - 1] && (atPar[run - 1].waveClearedAt[20] ?? NEVER) / 60;
const geneRate =
  (loop: LoopName): Measure =>
  ({ genesPerHour }) =>
    genesPerHour?.[loop];

function hoursToWin(runs: RunRecord[] | undefined): number | undefined {
  if (!runs) return undefined;
  return runs.at(-1)?.ending === 'victory' ? runs.reduce((sum, run) => sum + run.seconds, 0) / 3600 : NEVER;
}
const firstVictory: Measure = ({ toVictory }) => hoursToWin(toVictory);

const SHORT_LOOPS: [LoopName, string][] = [
  ['resetAtWave20', 'resetting at wave 20'],
  ['loseOnPurpose', 'losing on purpose'],
  ['fallBack', 'falling back'],
  ['startOver', 'starting over'],
];

// biome-ignore format: a table reads best one row to an entry
export const ROWS: Row[] = [
  { what: 'First purchase possible', unit: 's', high: 0, measure: ofBot('balanced', (run) => run.firstPurchaseAt) },
  { what: 'First baby', unit: 's', low: 5, high: 5, measure: ofBot('balanced', (run) => run.firstBabyAt) },
  { what: 'First Veteran', unit: 'min', low: 2, high: 7, measure: ofBot('balanced', (run) => run.firstVeteranAt, 60) },
  { what: 'First King falls', unit: 'min', low: 5, high: 10, measure: ofBot('balanced', (run) => run.firstKingAt, 60) },
  ...BOSS_KINDS.map((boss): Row => ({
    what: `${ENEMIES[boss].name} fight, first won`, unit: 's', low: 25, high: 90,
    measure: ({ toVictory, first }) => (toVictory ?? [first.balanced]).map((run) => run?.bossFightSeconds[boss]).find(Boolean),
  })),
  { what: 'First prestige open', unit: 'min', low: 15, high: 28, measure: opensPrestige('balanced') },
  { what: 'Swarm’s largest army in run 1', unit: 'slimes', low: 100, measure: ofBot('swarm', (run) => run.peakSlimes) },
  { what: 'Run 1 ends in defeat on wave', unit: '', low: 24, high: 34, measure: lastWave('balanced') },
  { what: 'Longest wait in run 1', unit: 's', high: 90, measure: ofBot('balanced', (run) => run.longestWaitSeconds) },
  ...MAIN_BUILDS.map((bot): Row => ({ what: `The ${bot} build opens prestige`, unit: 'min', low: 15, high: 28, measure: opensPrestige(bot) })),
  { what: 'Slowest of the three against the fastest', unit: '×', high: 1.3, measure: combine(MAIN_BUILDS.map(opensPrestige), (...times) => Math.max(...times) / Math.min(...times)) },
  { what: 'Wave 8 costs the swarm more than the elite, by', unit: 'tokens', low: 20, measure: lead(losses('swarm', 8), losses('elite', 8)) },
  { what: 'Wave 12 costs the elite more than the swarm, by', unit: 'tokens', low: 20, measure: lead(losses('elite', 12), losses('swarm', 12)) },
  { what: 'The passive bot falls earlier, by', unit: 'waves', low: 3, measure: lead(lastWave('balanced'), lastWave('passive')) },
  { what: 'The idle bot falls on wave', unit: '', low: 4, high: 9, measure: lastWave('idle') },
  ...[[2, 2.5, 12], [3, 5, 6], [4, 8, 3]].flatMap(([run, times, minutes]): Row[] => [
    { what: `Run ${run} beats wave 20 in`, unit: 'min', high: minutes, measure: beatsWave20(run) },
    { what: `Run ${run}’s speed against run 1`, unit: '×', low: times, measure: ratio(beatsWave20(1), beatsWave20(run)) },
  ]),
  { what: 'First victory', unit: 'h', low: 2, high: 5, measure: firstVictory },
  { what: 'Victory after an Ascension, against the first', unit: '×', high: 0.5, measure: ratio(({ afterAscension }) => hoursToWin(afterAscension), firstVictory) },
  ...SHORT_LOOPS.map(([loop, name]): Row => ({ what: `Genes an hour by ${name}, against playing on`, unit: '×', high: 1, measure: ratio(geneRate(loop), geneRate('playOn')) })),
];
