export * from './colour.ts';
export * from './drawing.ts';
export * from './motifs.ts';
export * from './paint.ts';
export * from './paths.ts';
export * from './pen.ts';
export * from './random.ts';
