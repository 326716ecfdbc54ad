import type { Browser } from '@playwright/test';
import { PNG } from 'pngjs';
import { median } from '../../../src/main/bench/figures.ts';
import { counted } from '../../../src/main/bench-army.ts';
import { showProgress } from '../../pacing/terminal.ts';
import {
  atLeast,
  type Finding,
  interleaved,
  type Outcome,
  pairedAtLeast,
  shown,
  withSpread,
} from '../harness/findings.ts';
import { backendsOf, inBrowser, inPages, type Rig } from '../harness/rig.ts';
import { CONTENDERS, type Contender, type Heat } from '../sprites/contenders.ts';
import { checkFairness, coverOf, type Witnessed } from '../sprites/fairness.ts';

const [FEW, MANY] = [500, 10_000];
const APIS = { webgl2: 'WebGL2', webgpu: 'WebGPU' };
/** Ours and ParticleContainer are too close to tell apart in a few rounds, so they run this many times as many. */
const DUEL_ROUNDS = 5;

type Entry = Witnessed & Pick<Contender, 'backend' | 'library'> & { count: number; heats: Heat[] };
const all = (entry: Entry, figure: keyof Heat) => entry.heats.map((heat) => heat[figure]);
const middle = (entry: Entry, figure: keyof Heat) => median(all(entry, figure));

function findingsOf([ours, particles, ...others]: Entry[]): Finding[] {
  const { backend, count } = ours;
  const api = APIS[backend];
  const against = (peer: Entry, figure: keyof Heat) =>
    `${shown(middle(ours, figure))} against ${shown(middle(peer, figure))}`;
  const frameRate = pairedAtLeast(
    `Frame rate against ParticleContainer, ${counted(count)} sprites, ${api}`,
    backend === 'webgl2' && count === MANY ? 1.1 : 0.95,
    all(ours, 'fps'),
    all(particles, 'fps'),
    against(particles, 'fps'),
  );
  if (count === FEW) return [frameRate];
  const mainThread = (name: string, least: number, peer: Entry) =>
    atLeast(
      `Less main-thread time than ${name}, ${api}`,
      least,
      middle(peer, 'mainMs') / middle(ours, 'mainMs'),
      `${against(peer, 'mainMs')} ms`,
    );
  const [phaser] = others
    .filter(({ library }) => library === 'phaser')
    .sort((a, b) => middle(a, 'mainMs') - middle(b, 'mainMs'));
  return [
    frameRate,
    mainThread('ParticleContainer', 10, particles),
    ...(phaser ? [mainThread(phaser.name, 12, phaser)] : []),
  ];
}

/** Each contender on an API has a page of its own, and stands still while another has its turn. */
function race(browser: Browser, rig: Rig, backend: Contender['backend'], count: number): Promise<Entry[]> {
  const contenders = CONTENDERS.filter((contender) => contender.backend === backend);
  return inPages(browser, contenders.length, async (pages) => {
    const entries: Entry[] = [];
    for (const [at, contender] of contenders.entries()) {
      await pages[at].goto(`${rig.url}sprites.html`);
      const filter = await pages[at].evaluate(([who, count]) => window.enter(who, count), [contender, count] as const);
      entries.push({
        ...contender,
        count,
        filter,
        cover: coverOf(PNG.sync.read(await pages[at].screenshot())),
        heats: [],
      });
    }
    checkFairness(entries);
    const run = (entrants: number, rounds: number) =>
      interleaved([...entries.keys()].slice(0, entrants), rounds, async (at) => {
        showProgress(`${entries[at].name}, ${APIS[backend]}, ${counted(count)} sprites`);
        await pages[at].bringToFront();
        entries[at].heats.push(await pages[at].evaluate((seconds) => window.race(seconds), rig.seconds / 2));
      });
    await run(entries.length, rig.rounds);
    await run(2, rig.rounds * (DUEL_ROUNDS - 1));
    return entries;
  });
}

/** Ours beside PixiJS and Phaser. The flags that WebGPU needs slow WebGL2 down, so each API has its own browser. */
export async function sprites(rig: Rig): Promise<Outcome> {
  const races: Entry[][] = [];
  for (const backend of backendsOf(rig)) {
    await inBrowser({ webgpu: backend === 'webgpu', uncapped: true }, async (browser) => {
      for (const count of [FEW, MANY]) races.push(await race(browser, rig, backend, count));
    });
  }
  const entries = races.flat();
  return {
    findings: races.flatMap(findingsOf),
    figures: entries,
    details: [
      ['Sprites', 'API', 'Drawn by', 'Screen covered', 'Frames/s', 'Main thread, ms a frame', 'Worker, ms a tick'],
      ...entries.map((entry) => [
        counted(entry.count),
        APIS[entry.backend],
        entry.name,
        `${Math.round(entry.cover * 100)}%`,
        withSpread(all(entry, 'fps')),
        withSpread(all(entry, 'mainMs')),
        entry.library === 'ours' ? withSpread(all(entry, 'packMs')) : '',
      ]),
    ],
  };
}
