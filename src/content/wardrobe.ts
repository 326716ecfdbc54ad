import { HAT_IDS, type HatId } from './drawn-kinds.ts';

export const TINT_IDS = ['mint', 'peach', 'lilac', 'lemon', 'ember', 'ghost', 'midnight', 'gilded'] as const;
export type TintId = (typeof TINT_IDS)[number];

export const COSMETIC_IDS = [...HAT_IDS, ...TINT_IDS] as const;
export type CosmeticId = HatId | TintId;

/** What every slime of one kind wears. It changes the picture and nothing else. */
export interface Outfit {
  hat: HatId | null;
  tint: TintId | null;
}

/** `tokens` is the Pedlar's price. */
export const RARITIES = {
  common: { name: 'Common', tokens: 60 },
  rare: { name: 'Rare', tokens: 400 },
  epic: { name: 'Epic', tokens: 2_500 },
  legendary: { name: 'Legendary', tokens: 20_000 },
};
export type Rarity = keyof typeof RARITIES;

export interface CosmeticSpec {
  name: string;
  rarity: Rarity;
  from: 'pedlar' | 'quiz' | 'riddle' | 'code' | 'arcade' | 'achievement';
}

export const COSMETICS: Record<CosmeticId, CosmeticSpec> = {
  party: { name: 'Party Hat', rarity: 'common', from: 'achievement' },
  bobble: { name: 'Bobble Hat', rarity: 'common', from: 'pedlar' },
  bow: { name: 'Best Bow', rarity: 'common', from: 'pedlar' },
  sprout: { name: 'Sprout', rarity: 'common', from: 'riddle' },
  chef: { name: 'Chef’s Toque', rarity: 'rare', from: 'pedlar' },
  mushroom: { name: 'Toadstool', rarity: 'rare', from: 'riddle' },
  propeller: { name: 'Propeller Cap', rarity: 'rare', from: 'code' },
  pirate: { name: 'Pirate’s Hat', rarity: 'rare', from: 'code' },
  bunny: { name: 'Bunny Ears', rarity: 'epic', from: 'code' },
  top: { name: 'Top Hat', rarity: 'epic', from: 'pedlar' },
  viking: { name: 'Horned Helm', rarity: 'epic', from: 'achievement' },
  wizard: { name: 'Wizard’s Hat', rarity: 'epic', from: 'riddle' },
  halo: { name: 'Halo', rarity: 'legendary', from: 'pedlar' },
  crown: { name: 'Crown', rarity: 'legendary', from: 'achievement' },
  hardHat: { name: 'Hard Hat', rarity: 'epic', from: 'arcade' },
  jester: { name: 'Jester’s Cap', rarity: 'epic', from: 'arcade' },
  eggshell: { name: 'Eggshell', rarity: 'epic', from: 'arcade' },
  explorer: { name: 'Explorer’s Hat', rarity: 'epic', from: 'arcade' },
  candle: { name: 'Candle', rarity: 'rare', from: 'quiz' },
  fez: { name: 'Fez', rarity: 'rare', from: 'quiz' },
  scholar: { name: 'Scholar’s Cap', rarity: 'epic', from: 'quiz' },
  cauldron: { name: 'Cauldron', rarity: 'epic', from: 'quiz' },
  owl: { name: 'Owl', rarity: 'legendary', from: 'quiz' },
  mint: { name: 'Mint', rarity: 'common', from: 'riddle' },
  peach: { name: 'Peach', rarity: 'common', from: 'code' },
  lilac: { name: 'Lilac', rarity: 'rare', from: 'achievement' },
  lemon: { name: 'Lemon Curd', rarity: 'rare', from: 'pedlar' },
  ember: { name: 'Ember', rarity: 'epic', from: 'riddle' },
  ghost: { name: 'Ghost', rarity: 'epic', from: 'achievement' },
  midnight: { name: 'Midnight', rarity: 'epic', from: 'riddle' },
  gilded: { name: 'Gilded', rarity: 'legendary', from: 'achievement' },
};

export const TINT_COLOURS: Record<TintId, number> = {
  mint: 0x4cffa0,
  peach: 0xffa870,
  lilac: 0xc890ff,
  lemon: 0xf0ff48,
  ember: 0xff5010,
  ghost: 0xe8f6ff,
  midnight: 0x2438d8,
  gilded: 0xffc400,
};

export const isHat = (id: CosmeticId): id is HatId => !(id in TINT_COLOURS);
