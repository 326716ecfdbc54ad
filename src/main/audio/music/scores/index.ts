import { BIOMES, type BiomeSpec } from '../../../../content/biomes.ts';
import type { Score } from '../score.ts';
import { BRIGHT_FOREST } from './bright-forest.ts';
import { CORRUPTED_FOREST } from './corrupted-forest.ts';
import { DARK_SWAMP } from './dark-swamp.ts';
import { SHADOW_REALM } from './shadow-realm.ts';

const BY_BIOME: Record<BiomeSpec['id'], Score> = {
  brightForest: BRIGHT_FOREST,
  corruptedForest: CORRUPTED_FOREST,
  darkSwamp: DARK_SWAMP,
  shadowRealm: SHADOW_REALM,
};

export const SCORES: readonly Score[] = BIOMES.map(({ id }) => BY_BIOME[id]);
