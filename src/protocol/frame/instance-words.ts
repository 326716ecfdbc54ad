import { INSTANCE, INSTANCE_WORDS } from './layout.ts';
import { pack } from './pen.ts';

const BLANK = new Int32Array(INSTANCE_WORDS);
pack.sizeX(BLANK, 0, 1);
pack.sizeY(BLANK, 0, 1);
pack.actTicks(BLANK, 0, 1);
pack.hitAgeTicks(BLANK, 0, Infinity);
pack.stroke(BLANK, 0, 1.5);
BLANK[INSTANCE.alpha.word] = -1;

/** The words of an instance that are not zero until something is said of it. */
const [, , , , , BLANK_SIZE, , , BLANK_COLOUR, BLANK_TIMES, , BLANK_STROKE] = BLANK;

/** Spelt out, as this is the hottest code in building a frame. */
export function copyInstance(from: Int32Array, source: number, to: Int32Array, target: number): void {
  INSTANCE_WORDS satisfies 12;
  to[target] = from[source];
  to[target + 1] = from[source + 1];
  to[target + 2] = from[source + 2];
  to[target + 3] = from[source + 3];
  to[target + 4] = from[source + 4];
  to[target + 5] = from[source + 5];
  to[target + 6] = from[source + 6];
  to[target + 7] = from[source + 7];
  to[target + 8] = from[source + 8];
  to[target + 9] = from[source + 9];
  to[target + 10] = from[source + 10];
  to[target + 11] = from[source + 11];
}

/** Spelt out too. The caller writes the place, which is the first four words. */
export function blankInstance(words: Int32Array, at: number, picture: number): void {
  words[at + 4] = words[at + 6] = words[at + 10] = 0;
  words[at + 5] = BLANK_SIZE;
  words[at + 7] = picture;
  words[at + 8] = BLANK_COLOUR;
  words[at + 9] = BLANK_TIMES;
  words[at + 11] = BLANK_STROKE;
}
