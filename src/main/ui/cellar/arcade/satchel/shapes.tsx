import { boostersOf, type Gear, type Square, shapeOf, specOf, squaresOf } from '../../../../../arcade/satchel/gear.ts';
import { iconUrl } from '../../../kit/index.ts';
import { badgeOf } from './wording.ts';

/** A square's side in the drawing. */
export const SIDE = 100;
const INSET = 16;
/** A star between two rows stands this many half squares aside, clear of the badge. */
const ASIDE = 0.64;
const STAR = 'M0 -15L4 -4L15 0L4 4L0 15L-4 4L-15 0L-4 -4Z';

export const roleOf = ({ kind }: Gear): string => specOf(kind).act?.does ?? 'boost';

/** Each square, drawn out to meet the shape's other squares. A round stroke does the corners. */
function outlineOf(squares: Square[]): string {
  const has = (x: number, y: number) => squares.some(([column, row]) => column === x && row === y);
  return squares
    .flatMap(([x, y]) => {
      const spans = [[1, 1], has(x + 1, y) && [2, 1], has(x, y + 1) && [1, 2]];
      if (spans.every(Boolean) && has(x + 1, y + 1)) spans.push([2, 2]);
      return spans.flatMap((span) => {
        if (!span) return [];
        const [width, height] = span.map((length) => length * SIDE - 2 * INSET);
        return `M${x * SIDE + INSET} ${y * SIDE + INSET}h${width}v${height}h${-width}z`;
      });
    })
    .join('');
}

/** The middle of a solid shape, and otherwise of the square nearest to it. */
function heartOf(squares: Square[]): Square {
  const mean = (axis: number) => squares.reduce((sum, square) => sum + square[axis], 0) / squares.length;
  const span = (axis: number) => Math.max(...squares.map((square) => square[axis])) + 1;
  if (span(0) * span(1) === squares.length) return [mean(0), mean(1)];
  const distance = ([x, y]: Square) => Math.hypot(x - mean(0), y - mean(1));
  return squares.toSorted((one, other) => distance(one) - distance(other))[0];
}

export function Relic({ gear, all, class: more = '' }: { gear: Gear; all?: Gear[]; class?: string }) {
  const shape = shapeOf(gear);
  const outline = outlineOf(shape);
  const [x, y] = heartOf(shape).map((at) => (at + 0.5) * SIDE);
  const [left, top] = gear.at ?? [0, 0];
  const size = shape.length === 1 ? 72 : all ? 92 : 130;
  return (
    <g transform={`translate(${left * SIDE} ${top * SIDE})`}>
      <g class={`packed does-${roleOf(gear)} ${more}`} data-gear={gear.id}>
        <path class="seam" d={outline} />
        <path class="cloth" d={outline} />
        {shape.map(([column, row]) => (
          <rect key={`${column} ${row}`} x={column * SIDE + 14} y={row * SIDE + 14} width={72} height={72} rx={10} />
        ))}
        <image href={iconUrl(`relic-${gear.kind}`)} x={x - size / 2} y={y - size / 2 - 4} width={size} height={size} />
        {all && (
          <text x={x} y={y + 36}>
            {badgeOf(gear, all)}
          </text>
        )}
        {gear.level > 1 && (
          <text class="stars" x={x} y={y - 26}>
            {'★'.repeat(gear.level)}
          </text>
        )}
      </g>
    </g>
  );
}

/** A relic by itself, in a box that would hold any. */
export function LooseRelic({ gear }: { gear: Gear }) {
  const shape = shapeOf(gear);
  const [width, height] = [0, 1].map((axis) => (Math.max(...shape.map((square) => square[axis])) + 1) * SIDE);
  const side = Math.max(width, height, 1.6 * SIDE);
  return (
    <svg viewBox={`${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`} aria-hidden="true">
      <Relic gear={{ ...gear, at: null }} />
    </svg>
  );
}

/** A star on one shared edge of each booster and what it boosts. */
export function Links({ all }: { all: Gear[] }) {
  const links = all.flatMap((gear) =>
    boostersOf(gear, all).map((booster) => {
      const edges = squaresOf(gear).flatMap(([x, y]) =>
        squaresOf(booster).flatMap(([bx, by]) =>
          Math.abs(x - bx) + Math.abs(y - by) === 1 ? [[x + bx + 1 + ASIDE * Math.abs(y - by), y + by + 1]] : [],
        ),
      );
      return edges[0].map((twice) => (twice * SIDE) / 2).join(' ');
    }),
  );
  return links.map((at) => (
    <g key={at} transform={`translate(${at})`}>
      <path class="link" d={STAR} />
    </g>
  ));
}
