import { recordOf } from '../../../content/catalogue.ts';
import { GENE_IDS } from '../../../content/genes.ts';
import { siteOn } from '../../../content/maps/spec.ts';
import { MUTATION_IDS, type MutationId } from '../../../content/mutations.ts';
import type { Refusal } from '../../../content/text.ts';
import { notify } from '../effects/events.ts';
import { earn } from '../effects/purse.ts';
import { settleOn } from '../effects/site.ts';
import { count } from '../effects/statistics.ts';
import { heirsOf } from '../formulas/herd.ts';
import {
  ascensionIsOpen,
  coresAfterAscension,
  keepsakeOf,
  mapsReached,
  prestigeGenes,
  prestigeIsOpen,
  startOverGenes,
} from '../formulas/prestige.ts';
import { scramble } from '../maths/random.ts';
import { isOnFixedTerms } from '../state/profile.ts';
import type { World } from '../state/world.ts';
import { enterLab, startRun } from '../systems/lives/new-run.ts';
import { planOf } from './foreman.ts';
import type { Handler } from './handler.ts';

function beginNewLife(
  world: World,
  by: 'prestige' | 'startOver' | 'ascension',
  genes: number,
  heirs = heirsOf(world),
): null {
  notify(world, { type: 'newLife', by, genes });
  enterLab(world, scramble(world.run.seed + 1) >>> 0, heirs);
  return null;
}

export function prestige(world: World): Refusal | null {
  const { profile } = world;
  if (!prestigeIsOpen(world)) return 'locked';
  const genes = prestigeGenes(world);
  earn(world, 'genes', genes);
  profile.plans[0] ??= planOf(world, 'My first ranch');
  // Those whom the player was shown, though this prestige may make room for another.
  const heirs = heirsOf(world);
  profile.prestiges++;
  count(world, 'prestiges');
  const keepsake = keepsakeOf(world);
  beginNewLife(world, 'prestige', genes, heirs);
  if (keepsake) world.run.relics.push(keepsake);
  return null;
}

export function startOver(world: World): Refusal | null {
  if (world.run.phase !== 'defeat') return 'notNow';
  if (isOnFixedTerms(world.profile)) return 'dailyRun';
  const genes = startOverGenes(world);
  earn(world, 'genes', genes);
  beginNewLife(world, 'startOver', genes);
  // With no genes ever earned there is nothing to see in the Lab.
  if (world.profile.statistics.genesEarned === 0) startRun(world);
  return null;
}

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

/** A run for which no map is chosen is on Millbrook, in the world of the player's prestiges. */
export const chooseMap: Handler<'chooseMap'> = (world, { map }) => {
  if (world.run.phase !== 'lab') return 'notNow';
  if (!mapsReached(world).includes(map)) return 'locked';
  settleOn(world, siteOn(map));
  return null;
};
