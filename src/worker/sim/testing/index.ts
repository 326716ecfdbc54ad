export * from './arena.ts';
export * from './bodies.ts';
export * from './play.ts';
