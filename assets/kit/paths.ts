import type { Random } from './random.ts';

/** SVG path data. Join two paths by joining their strings. */
export type Path = string;
export type Point = readonly [x: number, y: number];

export const TURN = Math.PI * 2;

const pair = (x: number, y: number) => `${x.toFixed(2)} ${y.toFixed(2)}`;

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX, angle = 0): Path {
  const reachX = Math.cos(angle) * radiusX;
  const reachY = Math.sin(angle) * radiusX;
  // Quarter arcs: two half arcs would bulge wherever rounding moves their ends.
  const sideX = -Math.sin(angle) * radiusY;
  const sideY = Math.cos(angle) * radiusY;
  const arc = `A${radiusX} ${radiusY} ${(angle * 360) / TURN} 0 1 `;
  const start = pair(x + reachX, y + reachY);
  const stops = [pair(x + sideX, y + sideY), pair(x - reachX, y - reachY), pair(x - sideX, y - sideY), start];
  return `M${start}${arc}${stops.join(arc)}Z`;
}

export function roundRect(left: number, top: number, width: number, height: number, radius = 2): Path {
  const r = Math.min(radius, width / 2, height / 2);
  const corner = (dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const across = width - 2 * r;
  const down = height - 2 * r;
  return `M${left + r} ${top}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}Z`;
}

export const polyline = (points: readonly Point[]): Path => `M${points.map(([x, y]) => pair(x, y)).join('L')}`;
export const polygon = (points: readonly Point[]): Path => `${polyline(points)}Z`;

/** `waist` is the inner radius as a share of the outer. */
export function star(x: number, y: number, radius: number, points = 4, waist = 0.28, angle = 0): Path {
  return polygon(
    Array.from({ length: points * 2 }, (_, index): Point => {
      const heading = angle + (index * Math.PI) / points;
      const reach = index % 2 ? radius * waist : radius;
      return [x + Math.sin(heading) * reach, y - Math.cos(heading) * reach];
    }),
  );
}

export interface Wobble {
  lobes?: number;
  /** How far each lobe may stray, as a share of the radius. */
  jitter?: number;
}

const around = (points: Point[], index: number): Point => points[index % points.length] ?? [0, 0];

/** A scalloped cloud: leaves, moss, smoke. `bulge` near 0.5 gives deep scallops; larger is flatter. */
export function puff(
  random: Random,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  { lobes = 9, jitter = 0.12, bulge = 0.62 }: Wobble & { bulge?: number } = {},
): Path {
  const start = random.between(0, TURN);
  const points = Array.from({ length: lobes }, (_, index): Point => {
    const heading = start + ((index + random.between(-0.22, 0.22)) / lobes) * TURN;
    const reach = 1 + random.between(-jitter, jitter);
    return [x + Math.cos(heading) * radiusX * reach, y + Math.sin(heading) * radiusY * reach];
  });
  const arcs = points.map(([fromX, fromY], index) => {
    const [toX, toY] = around(points, index + 1);
    const radius = Math.hypot(toX - fromX, toY - fromY) * bulge;
    return `A${pair(radius, radius)} 0 0 1 ${pair(toX, toY)}`;
  });
  return `M${pair(...around(points, 0))}${arcs.join('')}Z`;
}

/** A smooth, uneven oval: puddles, stones, patches. */
export function blob(
  random: Random,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  { lobes = 9, jitter = 0.2 }: Wobble = {},
): Path {
  const points = Array.from({ length: lobes }, (_, index): Point => {
    const heading = (index / lobes) * TURN;
    const reach = 1 + random.between(-jitter, jitter);
    return [x + Math.cos(heading) * radiusX * reach, y + Math.sin(heading) * radiusY * reach];
  });
  const midway = (index: number) => {
    const [from, to] = [around(points, index), around(points, index + 1)];
    return pair((from[0] + to[0]) / 2, (from[1] + to[1]) / 2);
  };
  const curves = points.map((_, index) => `Q${pair(...around(points, index + 1))} ${midway(index + 1)}`);
  return `M${midway(0)}${curves.join('')}Z`;
}
