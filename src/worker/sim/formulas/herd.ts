import { BREED, breedOf, moveOf } from '../../../content/breeds.ts';
import { recordOf } from '../../../content/catalogue.ts';
import {
  alleleOf,
  type Genome,
  genomeOf,
  isHybrid,
  PLAIN,
  potencyOf,
  purebred,
  strainsOf,
} from '../../../content/genomes.ts';
import { HERD, type Looks, NEST_COMFORTS, type Nest, type Stud, type WildSource } from '../../../content/herd.ts';
import type { Luck } from '../../../content/inheritance.ts';
import type { PrizeId } from '../../../content/prizes.ts';
import { BASE_STATS, type Stats } from '../../../content/stats.ts';
import { STRAIN_IDS, STRAINS } from '../../../content/strains.ts';
import { STRUCTURE } from '../../../content/structures.ts';
import { TRAIT_UNDONE_BY } from '../../../content/traits.ts';
import { below, createStream } from '../maths/random.ts';
import type { Breed } from '../state/herd.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { prizesOf, rulesOf } from './challenges.ts';
import type { Ware } from './lots.ts';
import { waveReward } from './pay.ts';
import { foreignStrainsOf, wildStrainsOf } from './run-strains.ts';
import { bannersOpen, squadRows } from './squads.ts';

const WILD_TOPIC = -100_000;
const CHOICES = 3;
/** It comes too late in a run to be bred up from nothing. */
const FAR_RANK = 2;

/** One of `WILD_CALLS`, and not a stray. */
export const isCalled = (from: WildSource): boolean => from === 'forest' || from === 'boss';

export const studOf = ({ run }: World, id: number | null): Stud | undefined =>
  run.herd.studs.find((stud) => stud.id === id);

export const studRoom = ({ stats }: World): number => Math.min(HERD.mostStuds, Math.floor(stats.studs));

/** Another opens each time that the valley does. */
export const openNests = ({ profile, run, stats }: World): Nest[] =>
  rulesOf({ profile }).noNests ? [] : run.herd.nests.slice(0, Math.floor(stats.nests) + run.site.stage);

export function luckOf({ structures, stats }: World): Luck {
  const comfort = (kind: keyof typeof NEST_COMFORTS) => {
    const built = rowsOf(structures).filter((row) => structures.kind[row] === STRUCTURE[kind]);
    return NEST_COMFORTS[kind][Math.max(0, ...built.map((row) => structures.level[row]))];
  };
  return {
    babies: Math.floor(stats.clutchSize) + comfort('toy'),
    rise: Math.min(1, stats.riseChance + comfort('fountain')),
    mutation: Math.min(1, stats.mutationChance + comfort('flowerBed')),
    coat: Math.min(1, stats.coatChance),
  };
}

export const partingTokens = (world: World): number => Math.ceil(waveReward(world, world.run.wave) * HERD.partingShare);

/** What the first wild slime at the gate may be; nothing if none waits. */
export function wildGenomes({ run }: World): Genome[] {
  const { wilds, wildsSeen, calls, tamed } = run.herd;
  if (wilds.length === 0) return [];
  if (wilds[0] === 'afar') return foreignStrainsOf(run.seed, run.site.map).map((strain) => purebred(strain, FAR_RANK));
  const strains = wildStrainsOf(run.seed, run.site.map);
  if (isCalled(wilds[0])) {
    // Each call brings one more strain, even if the last was sent away, since that strain's trait is on its way.
    const earlier = Math.max(0, calls - wilds.filter(isCalled).length);
    const untamed = strains.slice(0, CHOICES + earlier).filter((strain) => !tamed.includes(strain));
    return (untamed.length > 0 ? untamed : strains).slice(-CHOICES).map((strain) => purebred(strain));
  }
  const strain = strains[below(createStream(run.seed, WILD_TOPIC - wildsSeen), strains.length)];
  return [genomeOf(alleleOf(strain, 2), 'plain')];
}

/** No squad counts as less than its share of the army, or it could be emptied, rebred and filled again for nothing. */
export function leadPrice(world: World, squad: number): number {
  const heads = Math.max(squadRows(world, squad).length, Math.ceil(squadRows(world).length / bannersOpen(world)));
  return Math.ceil(heads * Math.ceil(world.run.wave / HERD.wavesPerEssence) * world.stats.leadCost);
}

export const leadWare = (price: number): Ware => ({
  currency: 'essence',
  owned: 0,
  lockedBy: null,
  limit: 1,
  soldOut: 'maxed',
  priceOf: () => price,
});

export const totalPotency = (genome: Genome): number =>
  strainsOf(genome).reduce((sum, strain) => sum + potencyOf(genome, strain), 0);

export function heirRoom({ profile: { statistics }, stats }: World): number {
  const earned = Number(statistics.prestiges >= HERD.secondHeirloomAfter) + Number(statistics.victories > 0);
  return Math.min(HERD.mostHeirlooms, Math.floor(stats.heirlooms) + earned);
}

/** Those that the player chose, and then the strongest. */
export function heirsOf(world: World): Stud[] {
  const { studs, heirs } = world.run.herd;
  const claim = (stud: Stud) => (heirs.includes(stud.id) ? 100 : 0) + totalPotency(stud.genome);
  return studs.toSorted((a, b) => claim(b) - claim(a) || a.id - b.id).slice(0, heirRoom(world));
}

function breedFrom({ genome, coat }: Looks, stats: Stats, prizes: readonly PrizeId[] = []): Breed {
  const boost = stats.potency * (isHybrid(genome) ? stats.hybridPotency : stats.purebredPotency);
  const potency = recordOf(STRAIN_IDS, (strain) => potencyOf(genome, strain) * boost);
  const breed = breedOf(genome);
  return {
    genome,
    coat,
    index: breed ? BREED[breed] : -1,
    potency,
    answers: strainsOf(genome).map((strain) => ({ trait: TRAIT_UNDONE_BY[strain], potency: potency[strain] })),
    bonuses: strainsOf(genome).map((strain) => [STRAINS[strain], potency[strain]]),
    move: moveOf(genome, prizes),
  };
}

const NO_BREED = breedFrom({ genome: PLAIN, coat: null }, BASE_STATS);

/** By the `breed` column: none, and then each squad's. The hero's is last. */
export const breedsOf = ({ profile, run, stats }: World): Breed[] => [
  NO_BREED,
  ...run.herd.leaders.map(({ worn }) => breedFrom(worn, stats, prizesOf(profile))),
  run.hero ? breedFrom(run.hero.looks, stats, prizesOf(profile)) : NO_BREED,
];
