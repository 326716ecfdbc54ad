import { recordOf } from '../../../content/catalogue.ts';
import { GENE_IDS } from '../../../content/genes.ts';
import { MUTATION_IDS, type MutationId } from '../../../content/mutations.ts';
import { PICKUP } from '../../../content/pickups.ts';
import { coresOf, type GeneSum, geneSum, PRESTIGE, parCost } from '../../../content/prestige.ts';
import type { Refusal } from '../../../content/text.ts';
import { planOf } from '../army/foreman.ts';
import { notify } from '../cues.ts';
import { earn } from '../economy/purse.ts';
import { scramble } from '../random.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { count } from '../statistics.ts';
import { enterLab, startRun } from './newRun.ts';

/** Crowns that lie on the field, or wait to drop again, go with the player. */
function looseCrowns({ pickups, run }: World): number {
  const lying = rowsOf(pickups).filter((row) => pickups.kind[row] === PICKUP.crown);
  return lying.reduce((sum, row) => sum + pickups.value[row], run.missedCrowns);
}

export const prestigeIsOpen = ({ run, profile }: World): boolean =>
  !profile.daily && run.statistics.bestWave >= PRESTIGE.wave && run.statistics.crownsGathered >= PRESTIGE.crowns;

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

export const startOverGenes = (world: World): number =>
  afterPar(world, geneSumOf(world).fromCrowns * PRESTIGE.startOverShare);

function beginNewLife(world: World, by: 'prestige' | 'startOver' | 'ascension', genes: number): null {
  notify(world, { type: 'newLife', by, genes });
  enterLab(world, scramble(world.run.seed + 1) >>> 0);
  return null;
}

export function prestige(world: World): Refusal | null {
  const { profile } = world;
  if (!prestigeIsOpen(world)) return 'locked';
  const genes = prestigeGenes(world);
  earn(world, 'genes', genes);
  profile.plans[0] ??= planOf(world, 'My first ranch');
  profile.prestiges++;
  count(world, 'prestiges');
  return beginNewLife(world, 'prestige', genes);
}

export function startOver(world: World): Refusal | null {
  if (world.run.phase !== 'defeat') return 'notNow';
  if (world.profile.daily) return 'dailyRun';
  const genes = startOverGenes(world);
  earn(world, 'genes', genes);
  beginNewLife(world, 'startOver', genes);
  // With no genes ever earned there is nothing to see in the Lab.
  if (world.profile.statistics.genesEarned === 0) startRun(world);
  return null;
}

/** What the run would have paid as a prestige counts towards the Cores. */
export const coresAfterAscension = (world: World): number =>
  coresOf(world.profile.statistics.genesEarned + (prestigeIsOpen(world) ? prestigeGenes(world) : 0));

export function ascend(world: World, { mutation }: { mutation: MutationId | null }): Refusal | null {
  const { profile } = world;
  if (!ascensionIsOpen(world)) return 'locked';
  if (mutation ? profile.mutations.includes(mutation) : profile.mutations.length < MUTATION_IDS.length) return 'notNow';
  profile.cores = coresAfterAscension(world);
  if (prestigeIsOpen(world)) count(world, 'genesEarned', prestigeGenes(world));
  if (mutation) profile.mutations.push(mutation);
  profile.genes = profile.prestiges = 0;
  profile.geneLevels = recordOf(GENE_IDS, () => 0);
  profile.slots.fill(null);
  profile.victorious = false;
  return beginNewLife(world, 'ascension', 0);
}

export function beginRun(world: World): Refusal | null {
  if (world.run.phase !== 'lab') return 'notNow';
  startRun(world);
  return null;
}
