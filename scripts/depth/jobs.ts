// The pieces of work that the Depth table is made from, each for a thread of its own.

import { breedOf } from '../../src/content/breeds.ts';
import { purebred } from '../../src/content/genomes.ts';
import type { ChallengeId } from '../../src/content/honours/challenges.ts';
import type { MapId } from '../../src/content/maps/spec.ts';
import { STRAIN_IDS } from '../../src/content/strains.ts';
import type { ThemeId } from '../../src/content/themes.ts';
import { type BotName, BUILDS } from '../../src/worker/bots/builds.ts';
import { act, asFarAsItCan, beginAgain, playRun, type RunRecord, untilPar } from '../../src/worker/bots/campaign.ts';
import { type Attempts, playCareer } from '../../src/worker/bots/career.ts';
import { playChallenge } from '../../src/worker/bots/challenges.ts';
import { labWork } from '../../src/worker/bots/genetics.ts';
import { FIGHTERS, scoreOf } from '../../src/worker/bots/match-ups.ts';
import { createChallenge } from '../../src/worker/origins/challenges.ts';
import { planOf } from '../../src/worker/sim/commands/foreman.ts';
import { createWorld, restoreWorld } from '../../src/worker/sim/create.ts';
import { heirsOf } from '../../src/worker/sim/formulas/herd.ts';
import { snapshotOf } from '../../src/worker/sim/state/snapshot.ts';

/** A first run, to its defeat. */
function firstRun({
  map,
  seed,
  bot,
  blobSpot,
}: {
  map: MapId;
  seed: number;
  bot: BotName;
  blobSpot?: number;
}): RunRecord {
  const build = { ...BUILDS[bot], blobSpot: blobSpot ?? BUILDS[bot].blobSpot };
  return playRun(createWorld(seed, undefined, map), build, asFarAsItCan);
}

/** The wave on which run 2 ends, played by `balanced`, and left to a Foreman who rebuilds run 1's ranch and its best breed. */
function secondRuns({ seed }: { seed: number }): { played: number; left: number } {
  const world = createWorld(seed);
  playRun(world, BUILDS.balanced, untilPar);
  const breed = breedOf(heirsOf(world)[0].genome);
  act(world, { type: 'savePlan', index: 0, plan: { ...planOf(world, 'Run 1'), ...(breed && { breed }) } });
  beginAgain(world);
  while (world.run.phase === 'lab') act(world, labWork(world));
  const unattended = restoreWorld(snapshotOf(world));
  act(unattended, { type: 'foreman', plan: 0 });
  return {
    played: playRun(world, BUILDS.balanced, asFarAsItCan).lastWave,
    left: playRun(unattended, BUILDS.idle, asFarAsItCan).lastWave,
  };
}

const MIXED_SQUAD = ['elite', 'crystal', 'veteran', 'shadow'] as const;

/** The score of each kind with no breed, and of a mixed squad as each strain's purebred of rank 2. */
const matchUps = ({ seed, theme }: { seed: number; theme: ThemeId }): Record<'kinds' | 'strains', number[]> => ({
  kinds: FIGHTERS.map((kind) => scoreOf(seed, theme, [kind])),
  strains: STRAIN_IDS.map((strain) => scoreOf(seed, theme, MIXED_SQUAD, purebred(strain, 2))),
});

const challenge = ({ id, bot }: { id: ChallengeId; bot: BotName }) => playChallenge(createChallenge(id), BUILDS[bot]);

const career = ({ seed, hours, attempts }: { seed: number; hours: number; attempts: Attempts }) =>
  playCareer(seed, BUILDS.balanced, hours, attempts);

const WORK = { career, firstRun, secondRuns, matchUps, challenge };
type Work = keyof typeof WORK;
export type Terms<Name extends Work> = Parameters<(typeof WORK)[Name]>[0];
export type Outcome<Name extends Work> = ReturnType<(typeof WORK)[Name]>;
export type DoAll = <Name extends Work>(work: Name, terms: Terms<Name>[]) => Promise<Outcome<Name>[]>;

export interface Job<Name extends Work = Work> {
  work: Name;
  terms: Terms<Name>;
}

export const doJob = ({ work, terms }: Job): unknown => WORK[work](terms as never);
