import { asPercent, withFigures } from './blurbs.ts';
import type { Described } from './catalogue.ts';
import type { Bonus } from './stats.ts';

// biome-ignore format: one line to a tier
export const GENE_IDS = [
  'fastStart', 'penDiscount', 'tokenBoost', 'babyMagnet', 'vigor', 'insight',
  'essenceDrop', 'maxSlimes', 'evolutionSpeed', 'kingLoot', 'headStart',
  'crystalPath', 'shadowPath', 'startingElite', 'autoCollect',
  'geneMastery', 'slimeAura', 'ascension',
  'foresight', 'haggler', 'keepsake', 'sevenLeague', 'broodiness', 'longLine', 'farAfield',
] as const;
export type GeneId = (typeof GENE_IDS)[number];

export interface GeneSpec extends Described, Bonus {
  tier: 1 | 2 | 3 | 4;
  /** Level n costs n times this. */
  genes: number;
  maxLevel: number;
  /** All of these come first. */
  requires: readonly GeneId[];
  /** Whether Gene Mastery scales it. Switches and skipped waves are not scaled. */
  numeric: boolean;
}

const GENE_MASTERY_FACTOR = 1.25;

// biome-ignore format: a table reads best one row to an entry
export const GENES: Record<GeneId, GeneSpec> = withFigures({
  fastStart: { name: 'Fast Start', blurb: 'Begin with {startingSlimes} more Ranchers a level.', tier: 1, genes: 5, maxLevel: 5, requires: [], numeric: true, modifiers: [{ stat: 'startingSlimes', add: 3 }] },
  penDiscount: { name: 'Pen Discount', blurb: 'Pens cost {penCost} less a level.', tier: 1, genes: 7, maxLevel: 3, requires: [], numeric: true, modifiers: [{ stat: 'penCost', percent: -20 }] },
  tokenBoost: { name: 'Token Boost', blurb: '+{passiveIncome} passive tokens a level.', tier: 1, genes: 8, maxLevel: 4, requires: [], numeric: true, modifiers: [{ stat: 'passiveIncome', percent: 25 }] },
  babyMagnet: { name: 'Baby Magnet', blurb: 'Babies come to you by themselves.', tier: 1, genes: 10, maxLevel: 1, requires: [], numeric: false, modifiers: [{ stat: 'babyMagnet', add: 1 }] },
  vigor: { name: 'Vigor', blurb: '+{health&damage} HP and damage a level, without limit.', tier: 1, genes: 10, maxLevel: Number.POSITIVE_INFINITY, requires: [], numeric: true, modifiers: [{ stat: 'health', percent: 50 }, { stat: 'damage', percent: 50 }] },
  insight: { name: 'Insight', blurb: 'Begin with {startingPoints} Slime Points a level.', tier: 1, genes: 15, maxLevel: 5, requires: [], numeric: true, modifiers: [{ stat: 'startingPoints', add: 3 }] },

  essenceDrop: { name: 'Essence Drop', blurb: '+{essenceDrop} essence from kills a level.', tier: 2, genes: 10, maxLevel: 3, requires: ['fastStart', 'tokenBoost'], numeric: true, modifiers: [{ stat: 'essenceDrop', percent: 50 }] },
  maxSlimes: { name: 'Max Slimes', blurb: 'Room for {capacity} more slimes a level.', tier: 2, genes: 10, maxLevel: 10, requires: ['penDiscount'], numeric: true, modifiers: [{ stat: 'capacity', add: 10 }] },
  evolutionSpeed: { name: 'Instant Evolution', blurb: 'A fed slime fights on without a pause.', tier: 2, genes: 12, maxLevel: 1, requires: ['babyMagnet'], numeric: false, modifiers: [{ stat: 'evolveDelay', percent: -100 }] },
  kingLoot: { name: 'King Loot', blurb: 'Kings drop {extraCrowns} more crowns a level.', tier: 2, genes: 20, maxLevel: 3, requires: [], numeric: true, modifiers: [{ stat: 'extraCrowns', add: 2 }] },
  headStart: { name: 'Head Start', blurb: 'Skip {skippedWaves} waves a level, and keep their rewards.', tier: 2, genes: 20, maxLevel: 2, requires: ['fastStart'], numeric: false, modifiers: [{ stat: 'skippedWaves', add: 5 }] },

  crystalPath: { name: 'Crystal Path', blurb: 'Crystals from the start, with +{damage} damage.', tier: 3, genes: 15, maxLevel: 1, requires: ['essenceDrop'], numeric: true, modifiers: [{ stat: 'damage', kind: 'crystal', percent: 50 }] },
  shadowPath: { name: 'Shadow Path', blurb: 'Shadows from the start, with +{damage} damage.', tier: 3, genes: 15, maxLevel: 1, requires: ['essenceDrop'], numeric: true, modifiers: [{ stat: 'damage', kind: 'shadow', percent: 50 }] },
  startingElite: { name: 'Starting Elite', blurb: 'Begin with {startingElites:words} Elite a level.', tier: 3, genes: 25, maxLevel: 3, requires: ['maxSlimes', 'evolutionSpeed'], numeric: true, modifiers: [{ stat: 'startingElites', add: 1 }] },
  autoCollect: { name: 'Auto-Collect', blurb: 'Everything that drops collects itself.', tier: 3, genes: 30, maxLevel: 1, requires: ['kingLoot'], numeric: false, modifiers: [{ stat: 'autoCollect', add: 1 }] },

  geneMastery: { name: 'Gene Mastery', blurb: `Every gene with a number, but Head Start, is ${asPercent(GENE_MASTERY_FACTOR - 1)} stronger. Even the smallest count goes up.`, tier: 4, genes: 50, maxLevel: 1, requires: ['crystalPath'], numeric: false },
  slimeAura: { name: 'Slime Aura', blurb: 'Slimes glow, and have +{health} HP.', tier: 4, genes: 40, maxLevel: 1, requires: ['shadowPath', 'startingElite'], numeric: true, modifiers: [{ stat: 'health', percent: 10 }] },
  ascension: { name: 'Ascension', blurb: 'After a victory, trade it all for Cores and a mutation.', tier: 4, genes: 100, maxLevel: 1, requires: ['autoCollect', 'geneMastery', 'slimeAura'], numeric: false },

  foresight: { name: 'Foresight', blurb: 'The forecast sees {forecastWaves:words} waves further: time to breed the answer.', tier: 2, genes: 25, maxLevel: 1, requires: ['insight'], numeric: false, modifiers: [{ stat: 'forecastWaves', add: 2 }] },
  haggler: { name: 'Haggler', blurb: 'The Pedlar shows {relicsShown:words} more relic to choose from.', tier: 3, genes: 70, maxLevel: 1, requires: ['foresight'], numeric: false, modifiers: [{ stat: 'relicsShown', add: 1 }] },
  keepsake: { name: 'Keepsake', blurb: 'A relic of your choice comes with you through a prestige.', tier: 4, genes: 180, maxLevel: 1, requires: ['haggler'], numeric: false, modifiers: [{ stat: 'keepsakes', add: 1 }] },
  sevenLeague: { name: 'Seven-League Banners', blurb: 'A squad leaps to its banner however far it is, even in a fight.', tier: 4, genes: 450, maxLevel: 1, requires: ['keepsake'], numeric: false, modifiers: [{ stat: 'longestLeap', add: 10_000 }] },
  broodiness: { name: 'Broodiness', blurb: 'Keep {nests:words} more nest, for another line of breeding.', tier: 3, genes: 60, maxLevel: 1, requires: ['evolutionSpeed'], numeric: false, modifiers: [{ stat: 'nests', add: 1 }] },
  longLine: { name: 'Long Line', blurb: 'Choose {heirlooms:words} more stud to come with you as an heirloom.', tier: 4, genes: 150, maxLevel: 1, requires: ['broodiness'], numeric: false, modifiers: [{ stat: 'heirlooms', add: 1 }] },
  farAfield: { name: 'Far Afield', blurb: 'After the Frost King, choose a wild slime of a strain that this run lacks.', tier: 4, genes: 300, maxLevel: 1, requires: ['longLine'], numeric: false, modifiers: [{ stat: 'farWilds', add: 1 }] },
});

/** However deep the discounts go, a pen costs at least this share of its price. */
export const MIN_PEN_COST = 0.1;
export const SLOT_CROWNS = [1, 1, 2, 2, 3, 3, 4, 4, 5, 5];
export const PATHS = ['crystal', 'shadow'] as const;
export type Path = (typeof PATHS)[number];
export const PATH_CROWNS = 3;

/** The price of the level after `level`. */
export const genePrice = (id: GeneId, level: number): number => GENES[id].genes * (level + 1);
/** Whether a gene slot can hold it. Head Start has no third level to give. */
export const isStackable = (id: GeneId): boolean => GENES[id].maxLevel > 1 && GENES[id].numeric;
/** Each slot holds a different gene, so no more are sold than could be filled. */
export const SLOTS_ON_SALE = Math.min(SLOT_CROWNS.length, GENE_IDS.filter(isStackable).length);

/** How many levels' worth a gene gives. Mastery keeps a count whole, and never lets that round its gain away. */
export function geneStrength(id: GeneId, level: number, mastered: boolean): number {
  if (!mastered || !GENES[id].numeric || level === 0) return level;
  const each = GENES[id].modifiers?.[0].add;
  if (each === undefined) return level * GENE_MASTERY_FACTOR;
  return Math.max(level * each + 1, Math.floor(level * each * GENE_MASTERY_FACTOR)) / each;
}
