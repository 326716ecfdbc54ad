/** A beat of the story that does not hang on a wave alone. Its words are in `tale-lines.ts`, which loads later. */
interface Tale {
  /** It is told at the first break in this world on this wave if one is given. */
  biome?: number;
  wave?: number;
  /** Or after this many Ascensions, each of which brings one mutation. */
  mutations?: number;
}

// biome-ignore format: one line to a world
export const TALES = {
  brightBoss: { biome: 0, wave: 25 }, brightFreed: { biome: 0, wave: 26 },
  corruptedArrival: { biome: 1 }, corruptedBoss: { biome: 1, wave: 25 }, corruptedFreed: { biome: 1, wave: 26 },
  swampArrival: { biome: 2 }, swampBoss: { biome: 2, wave: 25 }, swampFreed: { biome: 2, wave: 26 },
  realmArrival: { biome: 3 }, realmBoss: { biome: 3, wave: 25 }, realmFreed: { biome: 3, wave: 26 },
  firstAscension: { mutations: 1 }, secondAscension: { mutations: 2 }, fourthAscension: { mutations: 4 }, lastMutation: { mutations: 8 },
} satisfies Record<string, Tale>;

export type TaleId = keyof typeof TALES;
export const TALE_IDS = Object.keys(TALES) as TaleId[];

/** Those that belong to this moment. A tale of one wave is not told late, when it would make no sense. */
export const talesAt = (biome: number, wave: number, mutations: number): TaleId[] =>
  TALE_IDS.filter((id) => {
    const tale: Tale = TALES[id];
    return (
      (tale.biome ?? biome) === biome && (tale.wave ?? wave) === wave && (tale.mutations ?? mutations) === mutations
    );
  });
