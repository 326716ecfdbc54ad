import type { IconName } from '../../content/icons.ts';

// biome-ignore format: a line to a family, from its least to its greatest
export const FAMILIES = [
  [['Egg', 'ui-egg'], ['Baby', 'pickup-baby'], ['Rancher', 'slime-rancher'], ['Warrior', 'slime-warrior'], ['Veteran', 'slime-veteran'], ['Elite', 'slime-elite']],
  [['Sprout', 'hat-sprout'], ['Clover', 'relic-clover'], ['Toadstool', 'hat-mushroom'], ['Cactus', 'relic-cactus'], ['Flower Bed', 'structure-flowerBed'], ['Fountain', 'structure-fountain']],
  [['Token', 'ui-token'], ['Essence', 'ui-essence'], ['Piggy Bank', 'relic-piggyBank'], ['Chest', 'structure-chest'], ['Trophy', 'ui-trophy'], ['Crown', 'hat-crown']],
] satisfies [name: string, icon: IconName][][];

export const TOP_TIER = 5;

/** A `tier` counts from 0. Two of one tier make one of the next. */
export interface Good {
  family: number;
  tier: number;
}

export const isAlike = (one: Good, other: Good): boolean => one.family === other.family && one.tier === other.tier;
export const nameOf = ({ family, tier }: Good): string => FAMILIES[family][tier][0];
export const iconOf = ({ family, tier }: Good): IconName => FAMILIES[family][tier][1];
