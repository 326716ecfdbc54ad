export * from './arena.ts';
export * from './bodies.ts';
export * from './breeding.ts';
export * from './casting.ts';
export * from './meadow.ts';
export * from './measures.ts';
export * from './play.ts';
