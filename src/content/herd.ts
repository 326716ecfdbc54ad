import { type Described, idsOf } from './catalogue.ts';
import type { HatId } from './drawn-kinds.ts';
import type { Genome } from './genomes.ts';

/** A coat changes the picture and nothing else. A squad wears its leader's. */
export const COATS = {
  pearl: { name: 'Pearl', blurb: 'Pale, with a sheen that slides.' },
  gilt: { name: 'Gilt', blurb: 'Its pattern is picked out in gold.' },
  shade: { name: 'Shade', blurb: 'Nearly black, with a pattern that glows.' },
  prism: { name: 'Prism', blurb: 'Every colour, in turn.' },
} satisfies Record<string, Described>;
export type CoatId = keyof typeof COATS;
export const COAT_IDS = idsOf(COATS);

/** What a stud does with itself in the pen. */
export const HABITS = {
  naps: 'Naps through most things',
  bounces: 'Cannot keep still',
  paces: 'Paces the fence',
  spins: 'Chases its own tail, and has none',
  hums: 'Hums to the eggs',
  follows: 'Follows the others about',
};
export type HabitId = keyof typeof HABITS;
export const HABIT_IDS = idsOf(HABITS);

// biome-ignore format: a list
export const STUD_NAMES = [
  'Biscuit', 'Pudding', 'Marmalade', 'Pickle', 'Dumpling', 'Crumpet', 'Nutmeg', 'Bramble', 'Custard', 'Waffle', 'Turnip', 'Clover',
  'Fig', 'Gumdrop', 'Noodle', 'Pip', 'Quince', 'Radish', 'Scone', 'Truffle', 'Wobble', 'Button', 'Chutney', 'Doodle',
  'Fudge', 'Gherkin', 'Hazel', 'Inkling', 'Junket', 'Kipper', 'Lentil', 'Mochi', 'Nibble', 'Olive', 'Parsnip', 'Rhubarb',
  'Sprocket', 'Tapioca', 'Umber', 'Velvet', 'Whisk', 'Yam', 'Zest', 'Bobbin', 'Cobble', 'Drizzle', 'Flan', 'Gravy',
];
export const MAX_STUD_NAME = 16;

export interface Looks {
  genome: Genome;
  coat: CoatId | null;
}

/** A wild one has no parents, and a tree is kept no deeper than `HERD.generationsKept`. */
export interface Ancestor extends Looks {
  name: string;
  parents: Ancestor[];
}

export interface Stud extends Ancestor {
  /** Never used twice in a run. */
  id: number;
  habit: HabitId;
  hat: HatId | null;
  /** 1 for a wild one. */
  generation: number;
}

export interface Baby extends Looks {
  mutated: boolean;
}

export interface Nest {
  /** Two studs' ids, or none. */
  pair: number[];
  /** It lays at 1. */
  warmth: number;
  /** How many clutches it has had, which with the seed decides the next. */
  laid: number;
  /** It waits for as long as the player likes. Its parents are noted, since they may have left by then. */
  clutch: { babies: Baby[]; parents: Ancestor[]; generation: number } | null;
}

export const WILD_SOURCES = ['forest', 'boss', 'cage', 'champion', 'afar'] as const;
export type WildSource = (typeof WILD_SOURCES)[number];

export const HERD = {
  /** The most studs, nests and heirlooms that any bonuses may come to. */
  mostStuds: 12,
  mostNests: 6,
  mostHeirlooms: 4,
  generationsKept: 2,
  /** How many of the eight strains run wild in one run. */
  wildStrains: 5,
  /** A baby or a wild slime that is not kept, or a stud that is let go, pays this share of a wave's reward. */
  partingShare: 0.04,
  /** A squad's new breed costs one essence a head for so many waves. */
  wavesPerEssence: 8,
  /** A second heirloom comes with this many prestiges, and a third with the victory. */
  secondHeirloomAfter: 3,
};

/**
 * At these waves' breaks a wild purebred comes, chosen from up to three of the run's strains that the ranch has not had.
 * The first two keep clear of the Pedlar and the larger pens.
 */
export const WILD_CALLS: readonly { wave: number; from: WildSource }[] = [
  { wave: 5, from: 'forest' },
  { wave: 8, from: 'forest' },
  { wave: 11, from: 'boss' },
  { wave: 16, from: 'boss' },
  { wave: 21, from: 'boss' },
];
/** A cage holds a half-bred, and so does every so manyth champion. No more than `mostWaiting` of those wait at the gate. */
export const STRAYS = { championsForOne: 12, mostWaiting: 6 };

export const WARMTH = { atFirst: 0.5, wave: 0.55, breeder: 0.03, mostBreeders: 10, baby: 0.02, most: 1.5 };

/** What the best Toy, Flower Bed and Fountain on the ranch add, by level. */
export const NEST_COMFORTS = {
  toy: [0, 1, 1, 2],
  flowerBed: [0, 0.04, 0.08, 0.12],
  fountain: [0, 0.05, 0.1, 0.15],
};
/** For each parent that has one. */
export const COAT_PASSES_ON = 0.25;
