import { parseArgs } from 'node:util';
import { idsOf } from '../../src/content/catalogue.ts';
import { endProgress, markdownTable, oneOf, showProgress, wholeNumber } from '../pacing/terminal.ts';
import { runCommand } from '../serve/command.ts';
import type { Outcome } from './harness/findings.ts';
import type { Machine } from './harness/machine.ts';
import { describeMachine, isGpu } from './harness/machine.ts';
import { openRig, useOwnGpu } from './harness/rig.ts';
import { allocation } from './rows/allocation.ts';
import { draws } from './rows/draws.ts';
import { game } from './rows/game.ts';
import { garbage } from './rows/garbage.ts';
import { horde } from './rows/horde.ts';
import { memory } from './rows/memory.ts';
import { pointer } from './rows/pointer.ts';
import { reader } from './rows/reader.ts';
import { released } from './rows/released.ts';
import { server } from './rows/server.ts';
import { size } from './rows/size.ts';
import { sprites } from './rows/sprites.ts';
import { ticks } from './rows/ticks.ts';
import { video } from './rows/video.ts';

const USUAL = { game, sprites, draws, ticks, released, horde, memory, video, garbage, pointer, size, reader, server };
/** `allocation` is measured only when it is asked for. */
const ROWS = { ...USUAL, allocation };
const ROW_NAMES = idsOf(ROWS);

const USAGE = `Usage: npm run bench -- [--only ROW,ROW] [--gpu] [--quick] [--rounds N] [--seconds N] [--minutes N] [--json]
Measures the game, and its renderer beside PixiJS and Phaser. It takes about half an hour, on a machine left alone.
  --only ROWS  some of: ${ROW_NAMES.join(', ')}
  --gpu        draws on this machine's own GPU, and not in software
  --quick      one round of one second, and two minutes of battle
  --rounds N   how many times each thing is measured (3)
  --seconds N  how long each time (2)
  --minutes N  how much of the late game is played for memory and garbage (10)
  --json       prints every figure as JSON`;

function print(machine: Machine, outcomes: Outcome[]): void {
  const { processor, memoryGb, load, node, chromium, renderer, adapter } = machine;
  console.log(`${processor}, ${memoryGb} GB, load ${load.toFixed(1)} at the start; Node ${node}, Chromium ${chromium}`);
  console.log(`WebGL2 on ${renderer}; WebGPU on ${adapter ?? 'nothing, so it is left out'}.`);
  console.log('Figures are medians of the rounds, with their range in brackets.\n');
  const lines = outcomes
    .flatMap(({ findings }) => findings)
    .map(({ measure, target, result, met }) => [measure, target, result, met === undefined ? '' : met ? 'yes' : 'NO']);
  console.log(markdownTable([['Measure', 'Target', 'Result', 'Met'], ...lines]));
  for (const { details } of outcomes) if (details) console.log(`\n${markdownTable(details)}`);
}

await runCommand(async () => {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values } = parseArgs({
    options: { only: text, rounds: text, seconds: text, minutes: text, gpu: flag, quick: flag, json: flag, help: flag },
  });
  if (values.help) return console.log(USAGE);
  const names = values.only?.split(',').map((name) => oneOf('only', name, ROW_NAMES)) ?? idsOf(USUAL);
  const effort = {
    rounds: wholeNumber('rounds', values.rounds ?? (values.quick ? '1' : '3'), 1, 99),
    seconds: wholeNumber('seconds', values.seconds ?? (values.quick ? '1' : '2'), 1, 10),
    minutes: wholeNumber('minutes', values.minutes ?? (values.quick ? '2' : '10'), 1, 60),
  };

  if (values.gpu) useOwnGpu();
  const rig = await openRig(effort);
  try {
    const machine = await describeMachine(rig.url);
    if (values.gpu && !isGpu(machine.renderer)) {
      throw new Error(`--gpu found no GPU: WebGL2 is drawn by ${machine.renderer ?? 'nothing'}. Leave the flag out.`);
    }
    if (values.gpu && !isGpu(machine.adapter)) machine.adapter = null;
    const rows: Record<string, Outcome> = {};
    for (const name of names) {
      showProgress(`Measuring: ${name}`);
      rows[name] = await ROWS[name]({ ...rig, hasWebGpu: machine.adapter !== null });
    }
    endProgress();
    if (values.json) console.log(JSON.stringify({ machine, ...effort, rows }));
    else print(machine, Object.values(rows));
  } finally {
    endProgress();
    await rig.close();
  }
});
