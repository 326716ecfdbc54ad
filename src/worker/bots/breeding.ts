import { moveOf } from '../../content/breeds.ts';
import { ENEMIES } from '../../content/enemies.ts';
import { type Genome, potencyOf, strainsOf } from '../../content/genomes.ts';
import { apart } from '../../content/geometry.ts';
import { STRAIN_IDS } from '../../content/strains.ts';
import { TRAIT_UNDONE_BY, TRAITS } from '../../content/traits.ts';
import type { Command } from '../../protocol/commands.ts';
import { leadPrice, openNests, totalPotency } from '../sim/formulas/herd.ts';
import { bestOf, type Judge, nextChoice, nextPairing } from '../sim/formulas/matchmaking.ts';
import { traitsBy } from '../sim/formulas/run-strains.ts';
import { standingSquads } from '../sim/formulas/squads.ts';
import type { Spawn } from '../sim/state/wave-plan.ts';
import type { World } from '../sim/state/world.ts';
import type { Build } from './builds.ts';
import { standsOf } from './stands.ts';

/** In points of potency: a reaction or a signature, answering a whole lane, and the least gain that is worth a change. */
const WORTH = { move: 0.3, answer: 6, change: 0.25 };
const WAVES_READ = 2;

const strength = (genome: Genome): number => totalPotency(genome) + (moveOf(genome) ? WORTH.move : 0);

/** A strong stud for every strain and a second behind it, and most of all for the traits that have come or are forecast. */
function judgeOf({ run }: World, { reads }: Build): Judge {
  const traits = traitsBy(run.seed, run.site.map, reads ? run.wave + WAVES_READ : run.wave - 1);
  const weights = STRAIN_IDS.map((strain) => (traits.includes(TRAIT_UNDONE_BY[strain]) ? 1 : 0.5));
  const known = new Map<Genome, number[]>();
  const worthsOf = (genome: Genome): number[] => {
    const worths =
      known.get(genome) ?? STRAIN_IDS.map((strain) => (strainsOf(genome).includes(strain) ? 2 + strength(genome) : 0));
    known.set(genome, worths);
    return worths;
  };
  return (genomes) => {
    const worths = genomes.map(worthsOf);
    return weights.reduce((sum, weight, strain) => {
      const [first = 0, second = 0] = worths.map((of) => of[strain]).sort((a, b) => b - a);
      return sum + weight * (first + second / 8);
    }, 0);
  };
}

/** Those that the forecast sends down the lanes for which this squad is the nearest. */
function foesOf(world: World, squad: number): Spawn[] {
  const { run, plan } = world;
  const squads = standingSquads(world);
  if (squads.length === 1) return plan.spawns;
  const away = (lane: number, one: number) => apart(standsOf(world)[lane], run.banners[one] ?? world.field.house);
  const lanes = plan.lanes.filter((lane) => bestOf(squads, (one) => -away(lane, one)) === squad);
  return plan.spawns.filter(({ lane }) => lanes.includes(lane));
}

function shareAnswered(foes: readonly Spawn[], genome: Genome): number {
  const hpOf = (spawns: readonly Spawn[]) => spawns.reduce((sum, { kind }) => sum + ENEMIES[kind].hp, 0);
  const undone = (slot: 'trait' | 'also') =>
    hpOf(foes.filter(({ [slot]: trait }) => trait && potencyOf(genome, TRAITS[trait].answer) > 0));
  return (undone('trait') + undone('also')) / Math.max(1, hpOf(foes));
}

function chooseLeader(world: World, build: Build): Command | null {
  const { herd, purse } = world.run;
  for (const squad of standingSquads(world)) {
    const foes = build.reads ? foesOf(world, squad) : [];
    const fitness = (genome: Genome) => strength(genome) + WORTH.answer * shareAnswered(foes, genome);
    const best = bestOf(herd.studs, ({ genome }) => fitness(genome));
    const gain = best ? fitness(best.genome) - fitness(herd.leaders[squad].chosen.genome) : 0;
    if (best && gain >= WORTH.change && purse.essence >= leadPrice(world, squad))
      return { type: 'lead', squad, stud: best.id };
  }
  return null;
}

/** The herds whose pairs have been thought about, each as it stood then. */
const settled = new WeakMap<object, string>();

/** Between fights: keeps the best of what waits, gives each squad the stud that suits it, and fills the nests. */
export function tendStuds(world: World, build: Build): Command | null {
  const { herd, phase, wave } = world.run;
  if (!build.breeds || phase === 'fight') return null;
  const judge = judgeOf(world, build);
  const order = nextChoice(world, judge, herd.studs) ?? chooseLeader(world, build);
  const standing = `${wave} ${herd.named} ${openNests(world).length}`;
  if (order || settled.get(herd) === standing) return order;
  const pairing = nextPairing(world, judge);
  if (!pairing) settled.set(herd, standing);
  return pairing;
}
