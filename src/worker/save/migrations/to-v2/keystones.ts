import type { Step } from '../parts/step.ts';

/** No keystone or keepsake has been chosen, and the later worlds' story is still to be told. */
export const addKeystones: Step = (save) => {
  Object.assign(save.profile as object, {
    tales: [],
    combinationsKnown: [],
    keystone: null,
    keepsake: null,
    fusionsKnown: [],
  });
};
