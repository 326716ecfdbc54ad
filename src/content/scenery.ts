import { HOUSE, KNOLLS, LANES, NURSERY, NURSERY_PEN_LEVEL, PENS, type Point } from './field.ts';
import { BIOME_INDICES, type BiomeSubject, type FLIERS, type ScenerySprite } from './sprites/scenery.ts';

export interface Light extends Point {
  radius: number;
  colour: number;
}

/** Something that stands on the field and plays no part in the rules. */
export interface Prop extends Point {
  sprite: ScenerySprite;
  scaleX: number;
  scaleY: number;
  mirrored?: boolean;
  motion?: 'sway' | 'swayTree' | 'spinSlow' | 'pulse';
  /** Drawn this far above `y`, but sorted at `y`. */
  lift?: number;
  /** Placed on the field, not on the prop. */
  light?: Light;
}

export interface BiomeLife {
  /** Both are measured from `HOUSE`. */
  windows: readonly Light[];
  chimney?: Point;
  lantern: number;
  /** What crosses the sky. */
  flier: (typeof FLIERS)[number];
  /** One butterfly of each colour. */
  butterflies: readonly number[];
}

const lit = (colour: number, ...spots: [x: number, y: number, radius: number][]): Light[] =>
  spots.map(([x, y, radius]) => ({ x, y, radius, colour }));

// biome-ignore format: a table reads best one row to an entry
export const BIOME_LIFE: readonly BiomeLife[] = [
  { windows: lit(0xffc860, [-28, -8, 18], [28, -8, 18], [0, -40, 16]), chimney: { x: 10, y: -82 }, lantern: 0xffb040, flier: 'bird', butterflies: [0xffe070, 0xffa8d0, 0x9cdcff, 0xffffff] },
  { windows: lit(0xffb850, [-31, -8, 18], [31, -8, 18], [0, -33, 16]), chimney: { x: -11, y: -82 }, lantern: 0xffa038, flier: 'crow', butterflies: [0xff9040, 0xe080f0] },
  { windows: lit(0xffd070, [-40, -20, 15], [40, -20, 15], [0, -45, 17]), lantern: 0xb8ff70, flier: 'bat', butterflies: [0x80fff0, 0xc8a0ff, 0x80fff0] },
  { windows: lit(0x60d8ff, [-38, -18, 15], [38, -18, 15], [0, -2, 26], [0, -56, 20]), lantern: 0x70d8ff, flier: 'bat', butterflies: [] },
];

/** Clear of the fighting, with room for a butterfly to roam. */
export const BUTTERFLY_HAUNTS: readonly Point[] = [
  { x: 60, y: 318 },
  { x: 735, y: 175 },
  { x: -70, y: 250 },
  { x: 880, y: 340 },
];

export const POND = { x: 4, y: 356, radiusX: 76, radiusY: 30 };
export const MILL = { x: 752, y: 392, hubHeight: 58 };
/** The sizes at which the fence is drawn; each piece is stretched a little to fit the pen. */
export const FENCE = { runLength: 76, sideLength: 54, gateHalfWidth: 27, lanternHeight: 29 };

function prop(sprite: ScenerySprite, x: number, y: number, scale = 1, rest: Partial<Prop> = {}): Prop {
  return { sprite, x, y, scaleX: scale, scaleY: scale, ...rest };
}

const native = (subject: BiomeSubject, biome: number): ScenerySprite => `${subject}.${BIOME_INDICES[biome]}`;

export const houseSprite = (biome: number): ScenerySprite => native('house', biome);

const MOST_STRETCH = 1.2;

/** Cuts a length into the fewest equal pieces that look natural. */
function pieces(from: number, to: number, natural: number): { start: number; length: number }[] {
  const count = Math.ceil((to - from) / natural / MOST_STRETCH);
  const length = (to - from) / count;
  return Array.from({ length: count }, (_, index) => ({ start: from + index * length, length }));
}

export function fenceOf(biome: number, penLevel: number): Prop[] {
  const { left, top, right, bottom } = PENS[penLevel].area;
  const run = (from: number, to: number, y: number) =>
    pieces(from, to, FENCE.runLength).map(({ start, length }) =>
      prop(native('fenceRun', biome), start + length / 2, y, 1, { scaleX: length / FENCE.runLength }),
    );
  const side = (x: number) =>
    pieces(top, bottom - 1, FENCE.sideLength).map(({ start, length }) =>
      prop(native('fenceSide', biome), x, start + length, 1, { scaleY: length / FENCE.sideLength }),
    );
  const gate = [HOUSE.x - FENCE.gateHalfWidth, HOUSE.x + FENCE.gateHalfWidth];
  const posts = gate.map((x) => {
    const light = { x, y: top - FENCE.lanternHeight, radius: 18, colour: BIOME_LIFE[biome].lantern };
    return prop(native('gatePost', biome), x, top + 1, 1, { mirrored: x < HOUSE.x, light });
  });
  const runs = [...run(left, gate[0], top), ...run(gate[1], right, top), ...run(left, right, bottom)];
  return [...runs, ...side(left), ...side(right), ...posts];
}

function penFurniture(penLevel: number): Prop[] {
  const { left, top, right } = PENS[penLevel].area;
  const furniture = [prop('barrel', HOUSE.x + 64, HOUSE.y + 10), prop('hay', right - 20, top + 20, 0.9)];
  if (penLevel > 0) furniture.push(prop('hay', right - 38, top + 16, 0.8));
  if (penLevel >= NURSERY_PEN_LEVEL) furniture.push(prop('nursery', left + NURSERY.width / 2, top + 50));
  return furniture;
}

/** The Shadow Realm's tall tree is stone, and does not bend. */
const CRYSTAL_SPIRE: ScenerySprite = 'tallTree.3';

type Planting = readonly [subject: BiomeSubject, x: number, y: number, scale: number];

// biome-ignore format: a table reads best one kind to a row
const PLANTINGS: readonly Planting[] = [
  ['broadTree', -52, 232, 1], ['broadTree', 782, 138, 0.85], ['broadTree', 902, 268, 1.05], ['broadTree', 96, 560, 1],
  ['tallTree', 16, 136, 0.9], ['tallTree', 846, 222, 1], ['tallTree', -112, 318, 0.95], ['tallTree', 716, 548, 1],
  ['reeds', POND.x - 66, POND.y + 10, 1], ['reeds', POND.x + 68, POND.y + 12, 0.9], ['reeds', POND.x + 34, POND.y - 24, 0.8],
  ['tuft', 34, 206, 1], ['tuft', 104, 124, 0.9], ['tuft', 696, 128, 0.9], ['tuft', 772, 282, 1], ['tuft', 88, 424, 1.1],
];

/** Everything that stands still in one place, but for the house. */
export function sceneryOf(biome: number, penLevel: number): Prop[] {
  const plants = PLANTINGS.map(([subject, x, y, scale], index) => {
    const sprite = native(subject, biome);
    const sway = subject.endsWith('Tree') ? 'swayTree' : 'sway';
    const motion = sprite === CRYSTAL_SPIRE ? undefined : sway;
    return prop(sprite, x, y, scale, { motion, mirrored: subject === 'tuft' && index % 2 === 1 });
  });
  return [
    ...plants,
    ...KNOLLS.map(({ x, y }) => prop('pennant', x, y - 30, 1, { motion: 'sway' })),
    ...LANES.map(([mouth]) => prop('lurkingEyes', mouth.x, mouth.y - 14, 1, { motion: 'pulse' })),
    prop(native('mill', biome), MILL.x, MILL.y),
    prop(native('sails', biome), MILL.x, MILL.y + 0.5, 1, { motion: 'spinSlow', lift: MILL.hubHeight }),
    prop('scarecrow', 822, 398, 1, { motion: 'swayTree' }),
    ...penFurniture(penLevel),
    ...fenceOf(biome, penLevel),
  ];
}
