import { CORKS, corksOf, QUIZ_PRIZES, rightChoice } from '../../../content/corks.ts';
import { KEEPERS_WARES, QUIZ } from '../../../content/keepers.ts';
import { addToWardrobe } from '../effects/lasting.ts';
import { cellarIsOpen } from '../formulas/cellar.ts';
import type { Handler } from './handler.ts';

/** Buys it if need be. Nothing is switched while a boss lives, or his HP could be cut and the drawback then dropped. */
export const useWare: Handler<'ware'> = ({ profile, run }, { ware, on }) => {
  const { cellar, statistics } = profile;
  const { price } = KEEPERS_WARES[ware];
  if (!cellarIsOpen(profile)) return 'locked';
  if (!cellar.wares.includes(ware)) {
    if (!on || corksOf(cellar, statistics) < price) return 'corks';
    cellar.corks -= price;
    cellar.wares.push(ware);
  } else if (run.boss) return 'notNow';
  cellar.off = cellar.off.filter((id) => id !== ware);
  if (!on) cellar.off.push(ware);
  return null;
};

export const answer: Handler<'answer'> = (world, { question, choice }) => {
  const { cellar, statistics } = world.profile;
  if (!cellarIsOpen(world.profile)) return 'locked';
  if (cellar.answered.includes(question) || statistics.wavesCleared < cellar.sulk) return 'notNow';
  if (choice === rightChoice(cellar)) {
    cellar.corks += CORKS.right;
    const prize = QUIZ_PRIZES[cellar.answered.push(question)];
    if (prize) addToWardrobe(world, prize);
  } else {
    cellar.corks -= Math.min(CORKS.wrong, corksOf(cellar, statistics));
    if (++cellar.misses % QUIZ.misses === 0) cellar.sulk = statistics.wavesCleared + 1;
  }
  return null;
};
