// What the Regent does to the ground. All are drawn in field units.

import { GLOOM, RIFT_RADIUS, SWELL } from '../../../src/content/sprites/regent.ts';
import {
  type Drawing,
  ellipse,
  ember,
  fill,
  glow,
  line,
  linear,
  type Pen,
  type Point,
  part,
  polygon,
  radial,
  roundRect,
  shard,
  TURN,
  tube,
} from '../../kit/index.ts';

const within = (across: number, up: number, down: number, draw: (pen: Pen) => void, density = 1): Drawing => ({
  size: 100,
  bounds: { left: -across, top: -up, right: across, bottom: down },
  density,
  draw,
});

/** White, and fading above and below, so that rows of them join into one sheet. */
const swell = within(SWELL.halfWidth + 2, SWELL.halfHeight + 2, SWELL.halfHeight + 2, (pen) => {
  const { halfWidth: x, halfHeight: y } = SWELL;
  fill(pen, `M${-x} ${-y}H${x}V${y}H${-x}Z`, linear(pen, 0, -y, 0, y, '#ffffff00', '#fff', '#ffffff00'));
});

const crest = within(24, 8, 8, (pen) => line(pen, 'M-20 2Q-13 2 -10 -3Q-6 3 0 2Q6 2 9 -3Q13 3 20 2', '#fff', 1.8));

const block = within(24, 44, 8, (pen) => {
  const ice = 'M-16 2L-18 -22L-8 -34L10 -32L18 -20L16 2L0 5Z';
  fill(pen, ice, '#a0e0ff', 0.55);
  fill(pen, 'M-18 -22L-8 -34L10 -32L-4 -24L-16 2Z', '#fff', 0.5);
  line(pen, ice, '#2c6cb0', 2);
  line(pen, ice, '#f0fcff', 0.9);
});

const drift = within(30, 40, 8, (pen) => {
  shard(pen, [-10, 1, 5, 18, -0.45], '#a8e0ff');
  shard(pen, [10, 1, 5, 21, 0.4], '#a8e0ff');
  shard(pen, [0, 2, 6, 31, -0.05], '#d0f4ff');
});

/** Night with one hole in it, to be stretched over the whole field. */
const gloom = within(GLOOM.reach + 2, GLOOM.reach + 2, GLOOM.reach + 2, (pen) => {
  const { reach, hole } = GLOOM;
  const night = pen.ctx.createRadialGradient(0, 0, hole * 0.85, 0, 0, hole * 1.2);
  night.addColorStop(0, '#06021400');
  night.addColorStop(1, '#060214');
  fill(pen, `M${-reach} ${-reach}H${reach}V${reach}H${-reach}Z`, night);
});

const lamp = within(44, 112, 8, (pen) => {
  tube(pen, 'M0 0V-62', '#5c4430', 4.5);
  part(pen, 'M-9 2L-5 -8H5L9 2Z', '#8c8490', { depth: 2 });
  part(pen, 'M-8 -62L-11 -82H11L8 -62Z', '#ffe080', {
    depth: 0,
    outline: '#43240f',
    paint: radial(pen, 0, -71, 14, '#fff', '#ffc040'),
  });
  part(pen, 'M-15 -81L0 -94L15 -81Z', '#b04830', { depth: 2 });
  part(pen, roundRect(-10, -63, 20, 4), '#b04830', { depth: 1 });
  glow(pen, 0, -72, 38, '#ffc050', 0.6);
});

const FORKS =
  'M-52 6L-36 -2L-24 5L-8 -4L6 3L22 -6L34 1L52 -5M-8 -4L-13 -14L-4 -22M6 3L13 13L5 21M34 1L41 11M-36 -2L-42 -11';

const crack = within(58, 28, 28, (pen) => {
  line(pen, FORKS, '#ff5018', 7, 0.3);
  line(pen, FORKS, '#200808', 4);
  line(pen, FORKS, '#ffa030', 1.5);
});

const rift = within(RIFT_RADIUS + 12, RIFT_RADIUS / 2 + 10, RIFT_RADIUS / 2 + 10, (pen) => {
  const rim = Array.from({ length: 18 }, (_, at): Point => {
    const reach = RIFT_RADIUS * (at % 2 ? 0.9 : 1.03) * pen.random.between(0.96, 1.04);
    return [Math.cos((at * TURN) / 18) * reach, (Math.sin((at * TURN) / 18) * reach) / 2];
  });
  part(pen, polygon(rim), '#5c3c34', {
    outline: '#1c0808',
    depth: 0,
    weight: 3,
    inside() {
      for (const [x, y] of rim) line(pen, `M${x} ${y}v16`, '#301818', 1.4);
      fill(pen, polygon(rim.map(([x, y]) => [x * 0.96, y + 15])), '#180608');
      fill(
        pen,
        ellipse(0, 26, RIFT_RADIUS * 0.72, 21),
        radial(pen, 0, 26, RIFT_RADIUS * 0.72, '#ffd048', '#f05014', '#50100c'),
      );
      for (const x of [-30, -6, 24]) ember(pen, x, 4 + x / 6, 1.4, '#ff9030');
    },
  });
});

export const REGENT_GROUND_DRAWINGS: Record<string, Drawing> = {
  swell,
  'oozeRegent.crest': crest,
  'regentFrost.block': block,
  'regentFrost.drift': drift,
  'regentDark.gloom': gloom,
  'regentDark.lamp': lamp,
  'regentRuin.crack': crack,
  'regentRuin.rift': rift,
};
