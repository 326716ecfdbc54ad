import { darken, ellipse, fill, lighten, line, type Point, polygon, polyline, roundRect, tube } from '../kit/index.ts';
import { type Easel, randomAt } from './easel.ts';

const PLANK_DEPTH = 5.6;
const HALF_WIDTH = 21;

/** Planks laid from one bank to the other, between two beams. */
export function paintBridge({ pen, palette: { wood } }: Easel, [fromX, fromY]: Point, [toX, toY]: Point): void {
  const random = randomAt(fromX, fromY);
  const beam = (across: number): Point[] => [
    [fromX + across, fromY],
    [toX + across, toY],
  ];
  fill(pen, polygon([...beam(-HALF_WIDTH), ...beam(HALF_WIDTH + 7).reverse()]), '#1c0c2e', 0.3);
  for (let y = fromY; y < toY; y += PLANK_DEPTH) {
    const x = fromX + ((toX - fromX) * (y + 2 - fromY)) / (toY - fromY) + random.between(-1.2, 1.2);
    const plank = roundRect(x - HALF_WIDTH, y - 1, HALF_WIDTH * 2, PLANK_DEPTH - 0.5, 1.2);
    line(pen, plank, darken(wood, 0.6), 1.1);
    fill(pen, plank, lighten(wood, random.between(0, 0.2)));
    line(pen, `M${x - HALF_WIDTH + 1} ${y - 0.3}h${HALF_WIDTH * 2 - 2}`, lighten(wood, 0.45), 0.7, 0.7);
    line(pen, `M${x + random.between(-12, 4)} ${y + 2}h8`, darken(wood, 0.25), 0.5);
  }
  for (const across of [2 - HALF_WIDTH, HALF_WIDTH - 2]) {
    tube(pen, polyline(beam(across)), darken(wood, 0.15), 2.4);
    for (const [x, y] of beam(across)) {
      tube(pen, `M${x} ${y + 2}v-5`, darken(wood, 0.1), 3.6);
      fill(pen, ellipse(x, y - 3.4, 1.7, 1.2), lighten(wood, 0.45));
    }
  }
}
