import { copyInstance } from './instance-words.ts';
import { INSTANCE_WORDS } from './layout.ts';
import { BODIES_RUN, RUNS } from './slot.ts';

/** Every other run has one sort bucket; bodies have this many, from half a field above it to half a field below. */
export const DEPTHS = 4096;
export const BUCKETS = RUNS.length - 1 + DEPTHS;

export const lastBucketOf = (run: number): number => (run < BODIES_RUN ? run : run + DEPTHS - 1);

export const bucketOf = (run: number, depth: number): number =>
  run === BODIES_RUN ? run + Math.min(DEPTHS - 1, Math.max(0, depth)) : lastBucketOf(run);

export const runOf = (bucket: number): number =>
  bucket < BODIES_RUN ? bucket : Math.max(BODIES_RUN, bucket - DEPTHS + 1);

/** One stable counting sort orders the layers and the bodies together. It leaves in `ends` where each bucket ends. */
export function sortInstances(
  words: Int32Array,
  buckets: Uint16Array,
  count: number,
  sorted: Int32Array,
  ends: Uint32Array,
): void {
  ends.fill(0);
  for (let index = 0; index < count; index++) ends[buckets[index]]++;
  for (let bucket = 0, start = 0; bucket < BUCKETS; bucket++) {
    const size = ends[bucket];
    ends[bucket] = start;
    start += size;
  }
  for (let index = 0; index < count; index++) {
    copyInstance(words, index * INSTANCE_WORDS, sorted, ends[buckets[index]]++ * INSTANCE_WORDS);
  }
}
