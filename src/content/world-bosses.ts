// Each world has a boss of its own. Each has a ward that blunts blows, and each ward asks something else of the player.

import type { BossKind } from './enemies.ts';

/** In the order of `BIOMES`. */
export const WORLD_BOSS_KINDS = ['elderOak', 'reaper', 'mireToad', 'nightStag'] as const satisfies readonly BossKind[];
export type WorldBossKind = (typeof WORLD_BOSS_KINDS)[number];

export const isWorldBoss = (kind: string): kind is WorldBossKind => WORLD_BOSS_KINDS.some((one) => one === kind);

export const WORLD_BOSS_RULES = {
  ownWave: 25,
  /** Another world's comes now, and one of the four every tenth wave after. */
  guestWave: 35,
  /** An entry's HP and blow are those of the first wave. From the second they are this many times as much. */
  guest: { health: 14, damage: 1.6 },
  /** After the victory, its share of the HP that a King would have in the same wave. */
  endlessShare: 0.5,
  /** Until it has once been beaten, it has at least this many seconds of the army's damage in HP, and so gets its turn. */
  debutSeconds: { elderOak: 65, reaper: 65, mireToad: 65, nightStag: 100 },
  /** `waves` is in waves' rewards. */
  prize: { points: 3, waves: 2, hearts: 3 },
};

/** Bark lets `share` through, and falls after blows worth `toughness` of his HP. Ember and Acid wear it `strain` times as fast. */
export const BARK = { share: 0.45, toughness: 0.3, strain: 5, bareFactor: 1.4, bareSeconds: 9, reelSeconds: 2.5 };
/** With every outpost left to his crows he takes `share`. `guards` slimes within `reach` of one keep them off it. */
export const CROWS = { share: 0.4, guards: 4, reach: 100 };
/** In water it mends `share` of each wound, `pulseShare` of that at a time. Volt adds `volt` of a hit for each point of potency. */
export const WALLOW = { share: 0.65, pulseShare: 0.3, volt: 1, restSeconds: 3 };
/** Veiled it takes `share`. A mark, a crewed tower within `towerReach` or a hit by Moon keeps it lit for `litSeconds`. */
export const VEIL = { share: 0.35, litSeconds: 1.5, towerReach: 110 };

/** One of `count`, by the seed and the wave alone. */
function drawn(seed: number, wave: number, count: number): number {
  const mixed = Math.imul(Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + wave, 0x297a2d39);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x45d9f3b) >>> 12) % count;
}

export function worldBossOf(wave: number, seed: number, biome: number): WorldBossKind | null {
  const { ownWave, guestWave } = WORLD_BOSS_RULES;
  const { length } = WORLD_BOSS_KINDS;
  if (wave === ownWave) return WORLD_BOSS_KINDS[biome];
  if (wave === guestWave) return WORLD_BOSS_KINDS[(biome + 1 + drawn(seed, wave, length - 1)) % length];
  return wave > guestWave && (wave - guestWave) % 10 === 0 ? WORLD_BOSS_KINDS[drawn(seed, wave, length)] : null;
}
