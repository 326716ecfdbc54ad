export type TextureName = 'atlas' | 'ground' | 'goo';
/** Two small targets that the bloom passes draw to and read from in turn. */
export type GlowTarget = 'glowA' | 'glowB';

/** Each program's shader files in order, and how it blends. */
export const PROGRAMS = {
  ground: { files: ['common', 'ground'], blend: 'none' },
  goo: { files: ['common', 'goo'], blend: 'premultiplied' },
  sprite: { files: ['common', 'pose', 'sprite', 'paint'], blend: 'premultiplied' },
  spriteLight: { files: ['common', 'pose', 'sprite', 'shine'], blend: 'premultiplied' },
  plain: { files: ['common', 'pose', 'plain'], blend: 'premultiplied' },
  ornate: { files: ['common', 'pose', 'ornate'], blend: 'premultiplied' },
  blur: { files: ['common', 'screen', 'blur'], blend: 'screen' },
  bloom: { files: ['common', 'screen', 'bloom'], blend: 'screen' },
} as const;
export type Program = keyof typeof PROGRAMS;
export const PROGRAM_NAMES = Object.keys(PROGRAMS) as Program[];

export const BATCH_QUADS = 512;
