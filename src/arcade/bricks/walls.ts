import type { EnemyKind } from '../../content/enemies.ts';
import { below, chance, ofStage, type Stream } from '../game.ts';

export const COURT = { width: 360, height: 460 };
const BRICK = { width: 40, height: 20, top: 44 };
const KING = { side: 76, top: 26, hits: 12 };
const KINGS: EnemyKind[] = ['slimeKing', 'broodMother', 'frostKing', 'shadowKing', 'oozeRegent'];

export interface Brick {
  kind: 'jelly' | 'stone' | 'keg' | 'king';
  x: number;
  y: number;
  width: number;
  height: number;
  hits: number;
  fullHits: number;
  /** Which of the six jellies. */
  colour: number;
}

// A digit is a jelly of that colour, # a stone and * a keg. A King paces above a wall that starts with a K.
// biome-ignore format: pictures
const WALLS = [
  ['', ' 0000000 ', ' 111*111 ', ' 2222222 ', ' 3333333 '],
  ['  00 00  ', ' 0110110 ', ' 01*1*10 ', '  01110  ', '   010   ', '    0    '],
  ['   333   ', '  34443  ', ' 3#444#3 ', ' 344*443 ', '334444433', '#3#3#3#3#'],
  ['K', '', '', '', '2   2   2', '22 222 22', '1*11111*1', '## ### ##'],
  ['5 4 3 4 5', '5 4 3 4 5', '5*4 3 4*5', '5 4 * 4 5', '5 4 3 4 5', '5 4 3 4 5', '# # # # #'],
  ['    #    ', '   #1#   ', '  #121#  ', ' #12*21# ', '#12*0*21#', ' #12*21# ', '  #121#  ', '   # #   '],
  ['000000000', '#######  ', '11*111*11', '  #######', '444444444', '#*#####  ', '333333333'],
  ['K', '', '', '', '#5#5#5#5#', '5*55555*5', '4444*4444', '### # ###'],
];
const LETTERS: Record<string, Brick['kind']> = { '#': 'stone', '*': 'keg' };

export const kingOf = (stage: number): EnemyKind => ofStage(KINGS, Math.ceil(stage / 4));

/** Each time round the walls, more of the jelly has set to stone. */
export function buildWall(stream: Stream, stage: number): Brick[] {
  const lap = Math.floor((stage - 1) / WALLS.length);
  const shift = stage > 3 ? below(stream, 6) : 0;
  return ofStage(WALLS, stage).flatMap((line, row) =>
    [...line].flatMap((letter, column): Brick[] => {
      if (letter === ' ') return [];
      if (letter === 'K') {
        const { side, top } = KING;
        const hits = KING.hits + stage;
        return [{ kind: 'king', x: 0, y: top, width: side, height: side, hits, fullHits: hits, colour: 0 }];
      }
      const kind = LETTERS[letter] ?? (chance(stream, lap * 0.2) ? 'stone' : 'jelly');
      const hits = kind === 'stone' ? 2 + Math.min(lap, 1) : 1;
      const { width, height, top } = BRICK;
      const colour = ((Number(letter) || 0) + shift) % 6;
      return [{ kind, x: column * width, y: top + row * height, width, height, hits, fullHits: hits, colour }];
    }),
  );
}
