import { BEND, type FrameWriter } from '../../../protocol/frame/index.ts';

/** Redder than a flame, since yellow would turn the grass lime. */
export const FIRELIGHT = 0xff6a20;

/** The hot air over a fire `lift` above the ground, and then its light, which the caller may go on to describe. */
export function drawFirelight(
  writer: FrameWriter,
  x: number,
  y: number,
  radius: number,
  seed: number,
  lift = 0,
): FrameWriter {
  writer.bend(BEND.heat, x, y - lift - radius * 0.3, radius * 0.25, radius * 0.3).seed(seed);
  return writer.light(x, y, radius, FIRELIGHT, 0.9).flicker(0.7, seed);
}
