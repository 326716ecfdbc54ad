import { SIGNS } from '../../../../assets/cast/strains/signs.ts';
import {
  type Context,
  clipped,
  createPen,
  darken,
  fill,
  glow,
  type Hex,
  lighten,
  line,
  linear,
  type Pen,
  part,
  place,
  roundRect,
  sparkle,
  stamp,
  star,
  TURN,
} from '../../../../assets/kit/index.ts';
import { GILDED, GOLD } from '../../../../assets/kit/materials.ts';
import { hexOf } from '../../../../assets/kit/palette.ts';
import { breedName, moveOf } from '../../../content/breeds.ts';
import { ALLELES, RANKS_OF_STRAIN, rankOf, strainsOf } from '../../../content/genomes.ts';
import { COATS } from '../../../content/herd.ts';
import { JELLIES } from '../../../content/jelly.ts';
import { STRAINS } from '../../../content/strains.ts';
import { TRAIT_UNDONE_BY, TRAITS } from '../../../content/traits.ts';
import { game } from '../link.ts';
import { paintPortrait, type Sitter } from './portrait-painter.ts';

export interface CardSubject extends Pick<Sitter, 'looks' | 'hat'> {
  /** A stud's. */
  name?: string;
}

const [WIDTH, HEIGHT, MIDDLE] = [750, 1050, 375];
const PORTRAIT = { side: 580, left: 56, top: 164 };
const WINDOW = roundRect(44, 150, 662, 600, 26);
const INK = '#0f1a0f';
const SPARKLES = [
  [110, 215, 16],
  [640, 240, 22],
  [668, 470, 12],
  [86, 660, 13],
] as const;

function write({ ctx }: Pen, text: string, y: number, size: number, colour: Hex, widest = 640): void {
  ctx.font = `600 ${size}px Fredoka, sans-serif`;
  ctx.textAlign = 'center';
  ctx.fillStyle = colour;
  ctx.fillText(text, MIDDLE, y, widest);
}

function backdrop(pen: Pen, one: Hex, other: Hex): void {
  clipped(pen, WINDOW, () => {
    fill(pen, WINDOW, linear(pen, 0, 150, WIDTH, 750, darken(one, 0.3), darken(other, 0.45)));
    for (let ray = 0; ray < 14; ray++)
      place(pen, { x: MIDDLE, y: 500, angle: (ray * TURN) / 14 }, () => fill(pen, 'M0 0L-62 -560H62Z', '#fff', 0.1));
    glow(pen, MIDDLE, 490, 330, lighten(one, 0.6), 0.4);
    fill(pen, 'M0 650Q375 570 750 650V760H0Z', INK, 0.35);
    for (const [x, y, radius] of SPARKLES) sparkle(pen, x, y, radius);
  });
  line(pen, WINDOW, GOLD, 6);
}

export async function paintCard({ looks, hat, name }: CardSubject): Promise<OffscreenCanvas> {
  await document.fonts.load('600 1em Fredoka');
  const { genome, coat } = looks;
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const pen = createPen(canvas.getContext('2d') as Context, 1, 1, { outer: 3, inner: 3 });
  const [one, other] = genome.map((allele) => hexOf(JELLIES[ALLELES[allele].strain ?? 'plain'].body));
  const strains = strainsOf(genome);

  fill(pen, roundRect(0, 0, WIDTH, HEIGHT, 40), linear(pen, 0, 0, WIDTH, HEIGHT, one, other));
  fill(pen, roundRect(16, 16, WIDTH - 32, HEIGHT - 32, 28), linear(pen, 0, 0, 0, HEIGHT, '#244424', INK));
  backdrop(pen, one, other);
  pen.ctx.drawImage(paintPortrait({ looks, hat }, PORTRAIT.side), PORTRAIT.left, PORTRAIT.top);

  const breed = `${coat ? `${COATS[coat].name} ` : ''}${breedName(genome)}`;
  write(pen, name ?? breed, 112, 72, '#ffd93b', 470);
  for (const [at, allele] of genome.entries()) {
    const { strain } = ALLELES[allele];
    if (strain) stamp(pen, { size: 160, ink: pen.ink, draw: SIGNS[strain] }, { x: at ? WIDTH - 86 : 86, y: 86 });
  }
  for (const rank of strains.length > 0 ? RANKS_OF_STRAIN : [])
    part(pen, star(MIDDLE + (rank - 2) * 76, 750, 36, 5, 0.52), rank <= rankOf(genome) ? GOLD : '#2c402c', GILDED);

  const move = moveOf(genome, game.view.peek().rewards.prizes);
  const answers = strains.map((strain) => TRAITS[TRAIT_UNDONE_BY[strain]].name).join(' and ');
  const lines = move
    ? [move.name, move.blurb]
    : [
        strains.map((id) => STRAINS[id].name).join(' and '),
        strains.length === 1 ? STRAINS[strains[0]].blurb : 'A little of each.',
      ];
  if (strains.length > 0) {
    write(pen, name ? `${breed}: ${lines[0]}` : lines[0], 846, 44, '#f3f6ea');
    write(pen, lines[1], 892, 28, '#b9d4ae');
    write(pen, `Answers ${answers}`, 944, 30, '#ffd93b');
  } else write(pen, 'Plain, and proud of it', 880, 44, '#f3f6ea');
  write(pen, 'Slime Rancher Defense', 1008, 24, '#84a878');
  return canvas;
}
