import { type Hex, lighten, line, linear, mix, type Pen, part, puff, withAlpha } from '../../kit/index.ts';

export type Clump = readonly [x: number, y: number, radiusX: number, radiusY: number];

/** One scalloped mass of leaves. */
export function foliage(pen: Pen, [x, y, radiusX, radiusY]: Clump, colour: Hex, gloom: Hex): void {
  const { random } = pen;
  const outline = puff(random, x, y, radiusX, radiusY, { lobes: 11, jitter: 0.08, bulge: 0.6 });
  const marks = (from: number, to: number) =>
    [-0.55, -0.1, 0.35]
      .map(
        (across) =>
          `M${x + (across + random.between(-0.12, 0.12)) * radiusX} ${y + random.between(from, to) * radiusY}q3 4.5 7 0`,
      )
      .join('');
  const [sunlit, shaded] = [marks(-0.65, -0.15), marks(0, 0.45)];
  part(pen, outline, colour, {
    outline: mix(colour, gloom, 0.8),
    depth: radiusY * 0.36,
    shade: withAlpha(mix(colour, gloom, 0.8), 0.45),
    light: withAlpha(lighten(colour, 0.45), 0.6),
    paint: linear(pen, x - radiusX / 2, y - radiusY, x, y + radiusY, lighten(colour, 0.18), colour),
    over() {
      line(pen, sunlit, lighten(colour, 0.45), 1.7, 0.8);
      line(pen, shaded, mix(colour, gloom, 0.4), 1.7, 0.8);
    },
  });
}
