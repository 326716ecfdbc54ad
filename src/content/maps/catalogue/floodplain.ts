import type { Point } from '../../geometry.ts';
import { area, band, curve, points } from '../shapes.ts';
import type { Fixture, MapSpec, Patch } from '../spec.ts';
import { openedStages, pensBetween } from './layout.ts';

/** A ford has no switch: with every crossing down there would be no way to the house. */
export const CROSSINGS = [
  { name: 'north bridge', y: 150, sets: 1 },
  { name: 'ford', y: 327, sets: 0 },
  { name: 'south bridge', y: 504, sets: 2 },
];
export const LANES_A_CROSSING = 5;
/** Where the lanes have closed ranks for the crossing, and where it begins and ends. */
export const BANKS = { narrows: 680, far: 735, home: 865 };
/** Between one lane and the next: in the open, and on a crossing. */
export const LANE_GAP = { open: 35, crossing: 17 };

const HOUSE = { x: 1270, y: 327 };
const [, WHOLE] = openedStages(0, 1400);
const STAGE = { ...WHOLE, ranch: { ...WHOLE.ranch, left: 560 } };

function laneOver(y: number, file: number): Point[] {
  const aside = file - (LANES_A_CROSSING - 1) / 2;
  const [open, closed] = [y + aside * LANE_GAP.open, y + aside * LANE_GAP.crossing];
  return points([-10, open], [520, open], [BANKS.narrows, closed], [960, closed], [HOUSE.x, HOUSE.y]);
}

const spanAt = (y: number) => points([BANKS.far, y], [BANKS.home, y]);

// biome-ignore format: one feature to a row
export const FLOODPLAIN: MapSpec = {
  id: 'horde',
  name: 'The Floodplain',
  blurb: 'One river, its bridges and a ford, and all the forest on the far side.',
  biome: 0,
  director: { type: 'horde' },
  scale: 2,
  house: HOUSE,
  pedlar: { x: 1300, y: 480 },
  pens: pensBetween(area(1200, 255, 1350, 400), area(1200, 255, 1350, 400)),
  stages: [STAGE, STAGE, STAGE],
  lanes: CROSSINGS.flatMap(({ name, y }) => Array.from({ length: LANES_A_CROSSING }, (_, file) => ({ name, path: laneOver(y, file) }))),
  trackless: true,
  mainLane: 7,
  roads: [],
  patches: [
    { terrain: 'water', shape: band(52, curve([790, -60], [802, 150], [797, 327], [802, 504], [792, 700])) },
    ...CROSSINGS.map(({ y, sets }): Patch => ({ terrain: sets ? 'bridge' : 'ford', shape: band(sets ? 44 : 60, spanAt(y)), when: { none: sets } })),
  ],
  pads: [],
  fixtures: CROSSINGS.filter(({ sets }) => sets).map(({ y, sets }): Fixture => ({ kind: 'winch', x: 875, y: y + (y < HOUSE.y ? -62 : 62), sets, when: { none: sets } })),
  plantings: [['tuft', 1100, 110, 1], ['tuft', 1150, 540, 1], ['scarecrow', 1290, 190, 1]],
  // The ground is twice as wide as a valley's, and a crowd this thick would swallow an ordinary blast or bolt.
  modifiers: [
    { stat: 'range', percent: 60 },
    { stat: 'moveSpeed', percent: 100 },
    { stat: 'enemySpeed', percent: -15 },
    { stat: 'leaps', percent: 400 },
    { stat: 'shortestLeap', add: 30 },
    { stat: 'abilitySeconds', percent: -40 },
    { stat: 'slamRadius', percent: 50 },
    { stat: 'frostRadius', percent: 50 },
    { stat: 'vortexRadius', percent: 50 },
  ],
};
