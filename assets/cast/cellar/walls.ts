import {
  blob,
  clipped,
  darken,
  ellipse,
  fill,
  glow,
  lighten,
  line,
  linear,
  mix,
  type Pen,
  type Point,
  part,
  place,
  roundRect,
  soft,
  tube,
} from '../../kit/index.ts';
import { studs, TIMBER } from '../../kit/materials.ts';

/** From its ceiling down to where its wall meets its floor, and on to the floor's near edge. */
export type Storey = readonly [top: number, skirting: number, bottom: number];

export interface Walls {
  width: number;
  storeys: readonly Storey[];
  /** Where the posts stand that hold up each ceiling. */
  posts: readonly number[];
  rug: Point;
}

const BRICK = { width: 64, height: 34 };
const GLOOM = '#140a28';

function bricks(pen: Pen, width: number, [top, skirting]: Storey): void {
  const { between, next } = pen.random;
  fill(pen, roundRect(0, top, width, skirting - top, 0), '#281c3c');
  for (let row = 0, y = top; y < skirting; row++, y += BRICK.height) {
    for (let x = (row % 2) * -32; x < width; x += BRICK.width) {
      const colour = mix('#504068', next() < 0.3 ? '#745068' : '#40385c', next());
      fill(pen, roundRect(x + 2, y + 2, BRICK.width - 4, BRICK.height - 4, 6), colour);
      line(pen, `M${x + 8} ${y + 5}h${between(20, 46)}`, lighten(colour, 0.2), 2.4, 0.6);
      if (next() < 0.07) soft(pen, x + 30, y + 30, 34, 12, '#58a868', 0.5);
    }
  }
}

function flagstones(pen: Pen, width: number, [, skirting, bottom]: Storey): void {
  fill(pen, roundRect(0, skirting, width, bottom - skirting, 0), '#2c1e30');
  const across = (x: number, y: number) => width / 2 + x * (1 + (y - skirting) / 330);
  for (let row = 0, y = skirting, depth = 20; y < bottom; row++, y += depth, depth *= 1.24) {
    for (let x = -width / 2 - (row % 2) * 45; x < width / 2; x += 90) {
      const [near, colour] = [y + depth - 2, mix('#6c5460', '#544460', pen.random.next())];
      const slab = `M${across(x + 4, y)} ${y + 4}H${across(x + 86, y)}L${across(x + 86, near)} ${near - 2}H${across(x + 4, near)}Z`;
      fill(pen, slab, colour);
      line(pen, slab, colour, 4);
    }
  }
  fill(
    pen,
    roundRect(0, skirting - 50, width, 100, 0),
    linear(pen, 0, skirting - 50, 0, skirting + 50, '#140a2800', '#140a2890', '#140a2800'),
  );
}

function timbers(pen: Pen, width: number, posts: readonly number[], [top, skirting]: Storey): void {
  const oak = darken('#9c6238', 0.25);
  for (const x of posts) {
    tube(pen, `M${x - 54} ${top + 22}L${x} ${top + 84}L${x + 54} ${top + 22}`, oak, 13);
    part(pen, roundRect(x - 13, top, 26, skirting - top + 8), oak, TIMBER);
  }
  part(pen, roundRect(-10, top - 6, width + 20, 34), oak, {
    ...TIMBER,
    inside() {
      for (let x = 10; x < width; x += 130)
        line(pen, `M${x} ${top + pen.random.between(6, 20)}q40 -4 90 1`, '#43240f', 1.5, 0.6);
    },
  });
  studs(
    pen,
    posts.map((x) => [x, top + 12]),
    4,
    '#b8b0c8',
  );
}

function cobweb(pen: Pen): void {
  const spokes = 'M0 0L104 0M0 0L92 44M0 0L52 84M0 0L0 100';
  line(pen, spokes, '#e0d8f0', 1.2, 0.4);
  for (const scale of [0.3, 0.58, 0.88])
    place(pen, { scale }, () => line(pen, 'M104 0Q82 18 92 44Q60 52 52 84Q22 74 0 100', '#e0d8f0', 1.2 / scale, 0.4));
}

/** The bare room, with a pool of light round each of `lamps`. */
export function paintWalls(pen: Pen, { width, storeys, posts, rug }: Walls, lamps: readonly Point[]): void {
  for (const storey of storeys) {
    const [top, , bottom] = storey;
    clipped(pen, roundRect(0, top, width, bottom - top, 0), () => {
      bricks(pen, width, storey);
      flagstones(pen, width, storey);
      timbers(pen, width, posts, storey);
      place(pen, { x: width, y: top + 28, scaleX: -1 }, () => cobweb(pen));
      fill(pen, blob(pen.random, width * 0.94, bottom - 14, 60, 12), '#78d848', 0.35);
    });
  }
  const [x, y] = rug;
  part(pen, ellipse(x, y, 170, 36), '#8c2c48', {
    depth: 0,
    inside: () => line(pen, ellipse(x, y, 152, 29) + ellipse(x, y, 110, 18), '#e8a83c', 3, 0.7),
  });
  const height = Math.max(...storeys.map(([, , bottom]) => bottom));
  fill(
    pen,
    roundRect(0, 0, width, height, 0),
    linear(pen, 0, 0, width, 0, `${GLOOM}90`, `${GLOOM}10`, `${GLOOM}00`, `${GLOOM}10`, `${GLOOM}90`),
  );
  for (const [lampX, lampY] of lamps) glow(pen, lampX, lampY, 330, '#ff9038', 0.42);
}
