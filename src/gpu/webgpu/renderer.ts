import { INSTANCE_BYTES, INSTANCE_WORDS } from '../../protocol/frame/index.ts';
import { DRAW_BYTES, type Draw, GLOBALS_BYTES, UNIFORM_BYTES } from '../plan.ts';
import type { PictureName } from '../programs.ts';
import { batchIndices, copyingIfRefused, type Renderer, type RendererOptions } from '../renderer.ts';
import { SPRITE_TABLE_BYTES } from '../sprite-table.ts';
import { TABLES } from '../tables.ts';
import { TILE_FLOATS, TILE_ROWS } from '../tiles.ts';
import type { Gpu } from './device.ts';
import type { GpuParticles } from './particles.ts';
import { createPipelines, DEEP_FORMAT } from './pipelines.ts';
import { createTimer } from './timer.ts';

export async function createWebGpuRenderer(
  canvas: HTMLCanvasElement,
  { device, software }: Gpu,
  { instances, opaque, onLost, onFailed }: RendererOptions,
): Promise<Renderer> {
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('The canvas gave no WebGPU context.');
  const format = navigator.gpu.getPreferredCanvasFormat();
  const { pipelines, frameLayout, drawLayout } = await createPipelines(device, format);
  context.configure({ device, format, alphaMode: opaque ? 'opaque' : 'premultiplied' });
  const { queue } = device;
  const timer = createTimer(device);

  const { UNIFORM, STORAGE, INDEX, COPY_DST } = GPUBufferUsage;
  const buffer = (size: number, usage: number) => device.createBuffer({ size, usage: usage | COPY_DST });
  function filled(data: Uint16Array | Float32Array, usage: number): GPUBuffer {
    const made = buffer(data.byteLength, usage);
    queue.writeBuffer(made, 0, data);
    return made;
  }
  const indices = filled(batchIndices(), INDEX);
  const uniforms = buffer(UNIFORM_BYTES, UNIFORM);
  const store = buffer(instances * INSTANCE_BYTES, STORAGE);
  const sprites = buffer(SPRITE_TABLE_BYTES, UNIFORM);
  const tiles = buffer(TILE_ROWS * TILE_FLOATS * 4, UNIFORM);

  const bind = (layout: GPUBindGroupLayout, resources: GPUBindingResource[]) =>
    device.createBindGroup({ layout, entries: resources.map((resource, binding) => ({ binding, resource })) });
  const tables = filled(TABLES, UNIFORM);
  const [frameGroup, mapGroup] = [0, GLOBALS_BYTES].map((offset) =>
    bind(frameLayout, [
      { buffer: uniforms, offset, size: GLOBALS_BYTES },
      { buffer: store },
      { buffer: tables },
      { buffer: sprites },
      { buffer: tiles },
    ]),
  );
  const smoothly = device.createSampler({ minFilter: 'linear', magFilter: 'linear' });

  const pictures = {} as Record<PictureName, { texture: GPUTexture; view: GPUTextureView; sampler: GPUSampler }>;
  let drawGroups = new WeakMap<Draw, GPUBindGroup>();

  function replacePicture(
    name: PictureName,
    filter: GPUFilterMode,
    size: number[],
    mipLevelCount = 1,
    layout = format,
  ) {
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST | GPUTextureUsage.RENDER_ATTACHMENT;
    pictures[name]?.texture.destroy();
    const texture = device.createTexture({ size, format: layout, mipLevelCount, usage });
    const sampler = device.createSampler({ minFilter: filter, magFilter: filter });
    pictures[name] = { texture, view: texture.createView(), sampler };
    drawGroups = new WeakMap();
    return texture;
  }

  for (const name of ['goo', 'tiles', 'flow', 'dressed'] as const) replacePicture(name, 'linear', [1, 1]);
  let particles: GpuParticles | null = null;

  function groupOf(draw: Draw): GPUBindGroup {
    let group = drawGroups.get(draw);
    if (!group) {
      const block = { buffer: uniforms, offset: draw.byteOffset, size: DRAW_BYTES };
      const [first, second = first, third = first] = draw.pictures.map((name) => pictures[name]);
      group = bind(drawLayout, [block, first.view, first.sampler, second.view, third.view, smoothly]);
      drawGroups.set(draw, group);
    }
    return group;
  }

  // Reused, so that a frame allocates only the objects that WebGPU itself hands out.
  const attachment = { loadOp: 'clear', storeOp: 'store' } as GPURenderPassColorAttachment;
  const descriptor: GPURenderPassDescriptor = { colorAttachments: [attachment] };
  const commands: GPUCommandBuffer[] = [];

  let disposed = false;
  device.lost.then(() => disposed || onLost());
  device.addEventListener('uncapturederror', ({ error }) => disposed || onFailed(error));
  /** A canvas or an image that cannot be had is thrown at the caller instead. */
  const failing =
    <Args extends unknown[]>(call: (...args: Args) => void) =>
    (...args: Args) => {
      try {
        call(...args);
      } catch (error) {
        onFailed(error);
      }
    };

  return {
    backend: 'webgpu',
    software,
    maxPictureSide: device.limits.maxTextureDimension2D,
    setPicture: failing((picture, { width, height, parts }, filter) => {
      const texture = replacePicture(picture, filter, [width, height], parts.at(0)?.levels.length, 'rgba8unorm');
      for (const { x, y, levels } of parts) {
        for (const [mipLevel, source] of levels.entries()) {
          const place = { texture, mipLevel, origin: [x >> mipLevel, y >> mipLevel], premultipliedAlpha: true };
          queue.copyExternalImageToTexture({ source }, place, [source.width, source.height]);
        }
      }
    }),
    patchPicture(picture, x, y, { width, height, texels }, mipLevel = 0) {
      const place = { texture: pictures[picture].texture, mipLevel, origin: [x, y] };
      queue.writeTexture(place, texels, { bytesPerRow: width * 4 }, [width, height]);
    },
    setTiles: (firstRow, rows) => queue.writeBuffer(tiles, firstRow * TILE_FLOATS * 4, rows),
    setSpriteTable: (table) => queue.writeBuffer(sprites, 0, table),
    setTarget(name, target) {
      if (target) replacePicture(name, 'linear', [target.width, target.height], 1, target.deep ? DEEP_FORMAT : format);
      else pictures[name]?.texture.destroy();
    },
    upload: copyingIfRefused((words, count, at) =>
      queue.writeBuffer(store, at * INSTANCE_BYTES, words, 0, count * INSTANCE_WORDS),
    ),
    draw: failing(({ passes, uniforms: values }, timed) => {
      const timing = timed && timer?.idle() ? timer : null;
      queue.writeBuffer(uniforms, 0, values);
      const encoder = device.createCommandEncoder();
      particles?.compute(encoder);
      for (let index = 0; index < passes.length; index++) {
        const { target, clear, onMap, draws } = passes[index];
        attachment.view = target === 'canvas' ? context.getCurrentTexture().createView() : pictures[target].view;
        attachment.loadOp = clear ? 'clear' : 'load';
        descriptor.timestampWrites = timing?.writes(index === 0, index === passes.length - 1);
        const pass = encoder.beginRenderPass(descriptor);
        pass.setIndexBuffer(indices, 'uint16');
        pass.setBindGroup(0, onMap ? mapGroup : frameGroup);
        for (let at = 0; at < draws.length; at++) {
          const draw = draws[at];
          pass.setPipeline(pipelines[draw.program]);
          pass.setBindGroup(1, groupOf(draw));
          pass.drawIndexed(draw.quadsPerBatch * 6, draw.batches);
          if (draw.particles !== undefined) particles?.draw(pass, draw.particles);
        }
        pass.end();
      }
      timing?.resolve(encoder);
      commands[0] = encoder.finish();
      queue.submit(commands);
      timing?.read();
    }),
    async loadParticles() {
      const { createParticles } = await import('./particles.ts');
      particles = await createParticles({ device, format, layouts: [frameLayout, drawLayout], instances: store });
      return particles;
    },
    gpuMs: () => timer?.ms() ?? null,
    dispose() {
      disposed = true;
      device.destroy();
    },
  };
}
