import type { Area } from '../../geometry.ts';
import { area, band, blob, box, curve, oval, points } from '../shapes.ts';
import type { MapSpec } from '../spec.ts';

const pen = (width: number, height: number): Area => area(400 - width / 2, 440 - height, 400 + width / 2, 440);

const MUSTER = { facing: { x: 0, y: -1 }, front: 160, line: 210, forward: 250 };
const [MEADOW, OPENED] = [{ untilStage: 0 }, { fromStage: 1 }];
const [WEST_CUT, EAST_CUT] = [1, 2];

// biome-ignore format: one feature to a row
export const MILLBROOK: MapSpec = {
  id: 'millbrook',
  name: 'Millbrook Valley',
  blurb: 'A ford, a bridge and a cliff, far apart. Each wants a squad of its own.',
  biome: 0,
  director: { type: 'waves' },
  house: { x: 400, y: 400 },
  pedlar: { x: 84, y: 330 },
  pens: [pen(220, 110), pen(280, 122), pen(350, 134), pen(420, 146), pen(490, 158), pen(560, 170)],
  stages: [
    { bounds: area(0, 0, 800, 450), clearing: area(0, 70, 800, 450), ranch: area(15, 140, 785, 440), keepOff: 0, muster: MUSTER },
    { bounds: area(-270, -170, 860, 450), clearing: area(-245, -135, 835, 450), ranch: area(-235, -60, 810, 440), keepOff: 110, arenaTop: 0 },
    { bounds: area(-300, -170, 1100, 450), clearing: area(-300, -135, 1100, 450), ranch: area(-285, -90, 1085, 440), keepOff: 170, arenaTop: 0 },
  ],
  lanes: [
    { name: 'left', path: [...curve([-268, -150], [-266, -76], [-210, -58], [-190, -10], [-208, 62], [-204, 130], [-170, 200], [-150, 280], [-60, 290], [-20, 215], [62, 178], [112, 120], [128, 46], [160, 46], [170, 70]), ...points([205, 122], [262, 178], [325, 228], [400, 268], [400, 400])] },
    { name: 'middle', path: [...curve([-130, -150], [-110, -88], [-30, -78], [40, -116], [130, -120], [200, -88], [280, -102], [340, -122], [402, -112], [400, -60], [400, 20], [400, 70]), ...points([392, 122], [400, 178], [404, 228], [400, 268], [400, 400])] },
    { name: 'right', path: [...curve([800, -150], [830, -92], [930, -108], [1040, -84], [1078, 10], [1050, 120], [960, 190], [850, 196], [760, 150], [716, 70], [680, 30], [642, 44], [630, 70]), ...points([595, 122], [538, 178], [475, 228], [400, 268], [400, 400])] },
  ],
  mainLane: 1,
  // The forest falls back in the west first. Until it has in the east too, the lane there is too short to be seen coming.
  sides: [{ lanes: [0, 1], when: { fromStage: 1, untilStage: 1 } }],
  roads: [
    { path: curve([-178, 186], [-120, 206], [-70, 210], [-16, 214]), when: { fromStage: 1, any: WEST_CUT } },
    { path: curve([822, -100], [760, -62], [716, -16], [684, 40]), when: { fromStage: 2, any: EAST_CUT } },
  ],
  patches: [
    { terrain: 'knoll', shape: oval(110, 245, 45) },
    { terrain: 'knoll', shape: oval(690, 245, 45) },
    { terrain: 'trench', shape: box(140, 160, 660, 195) },
    { terrain: 'water', shape: band(27, curve([640, -260], [630, -140], [570, -66], [470, -36], [340, -36], [210, -22], [90, -50], [-30, -24], [-120, 26], [-205, 64], [-290, 76], [-460, 150])), when: { fromStage: 1 } },
    { terrain: 'water', shape: oval(4, 356, 72, 28), when: { fromStage: 1 } },
    { terrain: 'bridge', shape: band(22, points([400, -70], [400, -2])), when: { fromStage: 1 } },
    { terrain: 'ford', shape: band(28, points([-201, 26], [-206, 96])), when: { fromStage: 1 } },
    { terrain: 'cliff', shape: blob([770, 0], [812, -56], [930, -66], [1016, -44], [1034, 20], [1000, 100], [930, 140], [830, 132], [780, 80]), when: { fromStage: 1 } },
    { terrain: 'thicket', shape: oval(-270, 450, 130, 70), when: { fromStage: 2 } },
    { terrain: 'thicket', shape: oval(1100, 380, 80, 120), when: { fromStage: 2 } },
    { terrain: 'thicket', shape: oval(520, -150, 66, 44), when: { fromStage: 2 } },
  ],
  pads: points([20, 140], [20, 262], [-120, 132], [-256, 170], [330, 26], [478, 26], [850, 242], [742, 196], [1010, 224]),
  fixtures: [
    { kind: 'pond', x: 70, y: 92 },
    { kind: 'patch', x: 452, y: 124 },
    { kind: 'mill', x: 680, y: 104 },
    { kind: 'log', x: -135, y: 202, sets: WEST_CUT },
    { kind: 'boulder', x: 772, y: -72, sets: EAST_CUT },
    { kind: 'find', x: 250, y: 44 },
    { kind: 'find', x: 570, y: 10 },
    { kind: 'find', x: -40, y: 70 },
    { kind: 'find', x: 900, y: 290 },
    { kind: 'find', x: -200, y: 330 },
  ],
  plantings: [
    ['broadTree', -52, 232, 1, MEADOW], ['broadTree', 782, 138, 0.85, MEADOW], ['broadTree', 902, 268, 1.05, MEADOW], ['broadTree', 96, 560, 1],
    ['tallTree', 16, 136, 0.9, MEADOW], ['tallTree', 846, 222, 1, MEADOW], ['tallTree', -112, 318, 0.95, MEADOW], ['tallTree', 716, 548, 1],
    ['reeds', -66, 372, 1], ['reeds', 76, 372, 0.9], ['reeds', 42, 328, 0.8],
    ['reeds', 150, -4, 0.9, OPENED], ['reeds', 524, -4, 1, OPENED], ['reeds', 296, -62, 0.8, OPENED], ['reeds', -92, 50, 0.9, OPENED],
    ['tuft', 34, 206, 1], ['tuft', 104, 124, 0.9], ['tuft', 696, 128, 0.9], ['tuft', 772, 282, 1], ['tuft', 88, 424, 1.1],
    ['mill', 752, 392, 1], ['scarecrow', 822, 398, 1],
  ],
  decor: [
    { kind: 'glade', shape: blob([30, 60], [770, 60], [990, 215], [985, 480], [810, 745], [400, 735], [-10, 745], [-185, 480], [-190, 215]) },
    { kind: 'water', shape: oval(4, 356, 72, 28), when: MEADOW },
    { kind: 'water', shape: band(19, curve([-420, 640], [-200, 618], [-20, 622], [130, 648], [300, 636], [400, 642], [560, 626], [720, 650], [900, 628], [1220, 640])) },
    { kind: 'bridge', shape: band(21, points([400, 610], [400, 668])) },
    { kind: 'farm', shape: box(834, 366, 946, 420) },
    { kind: 'farm', shape: box(170, 504, 338, 574) },
    { kind: 'track', shape: band(8, curve([408, 500], [540, 476], [690, 478], [738, 418], [800, 400], [812, 346], [900, 336], [1010, 350])) },
    { kind: 'track', shape: band(11, curve([400, 444], [400, 470], [424, 540], [400, 600], [400, 670], [370, 740], [390, 830])) },
    ...[oval(72, 160, 44, 17), oval(730, 168, 46, 18), oval(296, 116, 30, 10), oval(506, 118, 31, 10), oval(-60, 282, 30, 11), oval(868, 292, 40, 15)].map((shape) => ({ kind: 'water' as const, shape, biome: 2, when: MEADOW })),
    ...[oval(738, 170, 36, 13), oval(872, 296, 34, 13)].map((shape) => ({ kind: 'lava' as const, shape, biome: 3, when: MEADOW })),
    { kind: 'water', shape: oval(570, 530, 60, 22), biome: 2 },
    { kind: 'lava', shape: oval(570, 530, 46, 17), biome: 3 },
  ],
};
