import { prefixed } from '../prelude.ts';
import { BATCH_QUADS, LIST } from '../programs.ts';
import { MATTER, MATTERS } from './matter.ts';
import { FLOOR, LIMITS, STEP_ROWS, WIND_SECONDS } from './step.ts';

const members = Object.entries(STEP_ROWS).map(
  ([name, rows]) => `${name}: ${rows > 1 ? `array<vec4f, ${rows}>` : 'vec4f'}`,
);
const whole = [
  ...prefixed('MATTER', MATTER),
  ...prefixed('FLOOR', FLOOR),
  ...prefixed('LIST', LIST),
  ...prefixed('MAX', LIMITS),
  ['BATCH_QUADS', BATCH_QUADS],
];

/** The particles' constants, structs and table as WGSL, so that no number is written twice. */
export const PARTICLE_PRELUDE = [
  ...whole.map(([name, value]) => `const ${name} = ${value}u;`),
  ...prefixed('SECONDS_OF', WIND_SECONDS).map(([name, value]) => `const ${name} = ${value};`),
  `struct Step { ${members} }`,
  `struct Matter { ${Object.keys(MATTERS[0]).map((name) => `${name}: f32`)} }`,
  `const MATTERS = array(${MATTERS.map((matter) => `Matter(${Object.values(matter)})`)});`,
].join('\n');
