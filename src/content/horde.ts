import { BANNER_COUNT } from './banners.ts';
import { BREED_IDS, type BreedId, moveOf, strainsOfBreed } from './breeds.ts';
import { recordOf } from './catalogue.ts';
import type { EnemyKind } from './enemies.ts';
import { alleleOf, type Genome, genomeOf, PLAIN, TOP_RANK } from './genomes.ts';
import type { SkillId } from './skills.ts';
import type { SlimeKind } from './slimes.ts';
import type { Statistics } from './statistics.ts';
import type { TraitId } from './traits.ts';

export const HORDE = {
  /** The second King's. */
  opensAfterWave: 20,
  /** Every Horde is the same, so that one time can be held against another. */
  seed: 1,
  /** It is fought by this wave's light. */
  wave: 14,
  mostEnemies: 10_000,
  /** This often the fallen come back, the bridges rise, and the tide's weight shifts to another crossing. */
  surgeSeconds: 30,
  /** `scenario=horde` opens this far in. */
  thickSeconds: 120,
};

export const TIDE = {
  /** Enemies a second: at first, and from `fullSeconds` on. */
  firstRate: 25,
  fullRate: 290,
  fullSeconds: 70,
  /** The share that makes for the surge's own crossing. */
  heavyShare: 0.5,
  /** Shares of a kind's own size, HP and damage at first. */
  size: 0.58,
  health: 3,
  damage: 0.25,
  /** Each second multiplies the HP and damage of all of it by these, so that every army falls in the end. */
  healthGrowth: 1.016,
  damageGrowth: 1.014,
  /** At the surge's own crossing, this share bears its trait. */
  traitShare: 0.2,
  championChance: 1 / 400,
  championSize: 1.3,
};

/** Drawn evenly. */
// biome-ignore format: a list
export const TIDE_KINDS: readonly EnemyKind[] = [
  'spider', 'spider', 'spider', 'spider', 'spider', 'spider', 'spider', 'spider', 'spider', 'spider', 'minion', 'minion', 'wolf', 'boar',
];
export const TIDE_CHAMPION: EnemyKind = 'golem';
/** Surges take these in turn. None slips past a squad, since ten that did would end the game. */
export const SURGE_TRAITS: readonly (TraitId | null)[] = [null, 'armoured', 'regenerating', 'shielded'];

/** Everybody is lent the same army, so that only breeding and steering tell. */
export const HORDE_ARMY = {
  squad: { elite: 8, veteran: 16, crystal: 24 } satisfies Partial<Record<SlimeKind, number>>,
  skills: ['thickSkin', 'heavyHitter', 'regeneration', 'splash'] satisfies SkillId[],
  training: { haste: 12 },
  /** In the map's own units, by squad. */
  posts: [
    { name: 'Ford', x: 885, y: 327 },
    { name: 'North bridge', x: 895, y: 150 },
    { name: 'South bridge', x: 895, y: 504 },
    { name: 'Reserve', x: 1040, y: 327 },
    { name: 'House', x: 1160, y: 327 },
  ],
};

/** The best rank ever kept of each breed, as in the herd book. */
export type HerdBook = Partial<Record<BreedId, number>>;

/** What a player brings to a Horde: the herd book, and a breed from it for each squad. */
export interface Lineup {
  book: HerdBook;
  squads: (BreedId | null)[];
}

export const hordeIsOpen = ({ bestWave }: Statistics): boolean => bestWave >= HORDE.opensAfterWave;

/** Plain for a breed that the book lacks. */
export function genomeFrom(book: HerdBook, breed: BreedId | null): Genome {
  const rank = breed && book[breed];
  if (!breed || !rank) return PLAIN;
  const [first, second = first] = strainsOfBreed(breed);
  return genomeOf(alleleOf(first, rank), breed.endsWith('+plain') ? 'plain' : alleleOf(second, rank));
}

/** The book's breeds, the highest ranks first, and among equals those with a move. */
export function strongestBreeds(book: HerdBook): BreedId[] {
  const worth = (breed: BreedId) =>
    (book[breed] ?? 0) * (breed.endsWith('+plain') ? 1 : 2) + (moveOf(genomeFrom(book, breed)) ? 3 : 0);
  return BREED_IDS.filter((breed) => book[breed]).sort((a, b) => worth(b) - worth(a));
}

/** Keeps those of `wished` that are in the book, and deals its strongest breeds to the other squads. */
export function lineupFrom(book: HerdBook, wished: readonly (BreedId | null)[] = []): Lineup {
  const strongest = strongestBreeds(book);
  const squads = Array.from({ length: BANNER_COUNT }, (_, squad) => {
    const wish = wished[squad];
    return wish && book[wish] ? wish : (strongest[squad % strongest.length] ?? null);
  });
  return { book, squads };
}

const SHOWN: BreedId[] = ['volt+volt', 'ember+gale', 'ember+volt', 'rime+gale', 'stone+moon'];
/** For `scenario=horde`. */
export const SHOW_LINEUP: Lineup = { book: recordOf(SHOWN, () => TOP_RANK), squads: SHOWN };
