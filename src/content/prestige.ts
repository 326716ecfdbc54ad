import { compound } from './growth.ts';
import type { UnlockId } from './unlocks.ts';

export const PRESTIGE = { wave: 20, crowns: 5, fewSlimes: 3, fewSlimesGenes: 10, startOverShare: 0.5 };
export const PAR = { first: 20, perPrestige: 3, max: 40, costPerWave: 0.2 };
export const CORES = { genesScale: 16, factor: 1.08 };
export const FALL_BACK_WAVES = 5;
export const FOREMAN_PLANS = 3;

/** What divides the waiting, by the most prestiges that the player has ever had. */
export const TEMPO = { divisors: [1, 4, 10, 20], untilWave: 20, shortOfBest: 10 };

export const parOf = (prestiges: number): number => Math.min(PAR.max, PAR.first + PAR.perPrestige * prestiges);

/** The share of the genes that is lost by stopping at `wave`. Each wave short takes its share of what is left. */
export const parCost = (wave: number, prestiges: number): number =>
  1 - compound(1 - PAR.costPerWave, parOf(prestiges) - wave);

export const coresOf = (lifetimeGenes: number): number => Math.floor(Math.sqrt(lifetimeGenes / CORES.genesScale));

export interface GeneSum {
  fromCrowns: number;
  fromSlimes: number;
  fromPen: number;
  lastStand: number;
}

export function geneSum(crowns: number, prestiges: number, slimes: number, penLevel: number): GeneSum {
  return {
    fromCrowns: crowns * (10 + prestiges),
    fromSlimes: Math.floor(slimes / 20),
    fromPen: 3 * penLevel,
    lastStand: slimes < PRESTIGE.fewSlimes ? PRESTIGE.fewSlimesGenes : 0,
  };
}

export interface Start {
  slimes: number;
  tokens: number;
  penLevel: number;
  unlocks: readonly UnlockId[];
}

/** By prestige count; the last row serves from then on. */
export const STARTS: readonly Start[] = [
  { slimes: 3, tokens: 50, penLevel: 0, unlocks: [] },
  { slimes: 5, tokens: 75, penLevel: 1, unlocks: ['veteran'] },
  { slimes: 7, tokens: 100, penLevel: 1, unlocks: ['veteran', 'elite'] },
  { slimes: 10, tokens: 150, penLevel: 2, unlocks: ['veteran', 'elite', 'crystal', 'shadow'] },
];
