import { type Frame, LAYER, RUNS } from '../protocol/frame/index.ts';
import { GLOBAL_FLOATS } from './globals.ts';
import { BATCH_QUADS, type GlowTarget, type Program, type TextureName } from './programs.ts';

export type QualityLevel = 'low' | 'medium' | 'high';

export interface Draw {
  readonly program: Program;
  readonly picture: TextureName | GlowTarget;
  /** Where its `Draw` block lies in the plan's uniforms. */
  readonly byteOffset: number;
  /** The run of instances that it draws, if it draws any. */
  readonly run: number | null;
  quadsPerBatch: number;
  batches: number;
}

export interface Pass {
  readonly target: GlowTarget | 'canvas';
  readonly clear: boolean;
  readonly draws: readonly Draw[];
}

/** A frame's draws as data. It is built when the quality or size changes; a frame only fills in numbers. */
export interface DrawPlan {
  readonly passes: readonly Pass[];
  readonly draws: readonly Draw[];
  /** The globals, then one block for each draw: a single upload. */
  readonly uniforms: Float32Array<ArrayBuffer>;
  readonly glowWidth: number;
  readonly glowHeight: number;
}

/** Uniform blocks must start on a multiple of this. */
const BLOCK_BYTES = 256;
export const GLOBALS_BYTES = Math.ceil((GLOBAL_FLOATS * 4) / BLOCK_BYTES) * BLOCK_BYTES;
export const DRAW_BYTES = 32;
const MAX_DRAWS = 20;
export const UNIFORM_BYTES = GLOBALS_BYTES + MAX_DRAWS * BLOCK_BYTES;
/** Floats into the shaders' `Draw` block. */
const DRAW = { range: 0, quadsPerBatch: 4, emitting: 5, blurStep: 6 } as const;

const LEVELS = {
  low: { groundCells: [24, 12], glowRows: 0, blurs: [] },
  medium: { groundCells: [48, 24], glowRows: 110, blurs: [1] },
  high: { groundCells: [64, 32], glowRows: 180, blurs: [1, 3] },
} as const;

/** Batches are made equal, so that the last is not mostly idle vertices. An empty run draws one unseen quad. */
function batch(draw: Draw, uniforms: Float32Array, quads: number): void {
  draw.batches = Math.max(1, Math.ceil(quads / BATCH_QUADS));
  draw.quadsPerBatch = Math.max(1, Math.ceil(quads / draw.batches));
  uniforms[draw.byteOffset / 4 + DRAW.quadsPerBatch] = draw.quadsPerBatch;
}

/** The glow targets have a fixed number of rows, so that bloom spreads as far on any screen. */
export function createPlan(level: QualityLevel, aspect: number): DrawPlan {
  const { groundCells, glowRows, blurs } = LEVELS[level];
  const glowHeight = Math.max(1, Math.round(glowRows * Math.max(1, 16 / 9 / aspect) ** 0.5));
  const glowWidth = Math.max(1, Math.round(glowHeight * aspect));
  const uniforms = new Float32Array(UNIFORM_BYTES / 4);
  const draws: Draw[] = [];

  function add(program: Program, picture: Draw['picture'], run: number | null, at = 0, values: readonly number[] = []) {
    const byteOffset = GLOBALS_BYTES + draws.length * BLOCK_BYTES;
    const draw = { program, picture, byteOffset, run, quadsPerBatch: 1, batches: 1 };
    uniforms.set(values, byteOffset / 4 + at);
    draws.push(draw);
    return draw;
  }
  const runs = (emitting: number) =>
    RUNS.flatMap(({ layer, holds }, run) => {
      if (holds === 'light' || holds === 'bend') return [];
      const program = emitting && holds === 'sprite' ? 'spriteLight' : holds;
      return emitting && layer === LAYER.decals ? [] : [add(program, 'atlas', run, DRAW.emitting, [emitting])];
    });
  const blur = (from: GlowTarget, x: number, y: number) => [add('blur', from, null, DRAW.blurStep, [x, y])];

  // Bloom redraws, small, only the light that things give off. The ground gives none, so it cannot wash out.
  const passes: Pass[] = blurs.length ? [{ target: 'glowA', clear: true, draws: runs(1) }] : [];
  for (const spread of blurs) {
    passes.push({ target: 'glowB', clear: true, draws: blur('glowA', spread / glowWidth, 0) });
    // A wider blur adds to the narrower one before it.
    passes.push({ target: 'glowA', clear: spread === blurs[0], draws: blur('glowB', 0, spread / glowHeight) });
  }

  const ground = add('ground', 'ground', null, DRAW.range, groundCells);
  batch(ground, uniforms, groundCells[0] * groundCells[1]);
  const goo = level === 'low' ? [] : [add('goo', 'goo', null)];
  const bloom = blurs.length ? [add('bloom', 'glowA', null)] : [];
  passes.push({ target: 'canvas', clear: true, draws: [ground, ...goo, ...runs(0), ...bloom] });
  return {
    passes,
    draws,
    uniforms: uniforms.subarray(0, (GLOBALS_BYTES + draws.length * BLOCK_BYTES) / 4),
    glowWidth,
    glowHeight,
  };
}

/** The same plan as two, which share its numbers: the ground alone, and all the rest. */
export function splitPlan(plan: DrawPlan): { ground: DrawPlan; rest: DrawPlan } {
  const only = (wanted: (draw: Draw) => boolean): DrawPlan => ({
    ...plan,
    passes: plan.passes.map((pass) => ({ ...pass, draws: pass.draws.filter(wanted) })),
  });
  return { ground: only(({ program }) => program === 'ground'), rest: only(({ program }) => program !== 'ground') };
}

/** Has a program that draws tiles draw so many slots, with these values for its `range`. */
export function aimTiles({ draws, uniforms }: DrawPlan, program: Program, slots: number, values: number[]): void {
  for (const draw of draws) {
    if (draw.program !== program) continue;
    uniforms.set(values, draw.byteOffset / 4 + DRAW.range);
    batch(draw, uniforms, slots);
  }
}

/** Points each draw at its run in the worker's frame, followed by the same run of the page's own, stored from `ownAt`. */
export function aimPlan({ draws, uniforms }: DrawPlan, frame: Frame, own: Frame, ownAt: number): void {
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
  }
}
