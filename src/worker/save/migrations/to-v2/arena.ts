import { isTree } from '../../schema/tree.ts';
import { fieldsOf, type Step } from '../parts/step.ts';

/** A Regent in mid-fight has not yet changed the ground. He does so, with the usual warning, once play goes on. */
export const addArena: Step = (save) => {
  for (const { run } of fieldsOf(save)) if (isTree(run.boss)) run.boss.arena = null;
};
