// What the title's first frame has no use for, and so is fetched after it.
export { openWorld } from './origins/index.ts';
export { WHOLE } from './scene/index.ts';
export { apply } from './sim/commands/apply.ts';
export { step } from './sim/step.ts';
