import type { GeneId } from '../../../content/genes.ts';
import type { SkillId } from '../../../content/skills.ts';

export const TREE_GRID = { columns: 5, rows: 6 };
export type Place = readonly [column: number, row: number];

// biome-ignore format: one line to a row of the tree
export const SKILL_PLACES: Record<SkillId, Place> = {
  seeker: [2, 0],
  rapidBounce: [0, 1], packTactics: [1, 1], breedingFrenzy: [2, 1], slimeSplit: [3, 1], swarmLord: [4, 1],
  speedDemon: [1, 2], chainSpark: [2, 2], legion: [4, 2],
  thickSkin: [0, 3], heavyHitter: [1, 3], regeneration: [2, 3], secondWind: [3, 3], immortalGuard: [4, 3],
  warEconomy: [2, 4], splash: [3, 4],
  bountifulHarvest: [0, 5], autoRanch: [1, 5], essenceMagnet: [2, 5], generousSpirit: [3, 5], goldenRanch: [4, 5],
};

// biome-ignore format: one line to a row of the tree
export const GENE_PLACES: Record<GeneId, Place> = {
  vigor: [0, 0], kingLoot: [1, 0], autoCollect: [2, 0],
  tokenBoost: [0, 1], essenceDrop: [1, 1], crystalPath: [2, 1], geneMastery: [3, 1], ascension: [4, 1],
  fastStart: [0, 2], headStart: [1, 2], shadowPath: [2, 2],
  penDiscount: [0, 3], maxSlimes: [1, 3], startingElite: [2, 3], slimeAura: [3, 3],
  babyMagnet: [0, 4], evolutionSpeed: [1, 4], broodiness: [2, 4], longLine: [3, 4], farAfield: [4, 4],
  insight: [0, 5], foresight: [1, 5], haggler: [2, 5], keepsake: [3, 5], sevenLeague: [4, 5],
};

/**
 * A link between two nodes as SVG path data, in cells. It runs level until the last gap between columns and bends
 * there, so that it passes under no other node.
 */
export function linkPath([fromColumn, fromRow]: Place, [toColumn, toRow]: Place, gap: number): string {
  const [from, to] = [fromRow + 0.5, toRow + 0.5];
  const start = `M${fromColumn + 0.5} ${from}`;
  if (fromColumn === toColumn) return `${start}V${to}`;
  const bendFirst = toColumn - fromColumn > 1 && fromColumn === 0;
  const x = bendFirst ? fromColumn + 1 : toColumn;
  return `${start}H${x - gap / 2}C${x} ${from} ${x} ${to} ${x + gap / 2} ${to}H${toColumn + 0.5}`;
}
