import { createProgram } from 'twgl.js';
import { GLSL } from '../../shaders/glsl.ts';
import { type Dialect, prelude } from '../prelude.ts';
import { PROGRAM_NAMES, PROGRAMS, type Program } from '../programs.ts';

export const BLOCKS = { Globals: 0, Draw: 1, Tables: 2, Sprites: 3, Tiles: 4 } as const;
export const UNITS = { picture: 0, second: 1, third: 2, instances: 3 } as const;

const members = (list: string[][]) => list.map(([name, type]) => `${type} ${name};`).join(' ');

const DIALECT: Dialect = {
  type: { float: 'float', int: 'int', uint: 'uint', vec2: 'vec2', vec4: 'vec4', uvec4: 'uvec4' },
  constant: (name, type, value) => `const ${type} ${name} = ${value};`,
  struct: (name, list) => `struct ${name} { ${members(list)} };`,
  globals: (list) => `layout(std140) uniform Globals { ${members(list)} } globals;`,
  bitsToFloat: 'uintBitsToFloat',
  unpackFunction: (parameters, result) =>
    `Instance unpackInstance(${parameters.map((name) => `uvec4 ${name}`).join(', ')}) { return ${result}; }`,
};

/** Each file holds both stages, told apart by VERTEX. */
const STAGES = ['#define VERTEX\n#define VARYING out', '#define VARYING in'];

function link(gl: WebGL2RenderingContext, name: Program): WebGLProgram {
  const body = [prelude(DIALECT), ...PROGRAMS[name].files.map((file) => GLSL[file])].join('\n');
  const sources = STAGES.map(
    (stage) => `#version 300 es\n${stage}\nprecision highp float;\nprecision highp int;\n${body}`,
  );
  const program: WebGLProgram | null | undefined = createProgram(gl, sources);
  if (!program) throw new Error(`The ${name} shader did not compile.`);

  gl.useProgram(program);
  for (const [block, binding] of Object.entries(BLOCKS)) {
    const index = gl.getUniformBlockIndex(program, block);
    if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, binding);
  }
  for (const [sampler, unit] of Object.entries(UNITS)) gl.uniform1i(gl.getUniformLocation(program, sampler), unit);
  return program;
}

export const linkPrograms = (gl: WebGL2RenderingContext) =>
  Object.fromEntries(PROGRAM_NAMES.map((name) => [name, link(gl, name)])) as Record<Program, WebGLProgram>;
