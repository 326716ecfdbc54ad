import type { RelicId } from '../../../content/relics.ts';
import { PEDLAR, RELIC_IDS, RELICS } from '../../../content/relics.ts';
import { RIDDLES } from '../../../content/riddles.ts';
import type { CosmeticId } from '../../../content/wardrobe.ts';
import { COSMETIC_IDS, COSMETICS, RARITIES } from '../../../content/wardrobe.ts';
import { createStream, shuffle } from '../maths/random.ts';
import { isOnFixedTerms } from '../state/profile.ts';
import type { World } from '../state/world.ts';

/** Streams are numbered down from here, one for each call. */
const FIRST_TOPIC = -100;

/** How often he has come in this run. Calls that nobody attended to are kept for later. */
export const callsMade = ({ run, stats }: World): number =>
  Math.floor(run.statistics.bestWave / PEDLAR.everyWaves) * stats.pedlarCalls;

export const callsWaiting = (world: World): number => Math.max(0, callsMade(world) - world.run.callsAttended);

/** Drawn from the seed and the call, so that a retry brings the same ones. At most one is cursed, and none at first. */
export function relicsOnOffer(world: World): RelicId[] {
  const { seed, relics, callsAttended } = world.run;
  if (callsWaiting(world) === 0) return [];
  const wave = (callsAttended + 1) * PEDLAR.everyWaves;
  const pack = shuffle(createStream(seed, FIRST_TOPIC - callsAttended), [...RELIC_IDS]).filter(
    (id) => !relics.includes(id) && wave >= (RELICS[id].fromWave ?? 0),
  );
  const cursed = callsAttended === 0 ? undefined : pack.find((id) => RELICS[id].curse);
  return pack.filter((id) => !RELICS[id].curse || id === cursed).slice(0, world.stats.relicsShown);
}

/** Hats and riddles are for the ranch that keeps them. */
export const willChat = (world: World): boolean => callsMade(world) > 0 && !isOnFixedTerms(world.profile);

export const priceOfCosmetic = (id: CosmeticId): number => RARITIES[COSMETICS[id].rarity].tokens;

/** The cheapest that the player lacks. */
export function cosmeticsOnOffer(world: World): CosmeticId[] {
  if (!willChat(world)) return [];
  return COSMETIC_IDS.filter((id) => COSMETICS[id].from === 'pedlar' && !world.profile.wardrobe.includes(id))
    .sort((a, b) => priceOfCosmetic(a) - priceOfCosmetic(b))
    .slice(0, PEDLAR.hatsShown);
}

/** An index into `RIDDLES`, or null. Each has its own turn, so that a hard one does not hold up the rest. */
export function riddleAsked(world: World): number | null {
  const turn = callsMade(world) / PEDLAR.riddleEveryCalls;
  if (!willChat(world) || !Number.isInteger(turn)) return null;
  const riddle = (turn - 1) % RIDDLES.length;
  return world.profile.wardrobe.includes(RIDDLES[riddle].prize) ? null : riddle;
}

/** He stays for as long as he has a relic to give, or a riddle to be answered. */
export const pedlarIsHere = (world: World): boolean => callsWaiting(world) > 0 || riddleAsked(world) !== null;
