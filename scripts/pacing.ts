import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { type Evidence, gather, STUDIES, type Study } from './pacing/evidence.ts';
import { pacingTable } from './pacing/table.ts';
import { endProgress, oneOf, showProgress, wholeNumber } from './pacing/terminal.ts';
import { runCommand } from './serve/command.ts';

const USAGE = `Usage: npm run pacing -- [--seeds N] [--only ${STUDIES.join(',')}] [--threads N]
Plays every bot on seeds 1 to N (20 unless told) and prints the Pacing table.`;

interface Job {
  seed: number;
  studies: Study[];
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      seeds: { type: 'string', default: '20' },
      only: { type: 'string', default: STUDIES.join(',') },
      threads: { type: 'string', default: String(availableParallelism()) },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(USAGE);
  const seeds = wholeNumber('seeds', values.seeds, 1, 1000);
  const threads = Math.min(seeds, wholeNumber('threads', values.threads, 1, 256));
  const studies = values.only.split(',').map((study) => oneOf('only', study, STUDIES));
  const gathered: Evidence[] = [];
  let started = 0;
  const work = () =>
    new Promise<unknown>((resolve, reject) => {
      const worker = new Worker(process.argv[1]);
      const next = () =>
        started < seeds ? worker.postMessage({ seed: ++started, studies } satisfies Job) : resolve(worker.terminate());
      worker.on('error', reject).on('message', (evidence: Evidence) => {
        showProgress(`${gathered.push(evidence)} of ${seeds} seeds played`);
        next();
      });
      next();
    });
  await Promise.all(Array.from({ length: threads }, work));
  endProgress();
  console.log(pacingTable(gathered));
}

if (isMainThread) await runCommand(main);
else parentPort?.on('message', ({ seed, studies }: Job) => parentPort?.postMessage(gather(seed, studies)));
