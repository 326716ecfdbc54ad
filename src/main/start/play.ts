// What the title screen has no use for, and so is fetched after its first frame.
export { startInput } from '../input/index.ts';
export * as parts from '../ui/shell/play-parts.ts';
export { awaitGamepad } from './await-gamepad.ts';
