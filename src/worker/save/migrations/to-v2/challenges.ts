import type { Step } from '../parts/step.ts';

export const addChallenges: Step = (save) => {
  Object.assign(save.profile as object, { challengesWon: [], standingOrders: [], challenge: null });
};
