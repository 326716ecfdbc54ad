import { fusionWith } from '../../../content/fusions.ts';
import { RELICS } from '../../../content/relics.ts';
import { CODE_WORDS, RIDDLES, says } from '../../../content/riddles.ts';
import { notify } from '../effects/events.ts';
import { addToWardrobe, settleForGood } from '../effects/lasting.ts';
import { count, record } from '../effects/statistics.ts';
import {
  callsWaiting,
  cosmeticsOnOffer,
  priceOfCosmetic,
  relicsOnOffer,
  riddleAsked,
  willChat,
} from '../formulas/pedlar.ts';
import type { Handler } from './handler.ts';

export const takeRelic: Handler<'relic'> = (world, { relic }) => {
  const { run, profile } = world;
  if (callsWaiting(world) === 0) return 'noPedlar';
  if (relic && !relicsOnOffer(world).includes(relic)) return 'notOnOffer';
  run.callsAttended++;
  if (!relic) return null;
  const fusion = fusionWith(run.relics, relic);
  run.relics.push(relic);
  if (!profile.relicsKnown.includes(relic)) profile.relicsKnown.push(relic);
  record(world, 'relics', run.relics.length);
  record(world, 'curses', run.relics.filter((id) => RELICS[id].curse).length);
  notify(world, { type: 'relic', relic });
  if (!fusion) return null;
  if (!profile.fusionsKnown.includes(fusion)) profile.fusionsKnown.push(fusion);
  notify(world, { type: 'fusion', fusion });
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
  if (!secret) {
    // An old riddle's answer is only a wrong answer to a new one.
    const known = asked === null ? [...CODE_WORDS, ...RIDDLES] : CODE_WORDS;
    const paid = known.some((old) => says(words, old) && world.profile.wardrobe.includes(old.prize));
    return paid ? 'saidBefore' : 'blankLook';
  }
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
