export * from './channel.ts';
export * from './dressings.ts';
export * from './layout.ts';
export { bearingOf } from './pen.ts';
export {
  BODIES_RUN,
  capacityFor,
  createFrame,
  Frame,
  type FrameCapacity,
  INSTANCES_PER_ROW,
  type PickEntry,
  RUNS,
} from './slot.ts';
export * from './splashes.ts';
export * from './vocabulary.ts';
export { FrameWriter } from './writer.ts';
