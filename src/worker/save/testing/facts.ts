// What is noted of a world when a version is frozen. Fields may be added, but each keeps its name and its meaning.

import { recordOf } from '../../../content/catalogue.ts';
import { SLIME_KINDS } from '../../../content/slimes.ts';
import type { World } from '../../sim/state/world.ts';

export const armyOf = (world: World) => recordOf(SLIME_KINDS, (_, kind) => world.figures[kind].count);

/** What a replay shows at one tick. */
export const momentOf = ({ tick, run, slimes, enemies }: World) => ({
  tick,
  wave: run.wave,
  hearts: run.hearts,
  tokens: Math.floor(run.purse.tokens),
  slimes: slimes.count,
  enemies: enemies.count,
});

export function factsOf(world: World) {
  const { run, profile } = world;
  return {
    ...momentOf(world),
    phase: run.phase,
    essence: Math.floor(run.purse.essence),
    crowns: run.purse.crowns,
    structures: world.structures.count,
    army: armyOf(world),
    skills: run.skills,
    relics: run.relics,
    genes: profile.genes,
    geneLevels: profile.geneLevels,
    prestiges: profile.prestiges,
    cores: profile.cores,
    mutations: profile.mutations,
    achievements: profile.achievements.length,
    wardrobe: profile.wardrobe,
    site: run.site,
    banners: run.banners.filter(Boolean),
    studs: run.herd.studs.map(({ id, name, genome }) => ({ id, name, genome })),
    leaders: run.herd.leaders.flatMap(({ stud }) => stud ?? []),
    hero: run.hero && { stud: run.hero.stud, powers: run.hero.powers },
    medals: profile.medals,
    keystone: profile.keystone,
    challenge: profile.challenge,
    challengesWon: profile.challengesWon,
    standingOrders: profile.standingOrders,
    cellar: profile.cellar,
  };
}
