import { isSameGenome, potencyOf, strainsOf } from '../../../content/genomes.ts';
import type { Stud } from '../../../content/herd.ts';
import type { HerdView } from '../../../protocol/herd.ts';

/** The stud that would be missed least: idle, like another, undressed and weak, in that order. */
export function leastMissed({ studs, nests, squads, heirs }: HerdView): Stud {
  function claim(stud: Stud): number {
    const { id, genome, coat, hat } = stud;
    const others = studs.filter((other) => other !== stud);
    const busy = squads.some((squad) => squad.stud === id) || nests.some(({ pair }) => pair.includes(id));
    const lastOfAStrain = strainsOf(genome).some((strain) => others.every((other) => !potencyOf(other.genome, strain)));
    const reasons = [
      busy,
      lastOfAStrain,
      coat !== null || hat !== null || heirs.includes(id),
      others.every((other) => !isSameGenome(other.genome, genome)),
    ];
    const potency = strainsOf(genome).reduce((sum, strain) => sum + potencyOf(genome, strain), 0);
    return reasons.reduce((sum, reason) => 2 * sum + Number(reason), 0) * 10 + potency;
  }
  return studs.reduce((least, stud) => (claim(stud) < claim(least) ? stud : least));
}
