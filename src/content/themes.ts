import { type Described, idsOf } from './catalogue.ts';
import type { EnemyKind } from './enemies.ts';
import type { TraitId } from './traits.ts';

/** What one lane of a wave is made of. */
export interface Theme extends Described {
  /** Repeated to fill the lane. The theme waits until all its kinds have arrived. */
  pattern: readonly EnemyKind[];
  /** Borne by every enemy of the pattern's first kind. */
  trait?: TraitId;
}

// biome-ignore format: a table reads best one row to an entry
const ENTRIES = {
  ironLegs: { name: 'Iron Legs', blurb: 'Spiders in plate.', trait: 'armoured', pattern: ['spider', 'spider', 'spider', 'wolf'] },
  siegeTrain: { name: 'Siege Train', blurb: 'Plated boars, with spitters behind.', trait: 'armoured', pattern: ['boar', 'boar', 'spitter'] },
  ironclads: { name: 'Ironclads', blurb: 'A few golems, and a great deal of metal.', trait: 'armoured', pattern: ['golem', 'spider', 'spider'] },
  glassWall: { name: 'Glass Wall', blurb: 'Every spider has a shield.', trait: 'shielded', pattern: ['spider'] },
  fireflies: { name: 'Fireflies', blurb: 'Gnats, each in a shield of its own.', trait: 'shielded', pattern: ['gnat'] },
  batFlight: { name: 'Bat Flight', blurb: 'Somebody has given the spiders wings.', trait: 'flying', pattern: ['spider', 'spider', 'wolf'] },
  pigsMight: { name: 'Pigs Might', blurb: 'They have been saying so for years.', trait: 'flying', pattern: ['boar', 'gnat', 'spider'] },
  nightCrawl: { name: 'Night Crawl', blurb: 'Footprints, and nothing in them.', trait: 'hidden', pattern: ['spider', 'spider', 'spider', 'boar'] },
  ghostPack: { name: 'Ghost Pack', blurb: 'Wolves that are seen only when they bite.', trait: 'hidden', pattern: ['wolf', 'wolf', 'spider'] },
  oldGrowth: { name: 'Old Growth', blurb: 'Boars that grow back like brambles.', trait: 'regenerating', pattern: ['boar', 'boar', 'spider'] },
  livingBog: { name: 'Living Bog', blurb: 'Golems that close over every wound.', trait: 'regenerating', pattern: ['golem', 'spider'] },
  scurry: { name: 'The Scurry', blurb: 'Spiders with somewhere to be.', trait: 'swift', pattern: ['spider'] },
  dispatch: { name: 'Urgent Dispatch', blurb: 'Minions at a run, under a cloud of gnats.', trait: 'swift', pattern: ['minion', 'gnat', 'spider'] },
  trapdoors: { name: 'Trapdoors', blurb: 'Spiders that go under.', trait: 'burrowing', pattern: ['spider', 'wolf', 'spider', 'boar'] },
  truffleHunt: { name: 'Truffle Hunt', blurb: 'Boars, digging.', trait: 'burrowing', pattern: ['boar', 'spider', 'spider', 'spitter'] },
  widows: { name: 'The Widows', blurb: 'Do not stand close together.', trait: 'venomous', pattern: ['spider', 'spider', 'spider', 'wolf'] },
  foulAir: { name: 'Foul Air', blurb: 'Poisoned wolves, and spores on the wind.', trait: 'venomous', pattern: ['wolf', 'wolf', 'spitter'] },
  rabble: { name: 'The Rabble', blurb: 'Whoever was about.', pattern: ['spider', 'spider', 'boar', 'spider', 'wolf'] },
  wolfMoon: { name: 'Wolf Moon', blurb: 'Nothing but wolves.', pattern: ['wolf'] },
  midges: { name: 'Midge Season', blurb: 'Many small things, and some large ones.', pattern: ['gnat', 'gnat', 'spider', 'gnat', 'boar'] },
  hospital: { name: 'Field Hospital', blurb: 'Boars, well looked after.', pattern: ['boar', 'spider', 'boar', 'moth', 'spider', 'boar'] },
  sporeLine: { name: 'Spore Line', blurb: 'Spitters behind a golem.', pattern: ['golem', 'spitter', 'spitter', 'spitter', 'spitter'] },
  nursery: { name: 'The Nursery', blurb: 'It gets worse the longer it lives.', pattern: ['broodSac', 'spider', 'spider', 'spider'] },
  rockslide: { name: 'Rockslide', blurb: 'Golems, one after another.', pattern: ['golem'] },
  // Each world's own.
  doorToDoor: { name: 'Door to Door', blurb: 'Beetles, with spiders in their lee.', pattern: ['doorman', 'spider', 'spider'] },
  slowPost: { name: 'The Slow Post', blurb: 'Tortoises, delivering burrs.', pattern: ['tortoise', 'spider', 'boar', 'spider'] },
  fairyRing: { name: 'Fairy Ring', blurb: 'Puffballs, in careless company.', pattern: ['puffball', 'spider', 'puffball', 'boar'] },
  murder: { name: 'A Murder', blurb: 'Crows take the towers, and boars the road.', pattern: ['crow', 'boar', 'spider', 'spider'] },
  longDivision: { name: 'Long Division', blurb: 'There are more of them than there look.', pattern: ['corruptedSlime', 'spider', 'spider', 'boar'] },
  chorus: { name: 'Evening Chorus', blurb: 'Toads at the back row, and wolves at the weak.', pattern: ['toad', 'spider', 'wolf', 'spider', 'spider'] },
  housebreakers: { name: 'Housebreakers', blurb: 'Stalkers, behind a noisy crowd.', pattern: ['stalker', 'spider', 'spider', 'boar', 'spider'] },
  supper: { name: 'Late Supper', blurb: 'They have come for your abilities.', pattern: ['charmEater', 'spider', 'wolf', 'spider', 'boar'] },
} as const satisfies Record<string, Theme>;

export type ThemeId = keyof typeof ENTRIES;
export const THEMES: Record<ThemeId, Theme> = ENTRIES;
export const THEME_IDS = idsOf(THEMES);

export const COMPOSING = {
  fromWave: 7,
  /** A lane has this much HP, at wave 1's strength, for each body that the wave's number would give it. */
  bodyHp: 46,
  /** The least that any enemy counts for. A pack of frail ones counts as a whole body. */
  leastHp: 26,
  /** The share of a lane that is drawn from all who have arrived, whatever its theme. */
  camp: 0.12,
  /** The chance that one lane of a wave goes to a world's own enemies, once some have arrived. */
  nativeChance: 0.35,
  traitChance: 0.85,
  /** The share of its bearers that have a trait when it is new, or when no wild slime of the run answers it. */
  fewBearers: 0.4,
};

/** The wave that brings each trait, in the order of the run's strains, and so always after the offer of a wild one's answer. */
export const TRAIT_WAVES = [7, 9, 11, 14, 17, 22, 24, 27];

interface StrayThreat {
  kind: EnemyKind;
  fromWave: number;
  chance: number;
  /** It bears one of these, of those that the run has met. */
  traits?: readonly TraitId[];
  championFromWave?: number;
  /** From each of these waves one more comes with it. */
  moreFromWaves?: readonly number[];
}

/** A few enemies that come apart from the rest, by any lane. */
export const STRAY_THREATS: readonly StrayThreat[] = [
  {
    kind: 'wolf',
    fromWave: 14,
    chance: 0.6,
    traits: ['swift', 'flying', 'burrowing'],
    championFromWave: 19,
    moreFromWaves: [21, 25],
  },
  { kind: 'thief', fromWave: 16, chance: 0.35 },
  { kind: 'lobber', fromWave: 18, chance: 0.45 },
];
