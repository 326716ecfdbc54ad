import { PEDLAR, RELIC_IDS, RELICS, type RelicId } from '../../../content/relics.ts';
import { CODE_WORDS, RIDDLES, says } from '../../../content/riddles.ts';
import { COSMETIC_IDS, COSMETICS, type CosmeticId, RARITIES } from '../../../content/wardrobe.ts';
import type { Handler } from '../commands/handler.ts';
import { notify } from '../cues.ts';
import { createStream, shuffle } from '../random.ts';
import type { World } from '../state/world.ts';
import { count, record } from '../statistics.ts';
import { addToWardrobe, settleForGood } from './bounty.ts';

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
  return pack.filter((id) => !RELICS[id].curse || id === cursed).slice(0, PEDLAR.relicsShown);
}

/** Hats and riddles are for the ranch that keeps them. */
const willChat = (world: World): boolean => callsMade(world) > 0 && !world.profile.daily;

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

export const takeRelic: Handler<'relic'> = (world, { relic }) => {
  const { run, profile } = world;
  if (callsWaiting(world) === 0) return 'noPedlar';
  if (relic && !relicsOnOffer(world).includes(relic)) return 'notOnOffer';
  run.callsAttended++;
  if (!relic) return null;
  run.relics.push(relic);
  if (!profile.relicsKnown.includes(relic)) profile.relicsKnown.push(relic);
  record(world, 'relics', run.relics.length);
  record(world, 'curses', run.relics.filter((id) => RELICS[id].curse).length);
  notify(world, { type: 'relic', relic });
  return null;
};

export const buyCosmetic: Handler<'cosmetic'> = (world, { cosmetic }) => {
  if (!cosmeticsOnOffer(world).includes(cosmetic)) return 'notOnOffer';
  if (world.run.purse.tokens < priceOfCosmetic(cosmetic)) return 'tokens';
  settleForGood(world, -priceOfCosmetic(cosmetic));
  addToWardrobe(world, cosmetic);
  notify(world, { type: 'cosmetic', cosmetic });
  return null;
};

export const say: Handler<'say'> = (world, { words }) => {
  if (!willChat(world)) return 'noPedlar';
  const asked = riddleAsked(world);
  const riddle = asked !== null && says(words, RIDDLES[asked]) ? RIDDLES[asked] : null;
  const secret = riddle ?? CODE_WORDS.find((code) => says(words, code) && !world.profile.wardrobe.includes(code.prize));
  if (!secret) return 'blankLook';
  count(world, riddle ? 'riddles' : 'codeWords');
  addToWardrobe(world, secret.prize);
  notify(world, { type: 'cosmetic', cosmetic: secret.prize });
  return null;
};

export const dress: Handler<'dress'> = ({ profile }, { kind, hat, tint }) => {
  if ([hat, tint].some((id) => id && !profile.wardrobe.includes(id))) return 'locked';
  profile.outfits[kind] = { hat, tint };
  return null;
};
