import { isTree } from '../../schema/tree.ts';
import { fieldsOf, type Step } from '../parts/step.ts';

/** No boss of version 1 had a ward. */
export const addWards: Step = (save) => {
  for (const { run } of fieldsOf(save))
    if (isTree(run.boss)) Object.assign(run.boss, { ward: 0, wardTicks: 0, mendingHp: 0 });
};
