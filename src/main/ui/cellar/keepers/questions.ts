// A save knows a question by its place in `QUESTIONS`, so replace one where it stands. Every answer is a catalogue's.

import { ABILITIES, type AbilityId } from '../../../../content/abilities.ts';
import { BIOMES } from '../../../../content/biomes.ts';
import { BOSSES } from '../../../../content/bosses.ts';
import { BREED_IDS, BREEDS, type BreedId, strainsOfBreed } from '../../../../content/breeds.ts';
import { type Described, idsOf } from '../../../../content/catalogue.ts';
import { type BossKind, ENEMIES, type EnemyKind } from '../../../../content/enemies.ts';
import { COATS } from '../../../../content/herd.ts';
import type { IconName } from '../../../../content/icons.ts';
import { MAPS, PLAYED_MAPS } from '../../../../content/maps/catalogue/index.ts';
import { HOUSE, NURSERY_PEN_LEVEL, PENS } from '../../../../content/ranch.ts';
import { RELICS, type RelicId } from '../../../../content/relics.ts';
import { RANCHERS_PER_MERGE, SLIME_KINDS, SLIMES } from '../../../../content/slimes.ts';
import { BASE_STATS } from '../../../../content/stats.ts';
import { STRAIN_IDS, STRAINS } from '../../../../content/strains.ts';
import { BUILDABLE_KINDS, STRUCTURES } from '../../../../content/structures.ts';
import { TRAITS, type TraitId } from '../../../../content/traits.ts';
import type { View } from '../../../../protocol/view.ts';
import { enemyIcon } from '../../../enemy-icon.ts';
import type { KeeperId } from './keeper.ts';

export interface Choice {
  name: string;
  icon?: IconName;
}

interface Asked {
  text: string;
  right: Choice;
  /** Three of them are shown. */
  wrong: readonly Choice[];
  /** It waits until the player could know. */
  isFair?(view: View): boolean;
}

export type Question = Asked & { keeper: KeeperId };

/** Things of one sort, from which the choices are drawn. */
interface Sort<Id extends string, Entry> {
  entries: Record<Id, Entry>;
  ids: readonly Id[];
  choice(id: Id): Choice;
}

function sortOf<Id extends string, Entry extends { name: string }>(
  entries: Record<Id, Entry>,
  ids: readonly Id[] = idsOf(entries),
  iconOf?: (id: Id) => IconName,
): Sort<Id, Entry> {
  return { entries, ids, choice: (id) => ({ name: entries[id].name, icon: iconOf?.(id) }) };
}

/** Those that every world has. */
// biome-ignore format: one line
const commonFoes: EnemyKind[] = ['spider', 'wolf', 'boar', 'moth', 'gnat', 'golem', 'spitter', 'broodSac', 'thief', 'lobber'];
const FOES = sortOf(ENEMIES, commonFoes, enemyIcon);
const KINDS = sortOf(SLIMES, SLIME_KINDS, (kind) => `slime-${kind}`);
const STRAIN = sortOf(STRAINS, STRAIN_IDS, (id) => `strain-${id}`);
const BUILDINGS = sortOf<(typeof BUILDABLE_KINDS)[number], Described>(
  STRUCTURES,
  BUILDABLE_KINDS,
  (kind) => `structure-${kind}`,
);
const RELIC = sortOf(RELICS, undefined, (id) => `relic-${id}`);
const PLACES = sortOf(MAPS, PLAYED_MAPS);
const HYBRIDS = sortOf(
  BREEDS,
  BREED_IDS.filter((id) => strainsOfBreed(id).length === 2),
);

const which = <Id extends string, Entry>(
  text: string,
  { ids, choice }: Sort<Id, Entry>,
  right: Id,
  among = ids,
): Asked => ({
  text,
  right: choice(right),
  wrong: among.filter((id) => id !== right).map(choice),
});

const described = <Id extends string>(lead: string, sort: Sort<Id, Described>, id: Id): Asked =>
  which(`${lead} “${sort.entries[id].blurb}”`, sort, id);

/** Those that tie with the winner are not offered. */
function most<Id extends string, Entry>(
  text: string,
  sort: Sort<Id, Entry>,
  of: (entry: Entry) => number,
  among = sort.ids,
): Asked {
  const measure = (id: Id) => of(sort.entries[id]);
  const [best] = among.toSorted((a, b) => measure(b) - measure(a));
  return which(
    text,
    sort,
    best,
    among.filter((id) => measure(id) < measure(best)),
  );
}

const listed = (text: string, list: readonly { name: string }[], right: number): Asked => ({
  text,
  right: { name: list[right].name },
  wrong: list.toSpliced(right, 1).map(({ name }) => ({ name })),
});

const howMany = (text: string, right: number, step = 1): Asked => ({
  text,
  right: { name: `${right}` },
  wrong: [-2, -1, 1, 2, 3].map((steps) => ({ name: `${right + steps * step}` })),
});

const hasMet = (kind: EnemyKind) => (view: View) => view.rewards.journal.bestiary.includes(kind);
const foe = (kind: EnemyKind): Asked => ({ ...described('Who is this?', FOES, kind), isFair: hasMet(kind) });
const bossWave = (kind: BossKind): Asked => ({
  ...howMany(`On which wave does the ${ENEMIES[kind].name} call?`, Number(BOSSES[kind].wave), 5),
  isFair: hasMet(kind),
});
const patter = (id: RelicId): Asked =>
  which(`What does the Pedlar sell with the words “${RELICS[id].patter}”`, RELIC, id);
const undoes = (id: TraitId): Asked => ({
  ...which(`The enemy is ${TRAITS[id].name}. Which strain ${TRAITS[id].undoing}?`, STRAIN, TRAITS[id].answer),
  isFair: (view) => view.rewards.journal.traitsKnown.includes(id),
});
const hybrid = (id: BreedId): Asked => ({
  ...which(
    `Cross ${strainsOfBreed(id)
      .map((strain) => STRAINS[strain].name)
      .join(' with ')}. What hatches?`,
    HYBRIDS,
    id,
  ),
  isFair: (view) => Boolean(view.herd.book[id]),
});

function caster(id: AbilityId): Asked {
  const { name, casters } = ABILITIES[id];
  return which(
    `Who casts ${name}?`,
    KINDS,
    casters[0],
    SLIME_KINDS.filter((kind) => !casters.includes(kind)),
  );
}

const EARLY_FOES: EnemyKind[] = ['spider', 'wolf', 'boar', 'golem', 'spitter'];
const walkers = commonFoes.filter((kind) => !ENEMIES[kind].flies);

const MARKET: Asked[] = [
  howMany('How many hearts has a sound house?', HOUSE.hearts, 2),
  ...(['wolf', 'boar', 'moth', 'golem', 'lobber', 'spitter'] as const).map(foe),
  most('Which of these is the quickest on its feet?', FOES, ({ speed }) => speed, EARLY_FOES),
  most('Which of these takes the most killing?', FOES, ({ hp }) => hp, EARLY_FOES),
  most('Which of these flies?', FOES, ({ flies }) => Number(flies ?? 0), ['moth', ...walkers]),
  ...(['slimeKing', 'broodMother', 'shadowKing'] as const).map(bossWave),
  howMany('How many Ranchers go into one merge?', RANCHERS_PER_MERGE),
  ...(['millbrook', 'witchRing', 'ebbingFords', 'twoLanterns'] as const).map((id) =>
    described('Where am I?', PLACES, id),
  ),
  ...(['leadBoots', 'stepladder', 'loadedDice'] as const).map(patter),
  listed(`Which pen comes after the ${PENS[NURSERY_PEN_LEVEL].name}?`, PENS, NURSERY_PEN_LEVEL + 1),
  described('What would you be building?', BUILDINGS, 'cannonTower'),
  listed('Which world comes last?', BIOMES, BIOMES.length - 1),
];

const WITCH: Asked[] = [
  howMany('How many eggs are in an ordinary clutch?', BASE_STATS.clutchSize),
  ...(['armoured', 'shielded', 'flying', 'hidden', 'regenerating', 'swift', 'burrowing', 'venomous'] as const).map(
    undoes,
  ),
  ...(['ember+gale', 'ember+rime', 'volt+acid'] as const).map(hybrid),
  ...(['stone', 'moon'] as const).map((id) => described('Which strain is this?', STRAIN, id)),
  ...(['slam', 'bubble', 'frost'] as const).map(caster),
  most('Which slime reaches the farthest?', KINDS, ({ range }) => range),
  most('Which slime has the most HP?', KINDS, ({ hp }) => hp),
  most('Which slime hits the most often?', KINDS, ({ hitsPerSecond }) => hitsPerSecond),
  most('Which slime moves the fastest?', KINDS, ({ speed }) => speed),
  described('Which coat is this?', sortOf(COATS), 'pearl'),
  described('What should stand by the nests for this?', BUILDINGS, 'flowerBed'),
  howMany('How many strains are there in all the world?', STRAIN_IDS.length),
];

export const QUESTIONS: readonly Question[] = [
  ...MARKET.map((asked): Question => ({ ...asked, keeper: 'market' })),
  ...WITCH.map((asked): Question => ({ ...asked, keeper: 'witch' })),
];
