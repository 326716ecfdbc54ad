import { alleleOf, genomeOf, potencyOf, purebred, TOP_RANK } from '../../content/genomes.ts';
import { apart } from '../../content/geometry.ts';
import { WILD_CALLS } from '../../content/herd.ts';
import { THEMES } from '../../content/themes.ts';
import { TRAITS } from '../../content/traits.ts';
import { standsOf } from '../bots/stands.ts';
import { addStud, asAncestor, lead, wearBreeds } from '../sim/effects/herd.ts';
import { record } from '../sim/effects/statistics.ts';
import { openNests } from '../sim/formulas/herd.ts';
import { wildStrainsOf } from '../sim/formulas/run-strains.ts';
import { standingSquads } from '../sim/formulas/squads.ts';
import type { World } from '../sim/state/world.ts';

const WAVES_A_RANK = 12;

/** The herd that a player might have by this wave: each wild strain so far, two hybrids, and a pair in the nest. */
export function stockHerd(world: World): void {
  const { herd, seed, site, wave } = world.run;
  herd.calls = herd.wildsSeen = WILD_CALLS.filter((call) => call.wave <= wave).length;
  herd.tamed = wildStrainsOf(seed, site.map).slice(0, herd.calls);
  const rank = Math.min(TOP_RANK, Math.ceil(wave / WAVES_A_RANK));
  const wild = herd.tamed.map((strain, at) =>
    addStud(world, { genome: purebred(strain, rank - (at % 2)), coat: null }),
  );
  for (let at = 1; at < Math.min(3, wild.length); at++) {
    const genome = genomeOf(alleleOf(herd.tamed[at - 1], rank), alleleOf(herd.tamed[at], rank - 1));
    addStud(
      world,
      { genome, coat: null },
      { parents: [asAncestor(wild[at - 1]), asAncestor(wild[at])], generation: 2 },
    );
  }
  for (const nest of openNests(world).slice(0, 1)) nest.pair = wild.slice(0, 2).map(({ id }) => id);
  for (const statistic of ['wildsMet', 'wildsKept', 'pairings', 'babiesKept', 'leaders'] as const)
    record(world, statistic, herd.calls);
}

/** Each squad follows the stud that answers its lane, or else one of its own. */
export function leadSquads(world: World): void {
  const { run, plan } = world;
  const free = run.herd.studs.toReversed();
  for (const squad of standingSquads(world)) {
    const banner = run.banners[squad];
    const at = plan.lanes.findIndex((lane) => !banner || apart(standsOf(world)[lane], banner) === 0);
    const trait = THEMES[plan.themes[at]]?.trait;
    const answering = free.findLastIndex(({ genome }) => trait && potencyOf(genome, TRAITS[trait].answer) > 0);
    lead(world, squad, free.splice(Math.max(0, answering), 1)[0]);
  }
  wearBreeds(world);
}
