import { GENE_IDS, type GeneId, isStackable } from '../../content/genes.ts';
import type { Command } from '../../protocol/commands.ts';
import { refusalOf } from '../sim/formulas/lots.ts';
import { geneWare, slotWare } from '../sim/formulas/wares.ts';
import type { World } from '../sim/state/world.ts';

/** Roughly what a level is worth to a player, beside a level of Vigor. */
const WORTH: Record<GeneId, number> = {
  fastStart: 0.3,
  penDiscount: 0.5,
  tokenBoost: 0.3,
  babyMagnet: 0.3,
  vigor: 1,
  insight: 0.6,
  essenceDrop: 0.7,
  maxSlimes: 0.5,
  evolutionSpeed: 0.25,
  kingLoot: 1.5,
  headStart: 1,
  crystalPath: 0.6,
  shadowPath: 0.6,
  startingElite: 0.5,
  autoCollect: 1,
  geneMastery: 1.5,
  slimeAura: 0.6,
  ascension: 1.2,
  foresight: 0.1,
  haggler: 0.5,
  keepsake: 0.8,
  sevenLeague: 1,
  broodiness: 0.5,
  longLine: 0.8,
  farAfield: 1,
};

/** The next thing to do in the Gene Lab: the best value that it can afford, then the slots, then leave. */
export function labWork(world: World): Command {
  const { profile } = world;
  const value = (gene: GeneId) => WORTH[gene] / geneWare(world, gene).priceOf(0);
  const [gene] = GENE_IDS.filter((id) => refusalOf(world, geneWare(world, id)) === null).sort(
    (a, b) => value(b) - value(a),
  );
  if (gene) return { type: 'gene', gene };
  const slot = profile.slots.indexOf(null);
  const [unslotted] = GENE_IDS.filter(
    (id) => isStackable(id) && profile.geneLevels[id] > 0 && !profile.slots.includes(id),
  ).sort((a, b) => WORTH[b] - WORTH[a]);
  return slot >= 0 && unslotted ? { type: 'fillSlot', slot, gene: unslotted } : { type: 'beginRun' };
}

/** A slot is worth its crowns while they are a small part of what the run has gathered. */
export function slotPurchase(world: World): Command | null {
  const ware = slotWare(world);
  return refusalOf(world, ware) === null && ware.priceOf(0) * 10 <= world.run.purse.crowns ? { type: 'buySlot' } : null;
}
