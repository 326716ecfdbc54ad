import { compound } from './growth.ts';

export const PRESTIGE = { wave: 20, crowns: 5, fewSlimes: 3, fewSlimesGenes: 10, startOverShare: 0.5 };
export const PAR = { first: 20, perPrestige: 3, max: 40, costPerWave: 0.2 };
/** Cores compound, so they stop at `most`, where every figure is still finite. */
export const CORES = { genesScale: 16, factor: 1.09, most: 1000 };
export const FALL_BACK_WAVES = 5;
/** The fallen return to a pen that has been refilled, up to this many times what it holds, or losing would grow an army. */
export const FALL_BACK_PENFULS = 2;
export const FOREMAN_PLANS = 3;

/** What divides the waiting and multiplies the army's damage, by the most prestiges that the player has ever had. */
export const TEMPO = { divisors: [1, 4, 12, 24], damage: [1, 1.25, 1.75, 3], untilWave: 20, shortOfBest: 10 };

export const parOf = (prestiges: number): number => Math.min(PAR.max, PAR.first + PAR.perPrestige * prestiges);

/** The share of the genes that is lost by stopping at `wave`. Each wave short takes its share of what is left. */
export const parCost = (wave: number, prestiges: number): number =>
  1 - compound(1 - PAR.costPerWave, parOf(prestiges) - wave);

export const coresOf = (lifetimeGenes: number): number =>
  Math.min(CORES.most, Math.floor(Math.sqrt(lifetimeGenes / CORES.genesScale)));

export const GENE_PAY = { perCrown: 10, slimesPerGene: 20, perPenLevel: 3 };

export const genesPerCrown = (prestiges: number): number => GENE_PAY.perCrown + prestiges;

export interface GeneSum {
  fromCrowns: number;
  fromSlimes: number;
  fromPen: number;
  lastStand: number;
}

export function geneSum(crowns: number, prestiges: number, slimes: number, penLevel: number): GeneSum {
  return {
    fromCrowns: crowns * genesPerCrown(prestiges),
    fromSlimes: Math.floor(slimes / GENE_PAY.slimesPerGene),
    fromPen: GENE_PAY.perPenLevel * penLevel,
    lastStand: slimes < PRESTIGE.fewSlimes ? PRESTIGE.fewSlimesGenes : 0,
  };
}
