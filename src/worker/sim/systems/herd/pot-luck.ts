import { alleleOf, genomeOf } from '../../../../content/genomes.ts';
import { STRAIN_IDS } from '../../../../content/strains.ts';
import { TRAITS } from '../../../../content/traits.ts';
import { addStud, lead, removeStud, wearBreeds } from '../../effects/herd.ts';
import { rulesOf } from '../../formulas/challenges.ts';
import { bannersOpen } from '../../formulas/squads.ts';
import { below, createStream, shuffle } from '../../maths/random.ts';
import type { World } from '../../state/world.ts';

const TOPIC = -3_000_000;
const WAVES_A_RANK = 10;

/** A baby for each banner, in place of the herd. Between them they answer the wave, but not in the lanes' order. */
export function dealClutch(world: World): void {
  const { run, plan, notices } = world;
  if (!rulesOf(world).potLuck) return;
  const stream = createStream(run.seed, TOPIC - run.wave);
  const anyStrain = () => STRAIN_IDS[below(stream, STRAIN_IDS.length)];
  const answers = [...new Set(plan.spawns.flatMap(({ trait }) => (trait ? [TRAITS[trait].answer] : [])))];
  const strains = Array.from({ length: bannersOpen(world) }, (_, at) => answers[at] ?? anyStrain());
  const rank = Math.ceil(run.wave / WAVES_A_RANK);
  const told = notices.length;
  for (const { id } of run.herd.studs) removeStud(world, id);
  for (const [squad, strain] of shuffle(stream, strains).entries()) {
    const genome = genomeOf(alleleOf(strain, rank), alleleOf(anyStrain(), rank));
    lead(world, squad, addStud(world, { genome, coat: null }));
  }
  // The banners show them. News of each, at every break, would bury the forecast.
  notices.length = told;
  wearBreeds(world);
}
