import { darken, type Hex, lighten } from './colour.ts';
import { fill, glow, line, type PartStyle, part } from './paint.ts';
import { ellipse, star } from './paths.ts';
import { type Pen, place } from './pen.ts';

/** Where something pointed grows from, how big it is, and how far it leans from upright. */
export type Sprout = readonly [x: number, y: number, halfWidth: number, height: number, angle: number];

/** A cut crystal. */
export function shard(pen: Pen, [x, y, w, h, angle]: Sprout, colour: Hex, style: PartStyle = {}): void {
  const inside = () => {
    fill(pen, `M${-w} 0V${-h}H0L${-w * 0.3} ${-h * 0.62}L${-w * 0.2} 0Z`, lighten(colour, 0.55));
    fill(pen, `M${w} 0V${-h * 0.68}L${w * 0.35} ${-h * 0.6}L${w * 0.25} 0Z`, darken(colour, 0.3));
    fill(pen, `M0 ${-h}L${-w * 0.3} ${-h * 0.62}L${w * 0.35} ${-h * 0.6}Z`, lighten(colour, 0.3));
  };
  const outline = `M${-w * 0.7} 0L${-w} ${-h * 0.66}L0 ${-h}L${w} ${-h * 0.66}L${w * 0.7} 0Z`;
  place(pen, { x, y, angle }, () => part(pen, outline, colour, { ...style, depth: 0, inside }));
}

export function thorn(pen: Pen, [x, y, w, h, angle]: Sprout, colour: Hex, style: PartStyle = {}): void {
  const outline = `M${-w} 2Q${-w * 0.5} ${-h * 0.5} ${-w * 0.3} ${-h}Q${w * 0.8} ${-h * 0.5} ${w} 2Z`;
  place(pen, { x, y, angle }, () => part(pen, outline, colour, { depth: w * 0.6, ...style }));
}

export function leaf(pen: Pen, x: number, y: number, length: number, angle: number, colour: Hex): void {
  const over = () => line(pen, 'M0 -3V-21', darken(colour, 0.35), 1.4);
  place(pen, { x, y, angle, scale: length / 30 }, () =>
    part(pen, 'M0 0Q-15 -14 0 -30Q15 -14 0 0Z', colour, { weight: 0.8, over }),
  );
}

/** A four-pointed glint. */
export function sparkle(pen: Pen, x: number, y: number, radius: number, colour: Hex = '#ffe9a0'): void {
  glow(pen, x, y, radius * 1.4, colour, 0.22);
  line(pen, star(x, y, radius), darken(colour, 0.25), radius * 0.16, 0.7);
  fill(pen, star(x, y, radius), '#fff');
}

/** A small light with a hot core. */
export function ember(pen: Pen, x: number, y: number, radius: number, colour: Hex): void {
  glow(pen, x, y, radius * 3, colour, 0.4);
  fill(pen, ellipse(x, y, radius), colour);
  fill(pen, ellipse(x, y, radius * 0.5), lighten(colour, 0.8));
}

/** The white highlight on anything glossy. */
export function gloss(pen: Pen, x: number, y: number, length: number, angle = -0.7): void {
  fill(pen, ellipse(x, y, length, length * 0.45, angle), '#fff', 0.92);
}

/** Two stacked ovals, nudged away from the light. */
export function contactShadow(pen: Pen, radiusX: number, radiusY = radiusX * 0.3): void {
  fill(pen, ellipse(radiusX * 0.1, 0, radiusX, radiusY), '#10202c', 0.24);
  fill(pen, ellipse(radiusX * 0.03, 0, radiusX * 0.78, radiusY * 0.66), '#10202c', 0.22);
}
