import { BANNER_COLOURS } from '../../../src/content/sprites/valley.ts';
import {
  clipped,
  type Drawing,
  darken,
  ellipse,
  fill,
  INK,
  lighten,
  line,
  type Path,
  type Pen,
  part,
  place,
  star,
  tube,
} from '../../kit/index.ts';
import { GILDED, GOLD } from '../../kit/materials.ts';
import { hexOf } from '../../kit/palette.ts';

/** By squad: the sign on its pole, and the cut of its hem from right to left. */
const CUTS: readonly { sign: Path; hem: Path }[] = [
  { sign: star(0, 1, 19, 5, 0.5), hem: 'V70L0 54L-25 70' },
  { sign: 'M0 16C-30 -4 -13 -24 0 -8C13 -24 30 -4 0 16Z', hem: 'V54L0 74L-25 54' },
  { sign: ellipse(0, 0, 15), hem: 'V68L12.5 58L0 72L-12.5 58L-25 68' },
  { sign: 'M0 -18L15 0L0 18L-15 0Z', hem: 'V50C25 78 -25 78 -25 50' },
  { sign: 'M-7 -3A9.5 9.5 0 1 1 7 -3A9.5 9.5 0 1 1 0 11A9.5 9.5 0 1 1 -7 -3Z', hem: 'V70H9V58H-9V70H-25' },
];

/** The middle of the cloth is left plain. */
function cloth(pen: Pen, squad: number): void {
  const colour = hexOf(BANNER_COLOURS[squad]);
  const outline = `M-25 0H25${CUTS[squad].hem}Z`;
  part(pen, outline, colour, {
    depth: 4,
    inside() {
      line(pen, outline, lighten(colour, 0.8), 9);
      line(pen, outline, colour, 4.5);
      fill(pen, 'M-25 0H25V8H-25Z', darken(colour, 0.3));
    },
  });
  tube(pen, 'M-30 0H30', GOLD, 5, GILDED.outline);
  part(pen, ellipse(0, 0, 5), GOLD, { ...GILDED, depth: 2 });
  place(pen, { y: -21 }, () =>
    part(pen, CUTS[squad].sign, lighten(colour, 0.35), { outline: darken(colour, 0.7), depth: 3.5 }),
  );
}

/** Tall enough to be seen, and taken hold of, over its squad's heads, and rimmed to stand out from them. */
export const standard = (squad: number): Drawing => ({
  size: 42,
  ink: { ...INK.unit, rim: { colour: '#fffbe0', width: 1.3, alpha: 1 } },
  bounds: { left: -50, top: -200, right: 50, bottom: 20 },
  draw(pen) {
    tube(pen, 'M0 0V-150', '#f4e0b8', 5, '#43240f');
    place(pen, { y: -136 }, () => cloth(pen, squad));
  },
});

export const standardIcon = (squad: number): Drawing => ({
  size: 100,
  draw: (pen) => place(pen, { y: -72 }, () => cloth(pen, squad)),
});

/** White, to be laid over a standard's cloth in its breed's colour. A hybrid's second colour takes the fly. */
export const bredCloth = (squad: number, fly: boolean): Drawing => ({
  ...standard(squad),
  ink: { outer: 0, inner: 0 },
  draw(pen) {
    const outline = `M-25 0H25${CUTS[squad].hem}Z`;
    const over = () => line(pen, outline, '#a0a0a0', 4);
    place(pen, { y: -136 }, () =>
      clipped(pen, fly ? 'M30 6H18C-6 24 14 44 -22 62V80H30Z' : 'M-30 6H30V80H-30Z', () =>
        part(pen, outline, '#fff', { depth: 4, over }),
      ),
    );
  },
});
