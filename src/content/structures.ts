import { SENTRY } from './abilities.ts';
import type { Described } from './catalogue.ts';
import { alike, numbered } from './catalogue.ts';
import type { Price } from './economy.ts';
import { FEAST, OBSTACLE_KINDS, OUTPOST_KINDS } from './fixtures.ts';
import type { TowerKind } from './towers.ts';
import { TOWER_KINDS, TOWERS } from './towers.ts';

export const BUILDABLE_KINDS = ['toy', 'barrier', 'flowerBed', 'fountain', 'warBanner', ...TOWER_KINDS] as const;
export type BuildableKind = (typeof BUILDABLE_KINDS)[number];
export const STRUCTURE_KINDS = [...BUILDABLE_KINDS, 'sentry', ...OUTPOST_KINDS, ...OBSTACLE_KINDS, 'winch'] as const;
export type StructureKind = (typeof STRUCTURE_KINDS)[number];
export const STRUCTURE = numbered(STRUCTURE_KINDS);

type ByLevel = readonly [number, number, number];

export interface StructureSpec extends Described {
  /** The player builds the first three. A barrier or an obstacle stands in a walker's way. */
  role: 'amenity' | 'barrier' | 'tower' | 'sentry' | 'outpost' | 'obstacle' | 'winch';
  radius: number;
  /** Of its first level, and then of each as a multiple of that. */
  price: Price;
  priceFactors: ByLevel;
  /** What it gives slimes within `reach`. Like effects do not stack: the best one counts. */
  gives: 'breeding' | 'pay' | 'damage' | null;
  reach: number;
  /** By level: the share that it adds, or its HP against enemies. */
  strength: ByLevel;
}

export const STRUCTURE_RADIUS = 16;
const tokens = (amount: number): Price => ({ currency: 'tokens', amount });
const PLAIN = {
  radius: STRUCTURE_RADIUS,
  price: tokens(0),
  priceFactors: [1, 4, 9],
  gives: null,
  reach: 0,
  strength: [0, 0, 0],
} as const;
const AMENITY = { ...PLAIN, role: 'amenity' } as const;
const OUTPOST = {
  ...PLAIN,
  role: 'outpost',
  radius: 24,
  price: tokens(300),
  priceFactors: [1, 5, 16],
  reach: FEAST.reach,
} as const;
const OBSTACLE = { ...PLAIN, role: 'obstacle', strength: [120, 120, 120] } as const;
const tower = (kind: TowerKind, price: number) =>
  ({ ...PLAIN, role: 'tower', price: tokens(price), priceFactors: [1, 12, 70], reach: TOWERS[kind].range }) as const;
const FEASTING = 'An enemy that reaches it feasts, and grows.';

// biome-ignore format: a table reads best one row to an entry
export const STRUCTURES: Record<StructureKind, StructureSpec> = {
  toy: { ...AMENITY, name: 'Toy', blurb: 'More babies nearby. Larger clutches.', price: tokens(50), gives: 'breeding', reach: 80, strength: [0.25, 0.4, 0.6] },
  barrier: { ...PLAIN, role: 'barrier', name: 'Barrier', blurb: 'Enemies go round it, or else break it.', price: tokens(150), strength: [300, 750, 1800] },
  flowerBed: { ...AMENITY, name: 'Flower Bed', blurb: 'More pay nearby. More mutations.', price: tokens(75), gives: 'pay', reach: 80, strength: [0.1, 0.15, 0.2] },
  fountain: { ...AMENITY, name: 'Fountain', blurb: 'Far more pay nearby. Higher ranks.', price: tokens(300), gives: 'pay', reach: 100, strength: [0.25, 0.4, 0.6] },
  warBanner: { ...AMENITY, name: 'War Banner', blurb: 'Slimes near it hit harder.', price: { currency: 'essence', amount: 50 }, gives: 'damage', reach: 100, strength: [0.1, 0.15, 0.2] },
  arrowTower: { ...tower('arrowTower', 55), name: 'Arrow Tower', blurb: 'Shoots fast and far.' },
  cannonTower: { ...tower('cannonTower', 85), name: 'Cannon Tower', blurb: 'Bursts in a crowd.' },
  frostTower: { ...tower('frostTower', 75), name: 'Frost Tower', blurb: 'Slows whatever it hits.' },
  galeTower: { ...tower('galeTower', 80), name: 'Windmill', blurb: 'Blows a pack back, and grounds flyers.' },
  ballistaTower: { ...tower('ballistaTower', 95), name: 'Ballista', blurb: 'Shoots very far, through armour and a file.' },
  sentry: { ...PLAIN, role: 'sentry', name: 'Sentry', blurb: 'Guards the house while it lasts.', reach: SENTRY.range },
  mill: { ...OUTPOST, name: 'The Mill', blurb: `Restored, it pays tokens for a wave in which it is left alone. ${FEASTING}` },
  pond: { ...OUTPOST, name: 'The Pond', blurb: `Restored, it pays essence for a wave in which it is left alone. ${FEASTING}` },
  patch: { ...OUTPOST, name: 'The Patch', blurb: `Restored, it pays tokens for a wave in which it is left alone. ${FEASTING}` },
  log: { ...OBSTACLE, name: 'Fallen Tree', blurb: 'Mark it to have it broken. Golems and bosses break it unasked.', radius: 26 },
  boulder: { ...OBSTACLE, name: 'Boulder', blurb: 'Mark it to have it broken. Golems and bosses break it unasked.', radius: 26 },
  chest: { ...OBSTACLE, name: 'Lost Chest', blurb: 'Mark it, and slimes nearby break it open for the tokens.' },
  cage: { ...OBSTACLE, name: 'Caged Slime', blurb: 'Mark it, and slimes nearby set a wild slime free.' },
  winch: { ...PLAIN, role: 'winch', name: 'Winch', blurb: 'Drops its bridge, with all who are on it.' },
};

const ALIKE = alike(STRUCTURES);
export const STRUCTURE_SPECS = STRUCTURE_KINDS.map((kind) => ALIKE[kind]);
export const MAX_STRUCTURE_LEVEL = 3;

export const isSolid = ({ role }: StructureSpec): boolean => role === 'barrier' || role === 'obstacle';
export const isBuilt = ({ role }: StructureSpec): boolean =>
  role === 'amenity' || role === 'barrier' || role === 'tower';

/** The list price of building level 1, or of raising a structure to level 2 or 3. */
export function structurePrice(kind: StructureKind, level: number): Price {
  const { price, priceFactors } = STRUCTURES[kind];
  return { currency: price.currency, amount: price.amount * priceFactors[level - 1] };
}

/** The most amenities. Barriers have a stat of their own, and towers have their pads. */
export const MAX_STRUCTURES = 24;
