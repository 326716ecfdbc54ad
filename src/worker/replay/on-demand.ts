// What only a replay needs, which the worker fetches when the first one is read or written.
export { readReplay, writeReplay } from './file.ts';
export { playReplay } from './player.ts';
