import { createBufferFromTypedArray } from 'twgl.js';
import { INSTANCE_WORDS, INSTANCES_PER_ROW } from '../../protocol/frame/index.ts';
import { DRAW_BYTES, type Draw, GLOBALS_BYTES, type Pass, UNIFORM_BYTES } from '../plan.ts';
import { type PictureName, PROGRAMS, type Target } from '../programs.ts';
import { batchIndices, copyingIfRefused, type Renderer, type RendererOptions } from '../renderer.ts';
import { SPRITE_TABLE_BYTES } from '../sprite-table.ts';
import { TABLES } from '../tables.ts';
import { TILE_FLOATS, TILE_ROWS } from '../tiles.ts';
import { BLOCKS, linkPrograms, UNITS } from './programs.ts';
import { createTimer } from './timer.ts';

const TEXELS_PER_ROW = (INSTANCES_PER_ROW * INSTANCE_WORDS) / 4;

function isSoftware(gl: WebGL2RenderingContext): boolean {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software|basic render/i.test(
    gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
}

/** Also rebuilds everything on a canvas whose context has been restored. */
export function createWebGl2Renderer(canvas: HTMLCanvasElement, options: RendererOptions): Renderer {
  const { instances, opaque, onLost } = options;
  const context = canvas.getContext('webgl2', { alpha: !opaque, antialias: false, depth: false });
  if (!context || context.isContextLost()) throw new Error('WebGL2 is not available.');
  const gl = context;
  // Where the native API takes flat values from a triangle's first vertex, saying so saves the browser emulating.
  const provoking = gl.getExtension('WEBGL_provoking_vertex');
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  const programs = linkPrograms(gl);
  const timer = createTimer(gl);

  function uniformBuffer(binding: number, data: Float32Array, usage: number): WebGLBuffer {
    const buffer = createBufferFromTypedArray(gl, data, gl.UNIFORM_BUFFER, usage);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, binding, buffer);
    return buffer;
  }

  function texture(
    unit: number,
    format: number,
    filter: number,
    width: number,
    height: number,
    levels = 1,
  ): WebGLTexture {
    const made = gl.createTexture();
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, made);
    gl.texStorage2D(gl.TEXTURE_2D, levels, format, width, height);
    const withLevels = filter === gl.LINEAR ? gl.LINEAR_MIPMAP_NEAREST : gl.NEAREST_MIPMAP_NEAREST;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, levels > 1 ? withLevels : filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return made;
  }

  createBufferFromTypedArray(gl, batchIndices(), gl.ELEMENT_ARRAY_BUFFER);
  uniformBuffer(BLOCKS.Tables, TABLES, gl.STATIC_DRAW);
  const sprites = uniformBuffer(BLOCKS.Sprites, new Float32Array(SPRITE_TABLE_BYTES / 4), gl.STATIC_DRAW);
  const tiles = uniformBuffer(BLOCKS.Tiles, new Float32Array(TILE_ROWS * TILE_FLOATS), gl.DYNAMIC_DRAW);
  const uniforms = uniformBuffer(BLOCKS.Globals, new Float32Array(UNIFORM_BYTES / 4), gl.DYNAMIC_DRAW);
  texture(UNITS.instances, gl.RGBA32UI, gl.NEAREST, TEXELS_PER_ROW, instances / INSTANCES_PER_ROW);
  const pictures: Partial<Record<PictureName, WebGLTexture>> = {};
  const targets: Partial<Record<Pass['target'], Target & { framebuffer: WebGLFramebuffer }>> = {};
  const halfFloats = gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float');
  const BLENDS = { premultiplied: gl.ONE_MINUS_SRC_ALPHA, screen: gl.ONE_MINUS_SRC_COLOR, add: gl.ONE };

  function replacePicture(
    name: PictureName,
    format: number,
    filter: number,
    width: number,
    height: number,
    levels = 1,
  ) {
    gl.deleteTexture(pictures[name] ?? null);
    pictures[name] = texture(UNITS.picture, format, filter, width, height, levels);
    return pictures[name];
  }

  function fillBlock(block: WebGLBuffer, byteOffset: number, data: ArrayBufferView): void {
    gl.bindBuffer(gl.UNIFORM_BUFFER, block);
    gl.bufferSubData(gl.UNIFORM_BUFFER, byteOffset, data);
    gl.bindBuffer(gl.UNIFORM_BUFFER, uniforms);
  }

  function play(draw: Draw, previous: Draw | undefined): void {
    const { blend } = PROGRAMS[draw.program];
    if (!previous || blend !== PROGRAMS[previous.program].blend) {
      if (blend === 'none') gl.disable(gl.BLEND);
      else {
        gl.enable(gl.BLEND);
        gl.blendFunc(gl.ONE, BLENDS[blend]);
      }
    }
    // A unit that the draw does not name may still hold the very target that is being drawn to.
    for (let unit = UNITS.third; unit >= UNITS.picture; unit--) {
      if (unit > UNITS.picture && previous && draw.pictures[unit] === previous.pictures[unit]) continue;
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, pictures[draw.pictures[unit]] ?? null);
    }
    gl.useProgram(programs[draw.program]);
    gl.bindBufferRange(gl.UNIFORM_BUFFER, BLOCKS.Draw, uniforms, draw.byteOffset, DRAW_BYTES);
    gl.drawElementsInstanced(gl.TRIANGLES, draw.quadsPerBatch * 6, gl.UNSIGNED_SHORT, 0, draw.batches);
  }

  function lose(event: Event): void {
    // Without this the browser would never restore the context.
    event.preventDefault();
    onLost();
  }
  canvas.addEventListener('webglcontextlost', lose);

  return {
    backend: 'webgl2',
    software: isSoftware(gl),
    maxPictureSide: gl.getParameter(gl.MAX_TEXTURE_SIZE),
    setPicture(picture, { width, height, parts }, filter) {
      replacePicture(
        picture,
        gl.RGBA8,
        filter === 'linear' ? gl.LINEAR : gl.NEAREST,
        width,
        height,
        parts.at(0)?.levels.length,
      );
      for (const { x, y, levels } of parts) {
        for (const [level, image] of levels.entries()) {
          gl.texSubImage2D(gl.TEXTURE_2D, level, x >> level, y >> level, gl.RGBA, gl.UNSIGNED_BYTE, image);
        }
      }
    },
    patchPicture(picture, x, y, { width, height, texels }, level = 0) {
      gl.bindTexture(gl.TEXTURE_2D, pictures[picture] ?? null);
      gl.texSubImage2D(gl.TEXTURE_2D, level, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, texels);
    },
    setTiles: (firstRow, rows) => fillBlock(tiles, firstRow * TILE_FLOATS * 4, rows),
    setSpriteTable: (table) => fillBlock(sprites, 0, table),
    setTarget(name, target) {
      gl.deleteFramebuffer(targets[name]?.framebuffer ?? null);
      gl.deleteTexture(pictures[name] ?? null);
      targets[name] = pictures[name] = undefined;
      if (!target) return;
      const format = target.deep && halfFloats ? gl.RGBA16F : gl.RGBA8;
      const made = replacePicture(
        name,
        format,
        target.unfiltered ? gl.NEAREST : gl.LINEAR,
        target.width,
        target.height,
      );
      targets[name] = { ...target, framebuffer: gl.createFramebuffer() };
      gl.bindFramebuffer(gl.FRAMEBUFFER, targets[name].framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, made, 0);
    },
    upload: copyingIfRefused((words, count, at) => {
      const rows = Math.ceil(count / INSTANCES_PER_ROW);
      const top = at / INSTANCES_PER_ROW;
      gl.activeTexture(gl.TEXTURE0 + UNITS.instances);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, TEXELS_PER_ROW, rows, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words, 0);
      gl.activeTexture(gl.TEXTURE0 + UNITS.picture);
    }),
    draw({ passes, uniforms: values }, timed) {
      if (timed) timer.begin();
      gl.bufferSubData(gl.UNIFORM_BUFFER, 0, values);
      for (let pass = 0; pass < passes.length; pass++) {
        const { target, clear, onMap, draws } = passes[pass];
        const { width, height } = targets[target] ?? canvas;
        gl.bindFramebuffer(gl.FRAMEBUFFER, targets[target]?.framebuffer ?? null);
        gl.viewport(0, 0, width, height);
        gl.bindBufferRange(gl.UNIFORM_BUFFER, BLOCKS.Globals, uniforms, onMap ? GLOBALS_BYTES : 0, GLOBALS_BYTES);
        if (clear) gl.clear(gl.COLOR_BUFFER_BIT);
        for (let draw = 0; draw < draws.length; draw++) play(draws[draw], draw > 0 ? draws[draw - 1] : undefined);
      }
      timer.end();
    },
    gpuMs: timer.ms,
    dispose() {
      canvas.removeEventListener('webglcontextlost', lose);
      // A page may hold only a few contexts, and this frees one at once. A lost one has no extensions.
      gl.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
