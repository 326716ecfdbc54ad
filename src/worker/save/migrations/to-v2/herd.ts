import { createHerd } from '../../../sim/state/herd.ts';
import type { Step } from '../parts/step.ts';
import { fieldsOf } from '../parts/step.ts';

/** Every ranch was plain. The wild slimes that its waves have earned call at its next break. */
export const addHerd: Step = (save) => {
  Object.assign(save.profile as object, { herdBook: {}, coatsKnown: [], traitsKnown: [] });
  for (const { run } of fieldsOf(save)) Object.assign(run, { herd: createHerd(), raiderTraits: [] });
};
