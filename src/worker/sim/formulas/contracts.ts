// What a contract pays, and whether what is left of it can be done as things stand.

import { moveOf } from '../../../content/breeds.ts';
import { CONTRACT_RULES, CONTRACTS } from '../../../content/contracts.ts';
import type { Reward } from '../../../content/economy.ts';
import { ENEMY_KINDS } from '../../../content/enemies.ts';
import { type Genome, isHybrid, rankOf, strainsOf } from '../../../content/genomes.ts';
import type { Stud } from '../../../content/herd.ts';
import { oddsOf } from '../../../content/inheritance.ts';
import { breeds, EVOLUTIONS, EVOLVED_KINDS, SLIME_KINDS, type SlimeKind } from '../../../content/slimes.ts';
import type { StatisticId } from '../../../content/statistics.ts';
import { TRAITS } from '../../../content/traits.ts';
import type { Contract } from '../state/run.ts';
import { rowsOf } from '../state/table.ts';
import { bodiesIn } from '../state/wave-plan.ts';
import type { World } from '../state/world.ts';
import { roomLeft } from './army.ts';
import { prizesOf } from './challenges.ts';
import { outlooksOf } from './forecast.ts';
import { luckOf, openNests } from './herd.ts';
import { bountyOf } from './pay.ts';
import { standingSquads } from './squads.ts';
import { tempoOf } from './tempo.ts';
import { isBetweenWaves } from './time.ts';

export const contractProgress = ({ run }: World, { id, from }: Contract): number =>
  run.statistics[CONTRACTS[id].statistic] - from;

/** How many more times a slime of this kind could evolve, by the paths that are open. */
function evolutionsLeft(world: World, kind: SlimeKind): number {
  const foods = EVOLVED_KINDS.filter((to) => world.run.unlocks.includes(to) && kind in EVOLUTIONS[to].from);
  return Math.max(0, ...foods.map((to) => 1 + evolutionsLeft(world, to)));
}

/** Whether the pen, the army and the pace of the waves allow it. */
export function ranchAllows(world: World, contract: Contract): boolean {
  const { slimes } = world;
  const left = contract.amount - contractProgress(world, contract);
  switch (CONTRACTS[contract.id].statistic) {
    case 'wavesCalledEarly':
      return tempoOf(world) === 1;
    case 'slimesBought':
      return roomLeft(world) >= left;
    case 'babies':
      return roomLeft(world) > 0 || rowsOf(slimes).some((row) => breeds(slimes.kind[row]));
    case 'evolutions': {
      const steps = SLIME_KINDS.map((kind) => evolutionsLeft(world, kind));
      return (
        rowsOf(slimes).reduce((sum, row) => sum + steps[slimes.kind[row]], roomLeft(world) * Math.max(...steps)) >= left
      );
    }
    default:
      return true;
  }
}

/** The hatchling that each of these statistics counts. */
const HATCHLINGS: Partial<Record<StatisticId, (genome: Genome) => boolean>> = {
  babiesKept: () => true,
  hybridsKept: isHybrid,
  rankedKept: (genome) => rankOf(genome) > 1,
};

/** Whether some pair of the studs is likely to have such a baby in a clutch. */
function canHatch(world: World, isWanted: (genome: Genome) => boolean): boolean {
  const { studs } = world.run.herd;
  const luck = luckOf(world);
  const isLikely = (mother: Stud, father: Stud) => {
    const wanted = oddsOf(mother, father, luck).outcomes.filter(({ genome }) => isWanted(genome));
    const miss = wanted.reduce((left, { chance }) => left - chance, 1);
    let allMiss = 1;
    for (let baby = 0; baby < luck.babies; baby++) allMiss *= miss;
    return 1 - allMiss >= CONTRACT_RULES.leastClutchChance;
  };
  return studs.some((mother, at) => studs.slice(at + 1).some((father) => isLikely(mother, father)));
}

/** Whether the waves that start before it lapses, and the herd, bring enough. It plans them, so it is not for every tick. */
export function wavesAllow(world: World, contract: Contract): boolean {
  const { run } = world;
  const { statistic } = CONTRACTS[contract.id];
  const left = contract.amount - contractProgress(world, contract);
  const begun = isBetweenWaves(world) ? 0 : 1;
  const ahead = contract.wave + CONTRACT_RULES.lapseWaves - run.wave;
  const spawns = () =>
    outlooksOf(world, ahead)
      .slice(begun)
      .flatMap(({ plan }) => plan.spawns);
  const hatchling = HATCHLINGS[statistic];
  if (hatchling) return (ahead - begun) * openNests(world).length >= left && canHatch(world, hatchling);
  switch (statistic) {
    case 'flawlessWaves':
    case 'wavesCalledEarly':
      return ahead - begun >= left;
    case 'champions':
      return spawns().filter(({ champion }) => champion).length >= left;
    case 'breedMoves':
      return standingSquads(world).some((squad) =>
        moveOf(run.herd.leaders[squad].chosen.genome, prizesOf(world.profile)),
      );
    case 'traitsUndone': {
      const owned = run.herd.studs.flatMap(({ genome }) => strainsOf(genome));
      const answered = spawns().filter(({ trait }) => trait && owned.includes(TRAITS[trait].answer));
      return bodiesIn(answered) >= left * CONTRACT_RULES.bearersEach;
    }
    default: {
      const quarry = ENEMY_KINDS.find((kind) => statistic === `kills.${kind}`);
      return !quarry || bodiesIn(spawns().filter(({ kind }) => kind === quarry)) >= left;
    }
  }
}

export const contractReward = (world: World, { id, wave }: Contract): Reward =>
  CONTRACTS[id].pays === 'tokens'
    ? { tokens: bountyOf(world, wave, CONTRACT_RULES.tokenShare) }
    : { essence: Math.ceil(wave * CONTRACT_RULES.essencePerWave) };

export const canSwapContract = ({ run }: World): boolean => run.contract !== null && run.contract.wave !== run.wave;
