import { BODIES_RUN, type Frame, LAYER, RUNS } from '../protocol/frame/index.ts';
import { GLOBAL, GLOBAL_FLOATS } from './globals.ts';
import { lightingOf } from './lighting.ts';
import {
  BATCH_QUADS,
  type DrawOrder,
  JELLY_PROGRAMS,
  LIST,
  type PassOrder,
  type PictureName,
  type Program,
  READY_PROGRAMS,
  type Target,
  type TargetName,
  type TextureName,
} from './programs.ts';

export type QualityLevel = 'low' | 'medium' | 'high';

export interface Draw {
  /** As it was ordered, and as this frame needs it. */
  readonly ordered: Program;
  program: Program;
  readonly pictures: readonly PictureName[];
  /** Where its `Draw` block lies in the plan's uniforms. */
  readonly byteOffset: number;
  /** The run of instances that it draws, if it draws any. */
  readonly run: number | null;
  readonly particles?: number;
  quadsPerBatch: number;
  batches: number;
}

export interface Pass extends Omit<PassOrder, 'draws'> {
  readonly draws: readonly Draw[];
}

/** A frame's draws as data. It is built when the quality or size changes; a frame only fills in numbers. */
export interface DrawPlan {
  readonly passes: readonly Pass[];
  readonly draws: readonly Draw[];
  /** The globals, the same as the maps see them, then one block for each draw: a single upload. */
  readonly uniforms: Float32Array<ArrayBuffer>;
  readonly targets: Partial<Record<TargetName, Target>>;
  /** It draws sharp tiles over the ground. */
  readonly tiled: boolean;
}

/** Uniform blocks must start on a multiple of this. */
const BLOCK_BYTES = 256;
export const GLOBALS_BYTES = Math.ceil((GLOBAL_FLOATS * 4) / BLOCK_BYTES) * BLOCK_BYTES;
export const DRAW_BYTES = 32;
const MAX_DRAWS = 32;
const DRAWS_AT = 2 * GLOBALS_BYTES;
export const UNIFORM_BYTES = DRAWS_AT + MAX_DRAWS * BLOCK_BYTES;
/** Floats into the shaders' `Draw` block. */
const DRAW = { range: 0, quadsPerBatch: 4, emitting: 5 } as const;

/** A `range` with which the ground's tiles draw nothing. */
export const NO_TILES = [1, 1, 1, 0];
const GROUND_CELLS = { low: [24, 12], medium: [48, 24], high: [64, 32] } as const;

/** Batches are made equal, so that the last is not mostly idle vertices. An empty run draws one unseen quad. */
function batch(draw: Draw, uniforms: Float32Array, quads: number): void {
  draw.batches = Math.max(1, Math.ceil(quads / BATCH_QUADS));
  draw.quadsPerBatch = Math.max(1, Math.ceil(quads / draw.batches));
  uniforms[draw.byteOffset / 4 + DRAW.quadsPerBatch] = draw.quadsPerBatch;
}

/** Their owners in src/main/stage aim these, once they are loaded. */
const ON_THE_GROUND: readonly DrawOrder[] = [
  { program: 'flow', pictures: ['flow', 'light'] },
  { program: 'goo', pictures: ['goo'] },
];

function layerDraws(...layers: number[]): DrawOrder[] {
  return RUNS.flatMap(({ layer, holds }, run) =>
    layers.includes(layer) ? [{ program: holds, pictures: ['atlas'], run }] : [],
  );
}

/** Computed particles follow the last of these draws, and read the light from its pictures. */
function withParticles(list: number, draws: DrawOrder[]): DrawOrder[] {
  const last = draws[draws.length - 1];
  return draws.with(-1, { ...last, pictures: [last.pictures[0], 'light'], particles: list });
}

/** What is drawn, in order. The top layer comes after the glow and the bends, so that figures stay crisp. */
function ordersOf(level: QualityLevel, aspect: number, width: number, height: number, tiled: boolean) {
  const lighting = level === 'low' ? null : lightingOf(level, aspect);
  const shapes = (layer: number, list: number) =>
    lighting ? withParticles(list, layerDraws(layer)) : layerDraws(layer);
  const scene: DrawOrder[] = [
    { program: 'ground', pictures: ['ground'], cells: GROUND_CELLS[level] },
    ...(tiled ? [{ program: 'ground', pictures: ['tiles'], values: NO_TILES } as const] : []),
    ...(lighting ? ON_THE_GROUND : []),
    ...layerDraws(LAYER.decals),
    ...(lighting ? [lighting.litGround] : []),
    ...shapes(LAYER.under, LIST.lying),
    lighting?.bodies ?? { program: 'sprite', pictures: ['atlas', 'atlas', 'dressed'], run: BODIES_RUN },
    ...shapes(LAYER.over, LIST.flying),
  ];
  const last = [...(lighting ? [lighting.finish] : []), ...layerDraws(LAYER.top)];
  const targets = { ...lighting?.targets };
  const passes = [...(lighting?.passes ?? [])];
  if (lighting?.finish.pictures.includes('scene')) {
    targets.scene = { width, height, deep: false };
    passes.push({ target: 'scene', clear: true, draws: scene }, { target: 'canvas', clear: true, draws: last });
  } else passes.push({ target: 'canvas', clear: true, draws: [...scene, ...last] });
  return { targets, passes };
}

/** `aspect` is that of the maps, and `width` and `height` are the canvas's. */
export function createPlan(level: QualityLevel, aspect: number, width = 1, height = 1, tiled = false): DrawPlan {
  const { passes, targets } = ordersOf(level, aspect, width, height, tiled);
  return { ...planOf(passes), targets, tiled };
}

/** Of passes whose targets are made elsewhere. */
export function planOf(orders: readonly PassOrder[]): DrawPlan {
  const uniforms = new Float32Array(UNIFORM_BYTES / 4);
  const draws: Draw[] = [];

  function add({ program, pictures, run, cells, values = cells, emitting = false, particles }: DrawOrder): Draw {
    const byteOffset = DRAWS_AT + draws.length * BLOCK_BYTES;
    const draw = {
      ordered: program,
      program,
      pictures,
      byteOffset,
      run: run ?? null,
      particles,
      quadsPerBatch: 1,
      batches: 1,
    };
    uniforms.set(values ?? [], byteOffset / 4 + DRAW.range);
    uniforms[byteOffset / 4 + DRAW.emitting] = Number(emitting);
    if (cells) batch(draw, uniforms, cells[0] * cells[1]);
    draws.push(draw);
    return draw;
  }
  const passes = orders.map((pass) => ({ ...pass, draws: pass.draws.map(add) }));
  const used = uniforms.subarray(0, (DRAWS_AT + draws.length * BLOCK_BYTES) / 4);
  return { passes, draws, uniforms: used, targets: {}, tiled: false };
}

/** Parts of a plan, which share its numbers: the ground alone, all the rest, and the rest with the maps left as they are. */
export function splitPlan(plan: DrawPlan): Record<'ground' | 'rest' | 'restOnOldMaps', DrawPlan> {
  const only = (wanted: (draw: Draw, pass: Pass) => boolean): DrawPlan => ({
    ...plan,
    passes: plan.passes
      .map((pass) => ({ ...pass, draws: pass.draws.filter((draw) => wanted(draw, pass)) }))
      .filter(({ draws }) => draws.length > 0),
  });
  return {
    ground: only(({ program }) => program === 'ground'),
    rest: only(({ program }) => program !== 'ground'),
    restOnOldMaps: only(({ program }, { onMap }) => program !== 'ground' && !onMap),
  };
}

/** Copies the globals for the passes that draw maps, with the maps' view in place of the camera's and no flash. */
export function aimMaps({ uniforms, targets: { mask } }: DrawPlan): void {
  if (!mask) return;
  const at = GLOBALS_BYTES / 4;
  uniforms.copyWithin(at, 0, GLOBAL_FLOATS);
  for (let axis = 0; axis < 2; axis++) {
    const scale = (axis ? -2 : 2) / uniforms[GLOBAL.maps + 2 + axis];
    uniforms[at + GLOBAL.view + axis] = scale;
    uniforms[at + GLOBAL.view + 2 + axis] = (axis ? 1 : -1) - uniforms[GLOBAL.maps + axis] * scale;
  }
  uniforms[at + GLOBAL.pixelsPerUnit] = mask.width / uniforms[GLOBAL.maps + 2];
  uniforms[at + GLOBAL.flash + 3] = 0;
}

/** Sets the draw of a picture that is kept in tiles: its number of quads, and the values of its `range`. */
export function aimTiles({ draws, uniforms }: DrawPlan, picture: TextureName, quads: number, values: number[]): void {
  const draw = draws.find(({ pictures }) => pictures[0] === picture);
  if (!draw) return;
  uniforms.set(values, draw.byteOffset / 4 + DRAW.range);
  batch(draw, uniforms, quads);
}

/**
 * Points each draw at its run in the worker's frame, followed by the same run of the page's own, stored from `ownAt`.
 * The bodies are `ready` if every bred one has been painted into its cell.
 */
export function aimPlan({ draws, uniforms }: DrawPlan, frame: Frame, own: Frame, ownAt: number, ready = false): void {
  for (let index = 0; index < draws.length; index++) {
    const draw = draws[index];
    if (draw.run === null) continue;
    const count = frame.runStart(draw.run + 1) - frame.runStart(draw.run);
    const total = count + own.runStart(draw.run + 1) - own.runStart(draw.run);
    const at = draw.byteOffset / 4 + DRAW.range;
    uniforms[at] = frame.runStart(draw.run);
    uniforms[at + 1] = count;
    uniforms[at + 2] = ownAt + own.runStart(draw.run);
    uniforms[at + 3] = total;
    batch(draw, uniforms, total);
    const dressers = ready && draw.run === BODIES_RUN ? READY_PROGRAMS : JELLY_PROGRAMS;
    draw.program = (frame.holdsJelly(draw.run) && dressers[draw.ordered]) || draw.ordered;
  }
}
