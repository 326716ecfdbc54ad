import { SPRITE } from '../../../content/sprites/index.ts';
import { type FrameWriter, LAYER } from '../../../protocol/frame/index.ts';
import { between } from './curves.ts';

const DRAWN_HEIGHT = 100;

/** The Elder Oak's tree, `fallen` of the way from upright to lying along its strip. */
export function drawTree(
  writer: FrameWriter,
  { x, y, toX, toY }: { x: number; y: number; toX: number; toY: number },
  fallen: number,
): FrameWriter {
  const length = Math.hypot(toX - x, toY - y) / DRAWN_HEIGHT;
  return writer
    .sprite(LAYER.top, SPRITE['elderOak.tree'], x, y)
    .size(between(1.3, 2, fallen), between(1.3, length, fallen))
    .angle(Math.atan2(toX - x, y - toY) * fallen);
}
