import { STANDING_ORDERS } from '../../../content/prizes.ts';
import { notify } from '../effects/events.ts';
import { challengeIsOpen, prizesOf } from '../formulas/challenges.ts';
import type { Handler } from './handler.ts';

export const claimChallenge: Handler<'claimChallenge'> = (world, { challenge }) => {
  const { profile } = world;
  if (profile.challengesWon.includes(challenge)) return 'maxed';
  if (!challengeIsOpen(profile, challenge)) return 'locked';
  profile.challengesWon.push(challenge);
  notify(world, { type: 'prize', challenge });
  return null;
};

export const setStandingOrder: Handler<'standingOrder'> = ({ profile }, { order, on }) => {
  if (!prizesOf(profile).includes(order)) return 'locked';
  profile.standingOrders = STANDING_ORDERS.filter((id) => (id === order ? on : profile.standingOrders.includes(id)));
  return null;
};
