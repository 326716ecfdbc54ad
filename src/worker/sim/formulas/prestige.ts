import { biomeOf } from '../../../content/biomes.ts';
import { crownsOf } from '../../../content/bosses.ts';
import { MAPS, PLAYED_MAPS } from '../../../content/maps/catalogue/index.ts';
import type { MapId } from '../../../content/maps/spec.ts';
import { PICKUP } from '../../../content/pickups.ts';
import type { GeneSum } from '../../../content/prestige.ts';
import { coresOf, geneSum, genesPerCrown, PRESTIGE, parCost, parOf } from '../../../content/prestige.ts';
import { RELICS, type RelicId } from '../../../content/relics.ts';
import { isOnFixedTerms } from '../state/profile.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';

/** Crowns that lie on the field, or wait to drop again, go with the player. */
function looseCrowns({ pickups, run }: World): number {
  const lying = rowsOf(pickups).filter((row) => pickups.kind[row] === PICKUP.crown);
  return lying.reduce((sum, row) => sum + pickups.value[row], run.missedCrowns);
}

export const prestigeIsOpen = ({ run, profile }: World): boolean =>
  !isOnFixedTerms(profile) &&
  run.statistics.bestWave >= PRESTIGE.wave &&
  run.statistics.crownsGathered >= PRESTIGE.crowns;

export const ascensionIsOpen = ({ profile }: World): boolean => profile.victorious && profile.geneLevels.ascension > 0;

export const geneSumOf = (world: World): GeneSum =>
  geneSum(world.run.purse.crowns + looseCrowns(world), world.profile.prestiges, world.slimes.count, world.run.penLevel);

export const parCostOf = ({ run, profile }: World): number => parCost(run.statistics.bestWave, profile.prestiges);

/** The margin keeps a product such as 90 × 0.7 from being floored to 62. */
const afterPar = (world: World, genes: number): number =>
  Math.floor(genes * world.stats.geneGain * (1 - parCostOf(world)) + 1e-9);

export function prestigeGenes(world: World): number {
  const { fromCrowns, fromSlimes, fromPen, lastStand } = geneSumOf(world);
  return afterPar(world, fromCrowns + fromSlimes + fromPen + lastStand);
}

/** What the King of a wave drops. */
export const kingCrowns = ({ stats }: World, wave: number): number =>
  Math.floor((crownsOf(wave) + stats.extraCrowns) * stats.crownFactor);

export function projectionAtPar(world: World): { genes: number; crownsToCome: number } {
  const { run, profile, stats } = world;
  let crownsToCome = 0;
  for (let wave = run.crownedWave + 1; wave <= parOf(profile.prestiges); wave++) {
    if (crownsOf(wave) > 0) crownsToCome += kingCrowns(world, wave);
  }
  if (crownsToCome > 0) crownsToCome += run.owedCrowns;
  const { fromCrowns, fromSlimes, fromPen, lastStand } = geneSumOf(world);
  const sum = fromCrowns + crownsToCome * genesPerCrown(profile.prestiges) + fromSlimes + fromPen + lastStand;
  return { genes: Math.floor(sum * stats.geneGain + 1e-9), crownsToCome };
}

export const startOverGenes = (world: World): number =>
  afterPar(world, geneSumOf(world).fromCrowns * PRESTIGE.startOverShare);

/** What the run would have paid as a prestige counts towards the Cores. */
export const coresAfterAscension = (world: World): number =>
  coresOf(world.profile.statistics.genesEarned + (prestigeIsOpen(world) ? prestigeGenes(world) : 0));

export const oathsAreOpen = ({ profile }: World): boolean => profile.statistics.prestiges > 0;

/** An Ascension takes no world away. */
export const mapsReached = ({ profile }: World): MapId[] =>
  PLAYED_MAPS.filter((id) => MAPS[id].biome <= biomeOf(profile.statistics.prestiges));

/** The relic that a prestige would keep: the one chosen, or else the oldest with no curse. */
export const keepsakeOf = ({ profile, run: { relics }, stats }: World): RelicId | null =>
  stats.keepsakes === 0
    ? null
    : (relics.find((id) => id === profile.keepsake) ?? relics.find((id) => !RELICS[id].curse) ?? null);
