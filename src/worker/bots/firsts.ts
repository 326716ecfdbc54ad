// What a player meets or opens for the first time. Breeds, relics, achievements and mastery come all the time, and are left out.

import { BIOMES, biomeOf } from '../../content/biomes.ts';
import { ENEMIES } from '../../content/enemies.ts';
import { FUSIONS } from '../../content/fusions.ts';
import { GENE_IDS, GENES } from '../../content/genes.ts';
import { HERO } from '../../content/hero.ts';
import { POWER_TEXT } from '../../content/hero-text.ts';
import { CHALLENGE_WORDS } from '../../content/honours/challenge-words.ts';
import { mapOfMedal, metalOf } from '../../content/honours/medals.ts';
import { KEYSTONES, keystonesOpenBy } from '../../content/keystones.ts';
import { MAPS } from '../../content/maps/catalogue/index.ts';
import { COMBINATIONS } from '../../content/maps/combinations.ts';
import { MUTATIONS } from '../../content/mutations.ts';
import { TRAITS } from '../../content/traits.ts';
import { UNLOCKS } from '../../content/unlocks.ts';
import { TRIALS } from '../../content/waves.ts';
import { powersOnOffer } from '../sim/formulas/hero.ts';
import type { World } from '../sim/state/world.ts';

/** The names of all that a world has of each sort, by now. */
const SORTS = {
  unlock: ({ run }) => run.unlocks.map((id) => UNLOCKS[id].name),
  enemy: ({ profile }) => profile.bestiary.flatMap((kind) => (ENEMIES[kind].boss ? [] : ENEMIES[kind].name)),
  boss: ({ plan }) => (plan.boss ? [ENEMIES[plan.boss].name] : []),
  hero: (world) => (world.run.hero ? [HERO.name, ...powersOnOffer(world).map((id) => POWER_TEXT[id].name)] : []),
  challenge: ({ profile }) => profile.challengesWon.map((id) => CHALLENGE_WORDS[id].name),
  trait: ({ profile }) => profile.traitsKnown.map((id) => TRAITS[id].name),
  trial: ({ run }) => [TRIALS[run.wave]?.name].filter((name) => name !== undefined),
  combination: ({ profile }) => profile.combinationsKnown.map((id) => COMBINATIONS[id].name),
  world: ({ profile }) => [BIOMES[biomeOf(profile.statistics.prestiges)].name],
  gene: ({ profile }) => GENE_IDS.flatMap((id) => (profile.geneLevels[id] > 0 ? GENES[id].name : [])),
  keystone: ({ profile }) => keystonesOpenBy(profile.statistics.bestWave).map((id) => KEYSTONES[id].name),
  mutation: ({ profile }) => profile.mutations.map((id) => MUTATIONS[id].name),
  pair: ({ profile }) => profile.fusionsKnown.map((id) => FUSIONS[id].name),
  medal: ({ profile }) => profile.medals.map((id) => `${MAPS[mapOfMedal(id)].name} ${metalOf(id)}`),
} satisfies Record<string, (world: World) => string[]>;

export interface First {
  sort: keyof typeof SORTS;
  name: string;
  /** Of play, and the wave that was coming. */
  seconds: number;
  wave: number;
  /** Whether that wave had never been beaten. */
  frontier: boolean;
}

export function noteFirsts(firsts: First[], world: World, seconds: number): void {
  const { wave } = world.run;
  for (const sort of Object.keys(SORTS) as First['sort'][]) {
    for (const name of SORTS[sort](world)) {
      const known = firsts.some((first) => first.sort === sort && first.name === name);
      if (!known) firsts.push({ sort, name, seconds, wave, frontier: wave > world.profile.statistics.bestWave });
    }
  }
}
