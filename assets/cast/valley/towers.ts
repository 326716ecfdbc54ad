import { TOWER_DECK } from '../../../src/content/sprites/valley.ts';
import {
  darken,
  ellipse,
  fill,
  gloss,
  type Hex,
  lighten,
  line,
  mirrored,
  type Pen,
  part,
  place,
  roundRect,
  shard,
  sparkle,
  tube,
} from '../../kit/index.ts';
import {
  BLADE,
  FORGED,
  GILDED,
  GOLD,
  HANDLE,
  jewel,
  MASONRY,
  STEEL,
  STONE,
  TIMBER,
  WOOD,
} from '../../kit/materials.ts';
import type { Level, Structure } from '../things/structure.ts';

export const SIZE = 40;
export const DECK = (-TOWER_DECK * 100) / SIZE;
const ICE = '#9ce4ff';
const ICY = { outline: '#1c4c8c' };

/** A round wall of curved courses, which widens to its foot. */
export function drum(pen: Pen, top: number, half: number, foot: number, colour: Hex, outline = MASONRY.outline): void {
  part(pen, `M${-foot} -4L${-half} ${top}H${half}L${foot} -4C${foot * 0.7} 12 ${-foot * 0.7} 12 ${-foot} -4Z`, colour, {
    outline,
    depth: 9,
    inside() {
      for (let row = 0, y = -12; y > top - 10; row++, y -= 15) {
        line(pen, `M-50 ${y - 6}Q0 ${y + 14} 50 ${y - 6}`, darken(colour, 0.35), 1.6);
        for (const x of row % 2 ? [-24, 0, 24] : [-12, 13]) line(pen, `M${x} ${y + 3}v14`, darken(colour, 0.35), 1.6);
        fill(pen, roundRect(row % 2 ? -22 : -10, y + 6, 20, 10, 3), lighten(colour, 0.3), 0.6);
      }
    },
  });
}

/** What the crew stands on. */
export function deck(pen: Pen, floor: Hex, edge: Hex, outline: string | undefined): void {
  part(pen, `M-46 ${DECK}v9c6 19 86 19 92 0v-9Z`, edge, { outline, depth: 3 });
  part(pen, ellipse(0, DECK, 46, 15), floor, {
    outline,
    depth: 2,
    inside: () => fill(pen, ellipse(0, DECK, 36, 10), darken(edge, 0.1), 0.3),
  });
}

/** One for each level, so that it can be read without a label. */
export function pips(pen: Pen, level: Level, colour: Hex): void {
  for (let pip = 0; pip < level; pip++) jewel(pen, (pip - (level - 1) / 2) * 17, DECK + 20, 8, colour);
}

export function pennons(pen: Pen, level: Level, colour: Hex): void {
  const pennon = () => {
    tube(pen, `M40 ${DECK}V${DECK - 72}`, level === 3 ? GOLD : HANDLE, 4);
    part(pen, `M42 ${DECK - 72}q14 0 28 11q-14 9 -28 11Z`, colour, { depth: 3 });
  };
  if (level === 2) place(pen, { scaleX: -1 }, pennon);
  if (level === 3) mirrored(pen, pennon);
}

function crossbow(pen: Pen, level: Level): void {
  place(pen, { x: 34, y: DECK + 20, angle: -0.4, scale: 0.85 + level * 0.1 }, () => {
    tube(pen, 'M4 -28L-12 0L4 28', '#fff6e4', 1.6, '#43240f');
    tube(pen, 'M4 -28Q34 0 4 28', [HANDLE, STEEL, GOLD][level - 1], 6.5);
    tube(pen, 'M-16 0H26', '#f4d8a0', 4.5, '#43240f');
    part(pen, 'M24 -8L42 0L24 8Z', BLADE, { ...FORGED, depth: 2 });
  });
}

function target(pen: Pen, y: number): void {
  part(pen, ellipse(0, y, 16), '#fff4dc', {
    ...TIMBER,
    depth: 2.5,
    inside: () => line(pen, ellipse(0, y, 11) + ellipse(0, y, 2), '#e04838', 4.5),
  });
}

export const arrowTower: Structure = {
  size: SIZE,
  draw(pen, level) {
    pennons(pen, level, '#48b84c');
    mirrored(pen, () => tube(pen, `M20 -12L17 ${DECK}`, darken(WOOD, 0.35), 8));
    mirrored(pen, () => tube(pen, `M-33 -8L28 ${DECK + 16}`, '#96602f', 6.5));
    mirrored(pen, () => tube(pen, `M37 0L29 ${DECK}`, WOOD, 11, TIMBER.outline));
    if (level > 1) drum(pen, level === 2 ? -24 : DECK, level === 2 ? 40 : 33, 43, level === 2 ? STONE : '#e4d0a8');
    for (const x of [-40, 40, -27, 27, -14, 14, 0])
      part(pen, `M${x - 6.5} ${DECK}v${Math.abs(x) / 3 - 32}l6.5 -11l6.5 11V${DECK}Z`, WOOD, { ...TIMBER, depth: 3 });
    deck(pen, '#e0b070', level === 3 ? GOLD : '#96602f', TIMBER.outline);
    target(pen, -22);
    crossbow(pen, level);
    place(pen, { x: -6 }, () => pips(pen, level, '#6ce05c'));
  },
};

function cannon(pen: Pen, level: Level): void {
  part(pen, ellipse(8, -25, 20, 19), '#2c2438', { ...MASONRY, depth: 0 });
  place(pen, { x: 10, y: -25, angle: -0.3, scale: 0.8 + level * 0.1 }, () => {
    part(pen, 'M-4 -16L42 -13V13L-4 16C-22 14 -22 -14 -4 -16Z', level === 3 ? '#d8903c' : '#4c5478', {
      ...FORGED,
      depth: 6,
      over: () => line(pen, 'M-6 -9L32 -7', '#e4f0ff', 3.4, 0.75),
    });
    part(pen, roundRect(35, -17, 13, 34, 6), level === 1 ? '#7486b4' : GOLD, { ...FORGED, depth: 3 });
    part(pen, ellipse(47, 0, 5, 12), '#1c1428', { depth: 0, weight: 0.5 });
  });
}

export const cannonTower: Structure = {
  size: SIZE,
  draw(pen, level) {
    const wall = ['#a8a0a8', '#9094b0', '#686c94'][level - 1];
    pennons(pen, level, '#f06030');
    drum(pen, DECK, 38, 46, wall);
    for (const [x, rise] of [
      [-38, 0],
      [38, 0],
      [-15, 8],
      [15, 8],
    ])
      part(pen, roundRect(x - 8, DECK - 20 - rise, 16, 24, 3), lighten(wall, 0.15), { ...MASONRY, depth: 3 });
    deck(pen, lighten(wall, 0.4), level === 3 ? GOLD : darken(wall, 0.15), MASONRY.outline);
    for (const [x, y] of [
      [-44, 0],
      [-28, 4],
      [-37, -11],
    ])
      part(pen, ellipse(x, y, 9), '#44486c', { ...FORGED, depth: 3, over: () => gloss(pen, x - 3, y - 4, 3) });
    cannon(pen, level);
    place(pen, { x: -10 }, () => pips(pen, level, '#ff8038'));
  },
};

function snowflake(pen: Pen, y: number): void {
  part(pen, ellipse(0, y, 17), '#2c78d8', { ...ICY, depth: 3 });
  for (let arm = 0; arm < 6; arm++)
    place(pen, { y, angle: (arm * Math.PI) / 3 }, () => line(pen, 'M0 0V-13M-4 -11L0 -7L4 -11', '#fff', 2.2));
}

export const frostTower: Structure = {
  size: SIZE,
  draw(pen, level) {
    mirrored(pen, () => {
      shard(pen, [33, DECK + 2, 10, 22 + level * 17, 0.22], ICE, ICY);
      if (level > 1) shard(pen, [40, DECK + 6, 7, 14 + level * 9, 0.75], '#6cc0f8', ICY);
    });
    drum(pen, DECK, 30, 38, ['#c4dcf0', '#a4d4f8', '#84bcf8'][level - 1], ICY.outline);
    mirrored(pen, () => shard(pen, [34, 5, 9, 20 + level * 6, 0.45], ICE, ICY));
    snowflake(pen, -18);
    for (const x of [-38, -26, 27, 38])
      part(pen, `M${x - 5} ${DECK + 12}l5 ${44 - Math.abs(x) / 2}l5 ${Math.abs(x) / 2 - 44}Z`, '#e8faff', {
        ...ICY,
        depth: 2,
      });
    deck(pen, '#f4fcff', level === 3 ? GOLD : '#7cc4f4', level === 3 ? GILDED.outline : ICY.outline);
    pips(pen, level, '#3c90f0');
    if (level === 3) sparkle(pen, -46, DECK - 62, 11, ICE);
  },
};
