import { SPRITE, SPRITE_NAMES } from '../../../content/sprites/index.ts';
import type { Rect } from '../../../gpu/camera.ts';
import { type Frame, INSTANCE, INSTANCE_WORDS, RUNS } from '../../../protocol/frame/index.ts';

/** Of a longer run only a sample is looked at, so that the cost does not grow with the army. */
const SAMPLES = 1500;
/** About as far as a large sprite reaches from its origin. */
const REACH_UNITS = 70;
/** More drawings than this under one name are a category, not the poses of one creature. */
const MOST_POSES = 8;

const SUBJECTS = SPRITE_NAMES.map((name) => name.split('.')[0]);

/** What is drawn with this sprite or within moments of it: a creature's other poses, or the patterns for a mask. */
export function companionsOf(sprite: number): number[] {
  if (SUBJECTS[sprite] === 'mask') return [SPRITE.patterns];
  const family = [...SUBJECTS.keys()].filter((other) => SUBJECTS[other] === SUBJECTS[sprite]);
  return family.length <= MOST_POSES ? family : [];
}

/** By sprite number, about how many times a frame draws it in or near a rectangle of the field. */
export function spritesInView(frame: Frame, seen: Rect): Map<number, number> {
  const { instances } = frame;
  const floats = new Float32Array(instances.buffer, instances.byteOffset, instances.length);
  const { word, shift, bits } = INSTANCE.picture;
  const near = (place: number, start: number, length: number) =>
    place > start - REACH_UNITS && place < start + length + REACH_UNITS;
  const counts = new Map<number, number>();
  for (const [run, { holds }] of RUNS.entries()) {
    if (holds !== 'sprite') continue;
    const [first, end] = [frame.runStart(run), frame.runStart(run + 1)];
    const stride = Math.ceil((end - first) / SAMPLES);
    for (let index = first + (frame.sequence % stride); index < end; index += stride) {
      const at = index * INSTANCE_WORDS;
      if (!near(floats[at + INSTANCE.x.word], seen.x, seen.width)) continue;
      if (!near(floats[at + INSTANCE.y.word], seen.y, seen.height)) continue;
      const sprite = (instances[at + word] >>> shift) & (2 ** bits - 1);
      counts.set(sprite, (counts.get(sprite) ?? 0) + stride);
    }
  }
  return counts;
}
