import { type Described, idsOf, numbered, recordOf } from './catalogue.ts';
import { ALLELES, type Genome, rankOf, TOP_RANK } from './genomes.ts';
import type { PrizeId } from './prizes.ts';
import { STRAIN_IDS, STRAINS, type StrainId } from './strains.ts';

/**
 * A hybrid's reaction, or a purebred's signature: something that a hit now and then sets off round its victim. Whatever
 * it touches also has the traits that the breed answers worn down. Shares are of the hit.
 */
export interface Move extends Described {
  chance: number;
  radius: number;
  damage?: number;
  burn?: number;
  /** It leaps from one enemy to the next, this many times, `radius` being a leap's length. */
  leaps?: number;
  freezeSeconds?: number;
  stunSeconds?: number;
  slowSeconds?: number;
  /** Away from the victim, or if negative towards it. */
  push?: number;
  /** They take this share more damage for a while. */
  expose?: number;
  /** It finishes any but a boss with less than this share of its HP. */
  reaps?: number;
  /** It leaves a puddle that does this share each second. */
  puddle?: number;
  /** Slimes within `radius` of the victim, and as far again, regain this share of their HP, or are bubbled. */
  heals?: number;
  bubbleSeconds?: number;
}

export interface BreedSpec {
  name: string;
  move?: Move;
  /** Its move waits for this. */
  prize?: PrizeId;
}

// biome-ignore format: a table reads best one row to an entry
const PAIRS = {
  'ember+ember': { name: 'Ember', move: { name: 'Wildfire', blurb: 'Sets a whole pack alight.', chance: 0.05, radius: 60, burn: 3 } },
  'rime+rime': { name: 'Rime', move: { name: 'Deep Winter', blurb: 'Freezes a whole pack.', chance: 0.03, radius: 60, damage: 2, freezeSeconds: 1.2 } },
  'volt+volt': { name: 'Volt', move: { name: 'Chain Storm', blurb: 'A bolt leaps on and on.', chance: 0.05, radius: 90, damage: 1.5, leaps: 24 } },
  'acid+acid': { name: 'Acid', move: { name: 'Meltdown', blurb: 'Softens a whole pack, and floods the ground under it.', chance: 0.04, radius: 55, expose: 0.9, puddle: 2 } },
  'stone+stone': { name: 'Stone', move: { name: 'Quake', blurb: 'Knocks a whole pack off its feet.', chance: 0.04, radius: 70, damage: 3, stunSeconds: 0.7 } },
  'honey+honey': { name: 'Honey', move: { name: 'Royal Jelly', blurb: 'Bees sting the enemy, and heal every slime near.', chance: 0.05, radius: 60, damage: 3, heals: 0.12 } },
  'gale+gale': { name: 'Gale', move: { name: 'Hurricane', blurb: 'Scatters a whole pack.', chance: 0.035, radius: 70, damage: 3, push: 55 } },
  'moon+moon': { name: 'Moon', move: { name: 'Moonfall', blurb: 'A shaft of moonlight finishes the wounded.', chance: 0.05, radius: 50, damage: 1.5, reaps: 0.25 } },

  'ember+rime': { name: 'Geyser', move: { name: 'Scald', blurb: 'Steam bursts from the victim.', chance: 0.06, radius: 45, damage: 2 } },
  'ember+volt': { name: 'Firecracker', move: { name: 'Flashover', blurb: 'A spark leaps on, lighting all that it touches.', chance: 0.06, radius: 70, burn: 1.4, leaps: 5 } },
  'ember+acid': { name: 'Brimstone', move: { name: 'Burning Pitch', blurb: 'Lights a pack, and leaves a puddle under it.', chance: 0.04, radius: 40, burn: 1.5, puddle: 1.5 } },
  'ember+stone': { name: 'Magma', move: { name: 'Eruption', blurb: 'The ground bursts, and throws enemies aside.', chance: 0.03, radius: 50, damage: 4, push: 24 } },
  'ember+honey': { name: 'Toffee', move: { name: 'Hot Toffee', blurb: 'Sticks to a pack, and burns.', chance: 0.05, radius: 45, burn: 1.8, slowSeconds: 2 } },
  'ember+gale': { name: 'Sirocco', move: { name: 'Fire Whirl', blurb: 'Draws a pack into the flames.', chance: 0.04, radius: 70, burn: 2, push: -30 } },
  'ember+moon': { name: 'Comet', prize: 'nightMoves', move: { name: 'Tail Fire', blurb: 'Lights a pack, and finishes the wounded.', chance: 0.04, radius: 50, burn: 2, reaps: 0.12 } },
  'rime+volt': { name: 'Aurora', move: { name: 'Cold Snap', blurb: 'A spark leaps on, freezing all that it touches.', chance: 0.04, radius: 70, damage: 1, freezeSeconds: 0.6, leaps: 4 } },
  'rime+acid': { name: 'Sherbet', move: { name: 'Brittle', blurb: 'A pack cracks, and takes far more from every blow.', chance: 0.04, radius: 45, expose: 0.55 } },
  'rime+stone': { name: 'Glacier', move: { name: 'Calving', blurb: 'A slab of ice falls on a pack.', chance: 0.03, radius: 45, damage: 3, freezeSeconds: 0.6 } },
  'rime+honey': { name: 'Sorbet', prize: 'pantryMoves', move: { name: 'Brain Freeze', blurb: 'Freezes a pack, and refreshes the squad.', chance: 0.035, radius: 45, damage: 1.5, freezeSeconds: 0.7, heals: 0.05 } },
  'rime+gale': { name: 'Blizzard', move: { name: 'Whiteout', blurb: 'Snow slows everything for a long way round.', chance: 0.04, radius: 100, damage: 1.2, slowSeconds: 3 } },
  'rime+moon': { name: 'Midwinter', move: { name: 'Shatter', blurb: 'The badly hurt break like ice.', chance: 0.06, radius: 40, reaps: 0.2 } },
  'volt+acid': { name: 'Battery', move: { name: 'Short Circuit', blurb: 'A spark leaps on, softening all that it touches.', chance: 0.05, radius: 70, damage: 1, expose: 0.35, leaps: 5 } },
  'volt+stone': { name: 'Lodestone', move: { name: 'Magnet', blurb: 'Drags a pack together with a clang.', chance: 0.04, radius: 80, damage: 2, push: -40 } },
  'volt+honey': { name: 'Hornet', move: { name: 'Swarm', blurb: 'Stings one enemy after another.', chance: 0.07, radius: 80, damage: 1.1, leaps: 6 } },
  'volt+gale': { name: 'Tempest', move: { name: 'Thunderclap', blurb: 'Stuns a pack.', chance: 0.035, radius: 60, damage: 2, stunSeconds: 0.5 } },
  'volt+moon': { name: 'Starspark', prize: 'nightMoves', move: { name: 'Constellation', blurb: 'A spark leaps on, finishing the wounded.', chance: 0.05, radius: 85, damage: 1, reaps: 0.15, leaps: 6 } },
  'acid+stone': { name: 'Verdigris', prize: 'pantryMoves', move: { name: 'Cave-in', blurb: 'The ground rots under a pack, and leaves it stunned in a puddle.', chance: 0.03, radius: 48, damage: 2, stunSeconds: 0.5, puddle: 1.2 } },
  'acid+honey': { name: 'Lemonade', prize: 'pantryMoves', move: { name: 'Sticky Spill', blurb: 'Slows a pack in a sour puddle.', chance: 0.04, radius: 55, slowSeconds: 2.5, puddle: 1.8 } },
  'acid+gale': { name: 'Miasma', move: { name: 'Acid Rain', blurb: 'Softens everything for a long way round.', chance: 0.04, radius: 100, damage: 0.8, expose: 0.35 } },
  'acid+moon': { name: 'Nightshade', move: { name: 'Last Drop', blurb: 'Finishes the wounded, and leaves a puddle.', chance: 0.05, radius: 35, reaps: 0.15, puddle: 1 } },
  'stone+honey': { name: 'Amber', move: { name: 'Set Fast', blurb: 'Coats the nearest slimes against all harm.', chance: 0.02, radius: 35, damage: 3, bubbleSeconds: 1 } },
  'stone+gale': { name: 'Sandstorm', prize: 'pantryMoves', move: { name: 'Scour', blurb: 'Drives a pack apart, and rubs it raw.', chance: 0.035, radius: 80, damage: 1.5, push: 35, expose: 0.3 } },
  'stone+moon': { name: 'Meteor', move: { name: 'Falling Star', blurb: 'Rarely, a rock from the sky.', chance: 0.015, radius: 55, damage: 9 } },
  'honey+gale': { name: 'Pollen', move: { name: 'Summer Breeze', blurb: 'Makes a pack sneeze, and heals the squad.', chance: 0.04, radius: 70, damage: 1.5, heals: 0.06 } },
  'honey+moon': { name: 'Honeymoon', prize: 'nightMoves', move: { name: 'Lullaby', blurb: 'Puts a pack to sleep, and heals the squad.', chance: 0.03, radius: 55, damage: 1.5, stunSeconds: 1, heals: 0.05 } },
  'gale+moon': { name: 'Nightjar', prize: 'nightMoves', move: { name: 'Swoop', blurb: 'Sweeps a pack together, and carries off the wounded.', chance: 0.04, radius: 75, damage: 1.2, push: -35, reaps: 0.12 } },
} as const satisfies Record<string, BreedSpec>;

/** A genome's strains without their ranks: a purebred, a hybrid, or one strain beside a plain allele. */
export type BreedId = keyof typeof PAIRS | `${StrainId}+plain`;

const HALVES = STRAIN_IDS.map((strain) => `${strain}+plain` as const);
export const BREEDS: Record<BreedId, BreedSpec> = {
  ...PAIRS,
  ...recordOf(HALVES, (_, at) => ({ name: `Half-${STRAINS[STRAIN_IDS[at]].name}` })),
};
export const BREED_IDS = idsOf(BREEDS);
export const BREED = numbered(BREED_IDS);

export const strainsOfBreed = (breed: BreedId): StrainId[] => STRAIN_IDS.filter((strain) => breed.includes(strain));

/** Null for a plain one. */
export function breedOf([first, second]: Genome): BreedId | null {
  const { strain } = ALLELES[first];
  return strain && (`${strain}+${ALLELES[second].strain ?? 'plain'}` as BreedId);
}

export function breedName(genome: Genome): string {
  const breed = breedOf(genome);
  return breed ? BREEDS[breed].name : 'Plain';
}

export const signatureRank = (prizes: readonly PrizeId[]): number =>
  prizes.includes('earlySignatures') ? TOP_RANK - 1 : TOP_RANK;

/** A hybrid has its reaction at any rank, and a purebred its signature only at the highest, but for a prize. */
export function moveOf(genome: Genome, prizes: readonly PrizeId[] = []): Move | null {
  const breed = breedOf(genome);
  if (!breed || (strainsOfBreed(breed).length === 1 && rankOf(genome) < signatureRank(prizes))) return null;
  const { move = null, prize } = BREEDS[breed];
  return prize && !prizes.includes(prize) ? null : move;
}
