import { WGSL } from '../../shaders/wgsl.ts';
import { type Dialect, prelude } from '../prelude.ts';
import { PROGRAM_NAMES, PROGRAMS, type Program } from '../programs.ts';

const TYPE = { float: 'f32', int: 'i32', uint: 'u32', vec2: 'vec2f', vec4: 'vec4f', uvec4: 'vec4u' };

const DIALECT: Dialect = {
  type: TYPE,
  constant: (name, _type, value) => `const ${name} = ${value};`,
  struct: (name, members) => `struct ${name} { ${members.map(([member, type]) => `${member}: ${TYPE[type]}`)} }`,
  globals: (members) => `${DIALECT.struct('Globals', members)}\n@group(0) @binding(0) var<uniform> globals: Globals;`,
  bitsToFloat: 'bitcast<f32>',
  unpackFunction: (parameters, result) =>
    `fn unpackInstance(${parameters.map((name) => `${name}: vec4u`)}) -> Instance { return ${result}; }`,
};

const OVER: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one-minus-src-alpha' };
const ADD: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one' };
export const BLENDS = {
  none: undefined,
  premultiplied: { color: OVER, alpha: OVER },
  screen: { color: { srcFactor: 'one', dstFactor: 'one-minus-src' }, alpha: OVER },
  add: { color: ADD, alpha: ADD },
} as const;

export const sourceOf = (files: string[]): string => [prelude(DIALECT), ...files].join('\n');

export const DEEP_FORMAT = 'rgba16float';

export async function createPipelines(device: GPUDevice, format: GPUTextureFormat) {
  const { VERTEX, FRAGMENT } = GPUShaderStage;
  const frameLayout = device.createBindGroupLayout({
    entries: [
      { binding: 0, visibility: VERTEX | FRAGMENT, buffer: {} },
      { binding: 1, visibility: VERTEX, buffer: { type: 'read-only-storage' } },
      { binding: 2, visibility: VERTEX, buffer: {} },
      { binding: 3, visibility: VERTEX, buffer: {} },
      { binding: 4, visibility: VERTEX, buffer: {} },
    ],
  });
  const drawLayout = device.createBindGroupLayout({
    entries: [
      { binding: 0, visibility: VERTEX | FRAGMENT, buffer: {} },
      { binding: 1, visibility: VERTEX | FRAGMENT, texture: {} },
      { binding: 2, visibility: FRAGMENT, sampler: {} },
      { binding: 3, visibility: VERTEX | FRAGMENT, texture: {} },
      { binding: 4, visibility: VERTEX | FRAGMENT, texture: {} },
      { binding: 5, visibility: VERTEX | FRAGMENT, sampler: {} },
    ],
  });
  const layout = device.createPipelineLayout({ bindGroupLayouts: [frameLayout, drawLayout] });

  async function compile(name: Program) {
    const { files, blend } = PROGRAMS[name];
    const target = { format: 'deep' in PROGRAMS[name] ? DEEP_FORMAT : format, blend: BLENDS[blend] };
    const code = sourceOf(files.map((file) => WGSL[file]));
    const module = device.createShaderModule({ label: name, code });
    const pipeline = await device.createRenderPipelineAsync({
      layout,
      vertex: { module, entryPoint: 'vertexMain' },
      fragment: { module, entryPoint: 'fragmentMain', targets: [target] },
    });
    return [name, pipeline];
  }
  const pipelines: Record<Program, GPURenderPipeline> = Object.fromEntries(
    await Promise.all(PROGRAM_NAMES.map(compile)),
  );
  return { pipelines, frameLayout, drawLayout };
}
