// What a new ranch's meadow has none of, so that its first painting need not wait for this code.

export { paintBog } from './bog.ts';
export { paintChasm } from './chasm.ts';
export { paintCracks } from './cracks.ts';
export { paintFerries } from './ferry.ts';
export { paintFords } from './ford.ts';
export { paintPads } from './pads.ts';
export { paintRoots } from './roots.ts';
export { paintTrench } from './trench.ts';
