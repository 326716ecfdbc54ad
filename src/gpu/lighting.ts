import { LAYER, RUNS } from '../protocol/frame/index.ts';
import type { DrawOrder, PassOrder, Target, TargetName } from './programs.ts';

/** All sizes are counts of texels, shared out over the field's shape, so a level costs the same on any map. */
const LEVELS = {
  medium: { lightTexels: 2200, maskTexels: 40_000, reductions: 2, bendTexels: 0, bodies: 'litSprite' },
  high: { lightTexels: 14_000, maskTexels: 380_000, reductions: 4, bendTexels: 130_000, bodies: 'gleamSprite' },
} as const;
export type LitLevel = keyof typeof LEVELS;

/** On the way up the chain, the share that the wider step takes from the narrower. */
const WIDE_SHARE = 0.6;
const GLOWS = ['glow1', 'glow2', 'glow3', 'glow4'] as const;

/** The passes that fill the maps, and the draws that show them. */
export interface Lighting {
  targets: Partial<Record<TargetName, Target>>;
  passes: PassOrder[];
  litGround: DrawOrder;
  bodies: DrawOrder;
  /** Lays the glow, and any bends, over all but the top layer. */
  finish: DrawOrder;
}

function sized(texels: number, aspect: number, multiple = 1): Target {
  const side = (length: number) => Math.max(2, Math.round(Math.sqrt(length) / multiple)) * multiple;
  return { width: side(texels * aspect), height: side(texels / aspect), deep: true };
}

const runOf = (wanted: number) => RUNS.findIndex(({ layer }) => layer === wanted);
const pass = (target: TargetName, ...draws: DrawOrder[]): PassOrder => ({ target, clear: true, onMap: true, draws });

/** Whatever gives off light, drawn again. On High the bodies are among them, and hide what glows behind them. */
function maskDraws(level: LitLevel): DrawOrder[] {
  const layers: number[] = level === 'high' ? [LAYER.bodies, LAYER.over, LAYER.top] : [LAYER.over, LAYER.top];
  return RUNS.flatMap(({ layer, holds }, run) =>
    layers.includes(layer)
      ? [{ program: holds === 'sprite' ? 'spriteLight' : holds, pictures: ['atlas'], run, emitting: true }]
      : [],
  );
}

/** Halves the mask again and again, then mixes each step back into the one before. The glow ends in `glow1`. */
function glowChain(mask: Target, reductions: number): Pick<Lighting, 'targets' | 'passes'> {
  const names = ['mask', ...GLOWS.slice(0, reductions)] as const;
  const sizes = names.map((_, step) => ({ width: mask.width >> step, height: mask.height >> step, deep: step > 0 }));
  const resample = (from: number, texels: number, share: number): DrawOrder => ({
    program: 'resample',
    pictures: [names[from]],
    values: [texels / sizes[from].width, texels / sizes[from].height, share],
  });
  const down = names.slice(1).map((name, from) => pass(name, resample(from, 0.75, 1)));
  const up = names.slice(1, -1).map((name, at) => ({ ...pass(name, resample(at + 2, 0.6, WIDE_SHARE)), clear: false }));
  return {
    targets: Object.fromEntries(names.map((name, step) => [name, sizes[step]])),
    passes: [...down, ...up.reverse()],
  };
}

/** `aspect` is that of the part of the field which the maps cover. */
export function lightingOf(level: LitLevel, aspect: number): Lighting {
  const { lightTexels, maskTexels, reductions, bendTexels, bodies } = LEVELS[level];
  const light = sized(lightTexels, aspect);
  const mask = sized(maskTexels, aspect, 2 ** reductions);
  const glow = glowChain(mask, reductions);
  const lighting: Lighting = {
    targets: { pools: light, light, lastLight: light, ...glow.targets },
    passes: [
      pass('pools', { program: 'light', pictures: ['atlas'], run: runOf(LAYER.lights) }),
      pass('light', { program: 'afterglow', pictures: ['pools', 'lastLight'] }),
      pass('lastLight', { program: 'copy', pictures: ['light'] }),
      pass('mask', ...maskDraws(level)),
      ...glow.passes,
    ],
    litGround: { program: 'litGround', pictures: ['ground', 'light'], cells: [light.width - 1, light.height - 1] },
    bodies: { program: bodies, pictures: ['atlas', 'light', 'dressed'], run: runOf(LAYER.bodies) },
    finish: { program: 'halo', pictures: ['glow1', GLOWS[reductions - 1]], cells: [mask.width >> 2, mask.height >> 2] },
  };
  if (bendTexels === 0) return lighting;
  lighting.targets.bends = sized(bendTexels, aspect);
  lighting.passes.push(pass('bends', { program: 'bend', pictures: ['atlas'], run: runOf(LAYER.bends) }));
  return { ...lighting, finish: { program: 'compose', pictures: ['scene', 'glow1', 'bends'] } };
}
