import { BIOMES, type BiomeSpec } from '../../../../content/biomes.ts';
import { recordOf } from '../../../../content/catalogue.ts';
import type { BossKind } from '../../../../content/enemies.ts';
import { isWorldBoss, WORLD_BOSS_KINDS } from '../../../../content/world-bosses.ts';
import type { Score } from '../score.ts';
import { BRIGHT_FOREST } from './bright-forest.ts';
import { CORRUPTED_FOREST } from './corrupted-forest.ts';
import { DARK_SWAMP } from './dark-swamp.ts';
import { SHADOW_REALM } from './shadow-realm.ts';
import { WORLD_BOSS_MUSIC } from './world-bosses.ts';

const BY_BIOME: Record<BiomeSpec['id'], Score> = {
  brightForest: BRIGHT_FOREST,
  corruptedForest: CORRUPTED_FOREST,
  darkSwamp: DARK_SWAMP,
  shadowRealm: SHADOW_REALM,
};

export const SCORES: readonly Score[] = BIOMES.map(({ id }) => BY_BIOME[id]);

const WITH_BOSS = SCORES.map((score) =>
  recordOf(WORLD_BOSS_KINDS, (kind): Score => {
    const { bossTheme, bands } = WORLD_BOSS_MUSIC[kind];
    return { ...score, bossTheme, bands: { ...score.bands, ...bands } };
  }),
);

/** The world's score, but in the wave of a world's boss with that boss's own theme. */
export const scoreOf = (biome: number, boss: BossKind | null): Score =>
  boss && isWorldBoss(boss) ? WITH_BOSS[biome][boss] : SCORES[biome];
