import type { Walls } from '../../../../../assets/cast/cellar/walls.ts';
import type { PlaceId } from '../place.ts';
import type { PokeId } from './pokes.ts';

export type SpotId = PlaceId | PokeId | 'stairs';

/** Where each thing stands or hangs, and its scale. The later in this order are in front, and later for the keyboard. */
export interface Layout extends Walls {
  height: number;
  spots: readonly (readonly [id: SpotId, x: number, y: number, scale?: number])[];
}

/** One long room. */
export const WIDE: Layout = {
  width: 1200,
  height: 620,
  storeys: [[0, 385, 620]],
  posts: [204, 790],
  rug: [560, 575],
  // biome-ignore format: the wall from left to right, then the floor
  spots: [
    ['stairs', 98, 388], ['lantern', 290, 24], ['jar', 430, 150], ['vault', 428, 390], ['trial', 655, 390],
    ['lantern', 880, 24], ['brick', 1010, 132], ['cellarSpider', 1140, 24], ['arcade', 1035, 405],
    ['market', 246, 598, 0.98], ['terminal', 560, 590], ['witch', 832, 596], ['barrel', 1090, 596],
  ],
};

/** For a phone held upright: three vaults, one under another. */
export const TALL: Layout = {
  width: 600,
  height: 1080,
  storeys: [
    [0, 300, 350],
    [350, 640, 740],
    [740, 990, 1080],
  ],
  posts: [],
  rug: [300, 700],
  // biome-ignore format: one line to a storey
  spots: [
    ['stairs', 80, 304, 0.88], ['jar', 268, 112, 0.9], ['vault', 268, 306, 0.88], ['trial', 476, 306, 0.94],
    ['market', 146, 708], ['witch', 456, 708], ['lantern', 302, 376, 0.9],
    ['brick', 96, 838], ['lantern', 208, 766, 0.8], ['cellarSpider', 540, 766, 0.6], ['arcade', 446, 1040, 0.95], ['terminal', 96, 1044], ['barrel', 240, 1056, 0.85],
  ],
};
