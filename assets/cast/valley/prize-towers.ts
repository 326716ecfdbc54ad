import { darken, ellipse, line, mirrored, type Pen, part, place, roundRect, TURN, tube } from '../../kit/index.ts';
import { BLADE, FORGED, GILDED, GOLD, HANDLE, MASONRY, STEEL, TIMBER, WOOD } from '../../kit/materials.ts';
import type { Level, Structure } from '../things/structure.ts';
import { DECK, deck, drum, pennons, pips, SIZE } from './towers.ts';

const MINT = '#58d8b0';

/** Four, then five, then six, on a hub to one side so that the crew still shows. */
function sails(pen: Pen, level: Level): void {
  const count = 3 + level;
  place(pen, { x: 27, y: DECK + 14, scale: 0.92 + level * 0.04 }, () => {
    for (let sail = 0; sail < count; sail++) {
      place(pen, { angle: 0.55 + (sail * TURN) / count }, () => {
        part(pen, 'M0 -11L0 -46L19 -44Q19 -24 10 -11Z', sail % 2 ? MINT : '#fff8e4', {
          ...TIMBER,
          depth: 2.5,
          inside: () => line(pen, 'M0 -23H20M0 -34H20', '#8c6c48', 1.4, 0.7),
        });
        tube(pen, 'M0 0V-48', WOOD, 3.6, TIMBER.outline);
      });
    }
    part(pen, ellipse(0, 0, 7.5), level === 3 ? GOLD : '#c8503c', { ...TIMBER, depth: 2.5 });
  });
}

export const galeTower: Structure = {
  size: SIZE,
  draw(pen, level) {
    if (level > 1) pennons(pen, 2, MINT);
    drum(pen, DECK, 28, 42, ['#f0e4cc', '#f8f0e0', '#e0f8ec'][level - 1]);
    part(pen, 'M-23 4V-14C-23 -29 -1 -29 -1 -14V6Z', '#2c9078', {
      ...TIMBER,
      depth: 3,
      inside: () => line(pen, 'M-12 -26V6', '#185848', 1.6),
    });
    deck(pen, '#e0b070', level === 3 ? GOLD : '#2c9078', level === 3 ? GILDED.outline : TIMBER.outline);
    sails(pen, level);
    place(pen, { x: -17 }, () => pips(pen, level, MINT));
  },
};

function greatBow(pen: Pen, level: Level): void {
  place(pen, { x: 8, y: -27, angle: -0.22, scale: 0.9 + level * 0.07 }, () => {
    part(pen, roundRect(-46, -7, 78, 14, 5), WOOD, { ...TIMBER, depth: 4 });
    tube(pen, 'M6 -36L-32 0L6 36', '#fff6e4', 2, '#43240f');
    tube(pen, 'M6 -36Q40 -26 27 0Q40 26 6 36', [HANDLE, STEEL, GOLD][level - 1], 8);
    tube(pen, 'M-34 0H42', '#f4d8a0', 5.5, '#43240f');
    part(pen, 'M34 -12L62 0L34 12L41 0Z', BLADE, { ...FORGED, depth: 2 });
    part(pen, 'M-42 -9L-26 0L-42 9L-37 0Z', '#c060e8', { depth: 1.5 });
  });
}

export const ballistaTower: Structure = {
  size: SIZE,
  draw(pen, level) {
    const wall = ['#8c7c94', '#7c6c98', '#64548c'][level - 1];
    pennons(pen, level, '#c060e8');
    drum(pen, DECK, 34, 44, wall);
    for (const x of [-36, 36, -13, 13]) {
      const top = DECK - 14 - (36 - Math.abs(x)) / 3;
      part(pen, `M${x - 9} ${DECK + 2}V${top}l9 -12l9 12V${DECK + 2}Z`, STEEL, { ...FORGED, depth: 3 });
    }
    mirrored(pen, () => tube(pen, 'M44 2L30 -34', darken(WOOD, 0.2), 8, TIMBER.outline));
    deck(pen, '#d8b080', level === 3 ? GOLD : darken(wall, 0.2), MASONRY.outline);
    greatBow(pen, level);
    place(pen, { x: -17 }, () => pips(pen, level, '#d080f8'));
  },
};
