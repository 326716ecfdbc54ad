import { SHAPE } from '../protocol/frame/index.ts';
import { auraRows } from './auras.ts';
import { rgb } from './colour.ts';

/** A premultiplied colour as a recipe. With less cover than colour it adds light. */
type Term = readonly [tint: number, white: number, shade: number, cover: number];
const NONE: Term = [0, 0, 0, 0];
const TINT: Term = [1, 0, 0, 1];

const BLANK = {
  /** Its colour when the scene gives no tint. */
  colour: 0xffffff,
  /** How much it blooms. */
  light: 0,
  // The rest describe plain shapes: see plain.glsl.
  box: 0,
  coreHardness: 1,
  rimShare: 0,
  rimByStroke: 0,
  valueFades: 0,
  valueCuts: 0,
  half: 0,
  rim: NONE,
  fill: NONE,
  core: NONE,
};
type Style = Partial<typeof BLANK>;

const OUTLINED: Style = { rimByStroke: 1, valueFades: 1, rim: TINT, fill: TINT };

const STYLES: Record<keyof typeof SHAPE, Style> = {
  shadow: { colour: 0, rimShare: 0.3, rim: [0, 0, 0.22, 0.22], fill: [0, 0, 0.4, 0.4], core: [0.3, 0, 0, 0] },
  glow: { light: 0.35, core: [1, 0, 0, 0.7] },
  disc: { light: 0.15, rim: TINT, fill: TINT },
  ring: OUTLINED,
  dashedRing: {},
  shock: {
    light: 0.6,
    coreHardness: 2,
    rimByStroke: 1.5,
    rim: [0.5, 0.5, 0, 1],
    fill: [0.65, 0, 0, 0.6],
    core: [-0.65, 0, 0, -0.6],
  },
  timerRing: {},
  telegraph: { light: 0.15 },
  telegraphLine: { light: 0.15 },
  bar: { colour: 0x6fdc5a, box: 1, rimShare: 0.4, valueCuts: 1, rim: [0, 0, 0.9, 0.9], fill: TINT },
  box: { ...OUTLINED, box: 1 },
  beam: { light: 0.7 },
  trail: { light: 0.6, half: 1, coreHardness: 1.15, core: [0.8, 0.15, 0, 0.85] },
  spark: { light: 0.9 },
  bubble: {
    colour: 0x9fe4ff,
    light: 0.3,
    coreHardness: 1.7,
    rimByStroke: 0.7,
    rim: [0.45, 0.45, 0, 0.85],
    fill: [0.55, 0, 0, 0.45],
    core: [-0.45, 0, 0, -0.38],
  },
  auraGene: {
    colour: 0x7dffc8,
    light: 0.3,
    rimShare: 0.13,
    rim: [0.55, 0.12, 0, 0.55],
    fill: [0.3, 0, 0, 0.22],
    core: [-0.1, 0, 0, -0.1],
  },
  auraElite: { colour: 0xffd43c, light: 0.4 },
  auraCharged: { colour: 0x4fdcff, light: 0.8 },
  auraRainbow: { light: 0.5 },
  auraShadow: { colour: 0xa855ff, light: 0.5 },
};

export const SHAPE_ROWS = 6;

export const shapeRows = (): number[] =>
  Object.keys(SHAPE).flatMap((name) => {
    const style = { ...BLANK, ...STYLES[name as keyof typeof SHAPE] };
    return [
      [...rgb(style.colour), style.light],
      [style.box, style.coreHardness, style.rimShare, style.rimByStroke],
      [style.valueFades, style.valueCuts, style.half, 0],
      auraRows(name) ?? [...style.rim, ...style.fill, ...style.core],
    ].flat();
  });
