import { createCellar } from '../../../sim/state/cellar.ts';
import type { Step } from '../parts/step.ts';

/** Nobody has been down there yet. */
export const addCellar: Step = (save) => {
  Object.assign(save.profile as object, { cellar: createCellar() });
};
