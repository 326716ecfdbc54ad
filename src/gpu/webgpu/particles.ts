import { PARTICLE_WGSL } from '../../shaders/particles/index.ts';
import { WGSL } from '../../shaders/wgsl.ts';
import { PARTICLE_PRELUDE } from '../particles/prelude.ts';
import { LIMITS, STEP, STEP_FLOATS } from '../particles/step.ts';
import { LIST } from '../programs.ts';
import type { ComputedParticles } from '../renderer.ts';
import { BLENDS, sourceOf } from './pipelines.ts';

/** What the renderer lends to its particles. */
export interface ParticleHost {
  device: GPUDevice;
  format: GPUTextureFormat;
  /** The bind groups that the draws before theirs have left set. */
  layouts: GPUBindGroupLayout[];
  instances: GPUBuffer;
}

export interface GpuParticles extends ComputedParticles {
  compute(encoder: GPUCommandEncoder): void;
  draw(pass: GPURenderPassEncoder, list: number): void;
}

const WORKGROUP = 64;
const PARTICLE_BYTES = 32;
const DRAW_ARGUMENT_BYTES = 20;
const LISTS = Object.values(LIST);

async function compile({ device, format, layouts }: ParticleHost) {
  const { COMPUTE, VERTEX } = GPUShaderStage;
  const layoutOf = (visibility: number, first: number, types: GPUBufferBindingType[]) =>
    device.createBindGroupLayout({
      entries: types.map((type, index) => ({ binding: first + index, visibility, buffer: { type } })),
    });
  const moduleOf = (files: string[]) =>
    device.createShaderModule({ label: 'particles', code: sourceOf([PARTICLE_PRELUDE, ...files]) });
  const read = 'read-only-storage';
  const computeLayout = layoutOf(COMPUTE, 1, ['uniform', read, read, ...Array(5).fill('storage')]);
  const drawLayout = layoutOf(VERTEX, 0, [read, read]);
  const [moving, drawing] = [
    moduleOf(PARTICLE_WGSL.compute),
    moduleOf([WGSL.common, WGSL.maps, ...PARTICLE_WGSL.draw]),
  ];

  const computing = ['stir', 'advance', 'gather'].map((entryPoint) =>
    device.createComputePipelineAsync({
      layout: device.createPipelineLayout({ bindGroupLayouts: [computeLayout] }),
      compute: { module: moving, entryPoint },
    }),
  );
  const drawings = LISTS.map((list) =>
    device.createRenderPipelineAsync({
      layout: device.createPipelineLayout({ bindGroupLayouts: [...layouts, drawLayout] }),
      vertex: { module: drawing, constants: { LIST: list } },
      fragment: { module: drawing, targets: [{ format, blend: BLENDS.premultiplied }] },
    }),
  );
  const [passes, draws] = await Promise.all([Promise.all(computing), Promise.all(drawings)]);
  return { computeLayout, drawLayout, passes, draws };
}

/** Particles that live on the GPU: three dispatches move and list them, and two indirect draws show them. */
export async function createParticles(host: ParticleHost): Promise<GpuParticles> {
  const { device, instances, layouts } = host;
  const { computeLayout, drawLayout, passes, draws } = await compile(host);
  const [stir, advance, gather] = passes;
  const { UNIFORM, STORAGE, INDIRECT, COPY_DST } = GPUBufferUsage;
  const buffer = (size: number, usage: number = STORAGE) => device.createBuffer({ size, usage: usage | COPY_DST });
  const bind = (layout: GPUBindGroupLayout, first: number, buffers: GPUBuffer[]) =>
    device.createBindGroup({
      layout,
      entries: buffers.map((buffer, index) => ({ binding: first + index, resource: { buffer } })),
    });

  const order = buffer(STEP_FLOATS * 4, UNIFORM);
  const particles = buffer(LIMITS.slots * PARTICLE_BYTES);
  const marks = buffer(LISTS.length * (LIMITS.slots / 32 + LIMITS.slots / 1024) * 4);
  const lists = buffer(LISTS.length * (1 + LIMITS.slots) * 4);
  const drawArguments = buffer(LISTS.length * DRAW_ARGUMENT_BYTES, STORAGE | INDIRECT);
  const drawGroup = bind(drawLayout, 0, [particles, lists]);
  let ground: { floors: GPUBuffer; wakes: GPUBuffer; group: GPUBindGroup } | null = null;
  /** For the step that is due, or null if none is. */
  let bodies: number | null = null;
  let shown = false;

  return {
    setFloor(cells) {
      ground?.floors.destroy();
      ground?.wakes.destroy();
      const [floors, wakes] = [buffer(cells.byteLength), buffer(cells.byteLength)];
      device.queue.writeBuffer(floors, 0, cells);
      const buffers = [order, instances, floors, particles, wakes, marks, lists, drawArguments];
      ground = { floors, wakes, group: bind(computeLayout, 1, buffers) };
    },
    step(values) {
      device.queue.writeBuffer(order, 0, values);
      bodies = values[STEP.bodies + 1];
    },
    compute(encoder) {
      shown = false;
      if (!ground || bodies === null) return;
      encoder.clearBuffer(marks);
      encoder.clearBuffer(ground.wakes);
      const pass = encoder.beginComputePass();
      pass.setBindGroup(0, ground.group);
      pass.setPipeline(stir);
      pass.dispatchWorkgroups(Math.floor(bodies / WORKGROUP) + 1);
      pass.setPipeline(advance);
      pass.dispatchWorkgroups(LIMITS.slots / WORKGROUP);
      pass.setPipeline(gather);
      pass.dispatchWorkgroups(LIMITS.slots / 32 / WORKGROUP, LISTS.length);
      pass.end();
      bodies = null;
      shown = true;
    },
    draw(pass, list) {
      if (!shown) return;
      pass.setPipeline(draws[list]);
      pass.setBindGroup(layouts.length, drawGroup);
      pass.drawIndexedIndirect(drawArguments, list * DRAW_ARGUMENT_BYTES);
    },
  };
}
