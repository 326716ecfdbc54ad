import { type BreedId, breedOf, strainsOfBreed } from '../../../content/breeds.ts';
import { type Genome, potencyOf } from '../../../content/genomes.ts';
import { wearBreeds } from '../effects/herd.ts';
import { totalPotency } from '../formulas/herd.ts';
import { bestOf, type Judge, nextChoice, nextPairing } from '../formulas/matchmaking.ts';
import { standingSquads } from '../formulas/squads.ts';
import type { World } from '../state/world.ts';
import { adopt, keep, leadSquad, pair } from './herd.ts';

/** The breed itself counts most, then its strains, and anything is better than an empty pen. */
const likeness = (breed: BreedId, genome: Genome): number =>
  (breedOf(genome) === breed ? 3 : 0.01) +
  strainsOfBreed(breed).reduce((sum, strain) => sum + potencyOf(genome, strain), 0);

/** The best three count, since a rank is raised by pairing like with like. */
const judgeFor =
  (breed: BreedId): Judge =>
  (genomes) => {
    const [first = 0, second = 0, third = 0] = genomes.map((genome) => likeness(breed, genome)).sort((a, b) => b - a);
    const strains = strainsOfBreed(breed).filter((strain) => genomes.some((genome) => potencyOf(genome, strain) > 0));
    return first + second / 2 + third / 4 + strains.length + genomes.length / 100;
  };

/**
 * Works towards one breed from the herd book, and has its best stud lead any squad but one that the player has given another
 * breed. It reads no forecast, and never lets go a leader, an heir or a stud with a coat or a hat.
 */
export function breedTowards(world: World, breed: BreedId): void {
  const { herd } = world.run;
  if (world.profile.herdBook[breed] === 0) return;
  const judge = judgeFor(breed);
  const spare = herd.studs.filter(
    ({ id, coat, hat }) => !coat && !hat && !herd.heirs.includes(id) && herd.leaders.every(({ stud }) => stud !== id),
  );
  const order = nextChoice(world, judge, spare) ?? nextPairing(world, judge);
  if (order?.type === 'adopt') adopt(world, order);
  else if (order?.type === 'keep') keep(world, order);
  else if (order) pair(world, order);
  const best = bestOf(herd.studs, ({ genome }) => likeness(breed, genome));
  if (!best || breedOf(best.genome) !== breed) return;
  for (const squad of standingSquads(world)) {
    const { genome } = herd.leaders[squad].chosen;
    const isOther = (breedOf(genome) ?? breed) !== breed;
    // A run's first stud leads by itself, which is no choice of the player's.
    const replaceable = isOther ? world.run.statistics.leaders === 0 : totalPotency(genome) < totalPotency(best.genome);
    if (replaceable && leadSquad(world, { squad, stud: best.id })) break;
  }
  wearBreeds(world);
}
