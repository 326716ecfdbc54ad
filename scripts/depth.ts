import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { PLAYED_MAPS } from '../src/content/maps/catalogue/index.ts';
import { rowsOfChallenges } from './depth/challenges.ts';
import { type DoAll, doJob } from './depth/jobs.ts';
import { playCareers, rowsOfCareers, timelineOf } from './depth/long-play.ts';
import { rowsOfForeman, rowsOfMap, rowsOfMatchUps } from './depth/study.ts';
import { holds, type Measured, tableOf } from './pacing/targets.ts';
import { oneOf, wholeNumber } from './pacing/terminal.ts';
import { inThreads, serveJobs, THREADS_FLAG } from './pacing/threads.ts';
import { runCommand } from './serve/command.ts';

const STUDIES = ['maps', 'themes', 'foreman', 'challenges', 'hours'] as const;

const USAGE = `Usage: npm run depth -- [--only ${STUDIES.join(',')}] [--maps ID,ID] [--seeds N] [--trials N] [--threads N] [--json]
Plays first runs with one thing taken away, and prints the Depth table. \`hours\` plays twelve of them for each seed,
and lists what the first seed meets.
  --maps IDS  some of: ${PLAYED_MAPS.join(', ')}
  --seeds N   each row is a median of seeds 1 to N (10)
  --trials N  the blob's best spot is found by trying each on seeds 1 to N (2)`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      only: { type: 'string', default: STUDIES.join(',') },
      maps: { type: 'string', default: PLAYED_MAPS.join(',') },
      seeds: { type: 'string', default: '10' },
      trials: { type: 'string', default: '2' },
      threads: THREADS_FLAG,
      json: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(USAGE);
  const maps = values.maps.split(',').map((map) => oneOf('maps', map, PLAYED_MAPS));
  const threads = wholeNumber('threads', values.threads, 1, 256);
  const studies = values.only.split(',').map((study) => oneOf('only', study, STUDIES));
  const seeds = wholeNumber('seeds', values.seeds, 1, 1000);
  const trials = wholeNumber('trials', values.trials, 1, 1000);
  const doAll: DoAll = (work, all) =>
    inThreads(
      all.map((terms) => ({ work, terms })),
      threads,
      'played',
    );
  const effort = { seeds, trials, doAll };
  const rows: Measured[] = [];
  for (const map of studies.includes('maps') ? maps : []) rows.push(...(await rowsOfMap(map, effort)));
  if (studies.includes('themes')) rows.push(...(await rowsOfMatchUps(effort)));
  if (studies.includes('foreman')) rows.push(...(await rowsOfForeman(effort)));
  if (studies.includes('challenges')) rows.push(...(await rowsOfChallenges(effort)));
  const careers = studies.includes('hours') ? await playCareers(effort) : [];
  if (careers.length > 0) rows.push(...rowsOfCareers(careers));
  const judged = rows.map((row) => ({ ...row, holds: holds(row) }));
  console.log(
    values.json
      ? JSON.stringify({ seeds, trials, rows: judged, careers })
      : [tableOf(rows), ...careers.slice(0, 1).map(timelineOf)].join('\n\n'),
  );
}

if (isMainThread) await runCommand(main);
else serveJobs(doJob);
