export type TextureName = 'atlas' | 'ground' | 'tiles' | 'goo' | 'flow';
/** What a pass can draw to, for a later one to read. All but the last two are maps of the field: see lighting.ts. */
export type TargetName =
  'pools' | 'light' | 'lastLight' | 'mask' | `glow${1 | 2 | 3 | 4}` | 'bends' | 'scene' | 'dressed';
export type PictureName = TextureName | TargetName;

export interface Target {
  width: number;
  height: number;
  /** Half floats, where they can be drawn to, in place of the canvas's eight bits. */
  deep: boolean;
  /** It is read texel by texel. WebGPU takes that from the first picture of the draw that reads it. */
  unfiltered?: boolean;
}

interface ProgramSpec {
  /** Its shader files, in order. */
  files: readonly string[];
  blend: 'none' | 'premultiplied' | 'screen' | 'add';
  /** It draws to deep targets. */
  deep?: true;
}

export const PROGRAMS = {
  ground: { files: ['common', 'tiles', 'ground'], blend: 'none' },
  goo: { files: ['common', 'tiles', 'goo'], blend: 'premultiplied' },
  sprite: { files: ['common', 'pose', 'unlit', 'undressed', 'sprite', 'paint'], blend: 'premultiplied' },
  jellySprite: { files: ['common', 'pose', 'unlit', 'jelly', 'sprite', 'paint'], blend: 'premultiplied' },
  litSprite: { files: ['common', 'pose', 'maps', 'lit', 'undressed', 'sprite', 'paint'], blend: 'premultiplied' },
  litJellySprite: { files: ['common', 'pose', 'maps', 'lit', 'jelly', 'sprite', 'paint'], blend: 'premultiplied' },
  readySprite: { files: ['common', 'pose', 'unlit', 'undressed', 'sprite', 'ready'], blend: 'premultiplied' },
  litReadySprite: { files: ['common', 'pose', 'maps', 'lit', 'undressed', 'sprite', 'ready'], blend: 'premultiplied' },
  gleamSprite: { files: ['common', 'pose', 'maps', 'lit', 'jelly', 'sprite', 'gleam'], blend: 'premultiplied' },
  spriteLight: { files: ['common', 'pose', 'unlit', 'undressed', 'sprite', 'shine'], blend: 'premultiplied' },
  plain: { files: ['common', 'pose', 'plain'], blend: 'premultiplied' },
  ornate: { files: ['common', 'pose', 'ornate'], blend: 'premultiplied' },
  light: { files: ['common', 'pose', 'light'], blend: 'screen', deep: true },
  afterglow: { files: ['common', 'maps', 'screen', 'afterglow'], blend: 'none', deep: true },
  copy: { files: ['common', 'maps', 'screen', 'copy'], blend: 'none', deep: true },
  resample: { files: ['common', 'maps', 'screen', 'resample'], blend: 'premultiplied', deep: true },
  bend: { files: ['common', 'pose', 'bend'], blend: 'add', deep: true },
  litGround: { files: ['common', 'maps', 'cells', 'litGround'], blend: 'premultiplied' },
  flow: { files: ['common', 'maps', 'cells', 'flow'], blend: 'premultiplied' },
  halo: { files: ['common', 'maps', 'cells', 'halo'], blend: 'screen' },
  compose: { files: ['common', 'maps', 'screen', 'compose'], blend: 'none' },
} as const satisfies Record<string, ProgramSpec>;
export type Program = keyof typeof PROGRAMS;
export const PROGRAM_NAMES = Object.keys(PROGRAMS) as Program[];
/** What takes a program's place while its run holds a bred slime. */
export const JELLY_PROGRAMS: Partial<Record<Program, Program>> = { sprite: 'jellySprite', litSprite: 'litJellySprite' };
/** And once those have all been painted into cells: see src/main/stage/dressing.ts. */
export const READY_PROGRAMS: Partial<Record<Program, Program>> = { sprite: 'readySprite', litSprite: 'litReadySprite' };

/** A draw as it is asked for: of a run of instances, a mesh of cells, or else one quad. */
export interface DrawOrder {
  program: Program;
  /** What the shaders read as `picture`, `second` and `third`. */
  pictures: readonly PictureName[];
  run?: number;
  cells?: readonly [across: number, down: number];
  /** Up to four numbers for `draw.range`, which a run or a mesh would fill. */
  values?: readonly number[];
  emitting?: boolean;
  /** A list of computed particles, to be drawn next by a backend that has them. */
  particles?: number;
}

export interface PassOrder {
  target: TargetName | 'canvas';
  clear: boolean;
  /** It sees the field as the maps do, not as the camera does. */
  onMap?: boolean;
  draws: readonly DrawOrder[];
}

export const BATCH_QUADS = 512;
/** The farthest that one bend can move the picture, in field units. */
export const BEND_UNITS = 24;
/** No flash follows another sooner than this, which keeps any one second to three. */
export const FLASH_GAP_SECONDS = 0.4;

/** The two draws of computed particles: under the bodies, and over them. */
export const LIST = { lying: 0, flying: 1 } as const;
