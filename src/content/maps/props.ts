import type { Area, Point } from '../geometry.ts';
import { alongPath, apart, distanceToPath, grown, lengthOfPath, middleOf, within } from '../geometry.ts';
import { NURSERY, NURSERY_PEN_LEVEL } from '../ranch.ts';
import type { Light, Prop } from '../sprites/biome-life.ts';
import { BIOME_LIFE, FENCE, LAMP_POST, MILL_HUB_HEIGHT } from '../sprites/biome-life.ts';
import type { BiomeSubject, ScenerySprite } from '../sprites/scenery.ts';
import { BIOME_INDICES } from '../sprites/scenery.ts';
import type { Field } from './field.ts';
import { fieldOf } from './field.ts';
import { gatesOf, isLevel, lengthOfSide, SIDES, type Side } from './gates.ts';
import { boundsOf, covers } from './shapes.ts';
import type { Planting } from './spec.ts';
import { LANE_HALF_WIDTH } from './terrain.ts';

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

const lanternLight = (biome: number, x: number, y: number): Light => ({
  x,
  y,
  radius: 18,
  colour: BIOME_LIFE[biome].lantern,
});

function fenceAlong(field: Field, biome: number, pen: Area, side: Side): Prop[] {
  const [level, edge] = [isLevel(side), pen[side]];
  const [start, end] = lengthOfSide(pen, side);
  const gateEnds = gatesOf(field, pen, side).flat();
  const stops = [start, ...gateEnds, level ? end : end - 1];
  const rails = stops
    .flatMap((from, at) => (at % 2 ? [] : pieces(from, stops[at + 1], level ? FENCE.runLength : FENCE.sideLength)))
    .map(({ start: from, length }) =>
      level
        ? prop(native('fenceRun', biome), from + length / 2, edge, 1, { scaleX: length / FENCE.runLength })
        : prop(native('fenceSide', biome), edge, from + length, 1, { scaleY: length / FENCE.sideLength }),
    );
  const posts = gateEnds.map((along, at) => {
    const [x, y] = level ? [along, edge] : [edge, along];
    const light = lanternLight(biome, x, y - FENCE.lanternHeight);
    return prop(native('gatePost', biome), x, y + 1, 1, { mirrored: level ? at % 2 === 0 : side === 'left', light });
  });
  return [...rails, ...posts];
}

export const fenceOf = (field: Field, biome: number, penLevel: number): Prop[] =>
  SIDES.flatMap((side) => fenceAlong(field, biome, field.pens[penLevel], side));

/** The room round a pad or a fixture. */
const ELBOW_ROOM = 34;

/** Whether something may stand here: off every path, on plain ground, and clear of all that the rules put on the field. */
function isFree(field: Field, { x, y }: Point): boolean {
  const { map, lanes, roads, patches, pads, fixtures, portals } = field;
  const paths = [...(map.trackless ? [] : lanes), ...roads];
  const taken = [...pads, ...fixtures, ...portals.flatMap(({ from, to }) => [from, to])];
  const terrain = patches.findLast(({ shape }) => covers(shape, x, y))?.terrain ?? 'open';
  return (
    ['open', 'knoll', 'bog', 'thicket'].includes(terrain) &&
    paths.every(({ path }) => distanceToPath(path, x, y) > LANE_HALF_WIDTH + 3) &&
    taken.every((spot) => apart(spot, { x, y }) > ELBOW_ROOM)
  );
}

export function penFurniture(field: Field, penLevel: number): Prop[] {
  const { pens, house } = field;
  const { left, top, right, bottom } = pens[penLevel];
  const furniture = [prop('barrel', house.x + 64, house.y + 10), prop('hay', right - 20, top + 20, 0.9)];
  if (penLevel > 0) furniture.push(prop('hay', right - 38, top + 16, 0.8));
  const tentX = left + NURSERY.width / 2;
  // Where the house would hide it, it stands at the near end of its strip.
  const tentY = Math.abs(tentX - house.x) < 80 && bottom - house.y > 70 ? bottom - 12 : top + 50;
  const nursery = penLevel >= NURSERY_PEN_LEVEL ? [prop('nursery', tentX, tentY)] : [];
  return [...furniture.filter((one) => isFree(field, one)), ...nursery];
}

const LAMPS = { spacing: 170, offset: 29, most: 12 };

/** Beside the lanes, wherever the forest has given them up. */
function lampPosts(field: Field, biome: number): Prop[] {
  const first = grown(fieldOf(field.map, { ...field.site, stage: 0 }).clearing, -60);
  const open = grown(field.clearing, -35);
  const lamps: Prop[] = [];
  const lanes = field.map.trackless || field.site.stage === 0 ? [] : field.lanes;
  const ways = lanes.map(({ path }) => path.toReversed());
  // Outwards from the house along all the lanes at once, so that the most goes to no single one.
  for (let along = 0; ways.some((way) => along < lengthOfPath(way)); along += 20) {
    for (const way of ways.filter((one) => along < lengthOfPath(one) - 80)) {
      const [at, ahead] = [alongPath(way, along), alongPath(way, along + 1)];
      const spot = [LAMPS.offset, -LAMPS.offset]
        .map((side) => ({ x: at.x + (ahead.y - at.y) * side, y: at.y - (ahead.x - at.x) * side }))
        .sort((a, b) => a.y - b.y)
        .find(
          ({ x, y }) =>
            within(open, x, y) &&
            !within(first, x, y) &&
            isFree(field, { x, y }) &&
            isFree(field, { x, y: y - LAMP_POST.lanternHeight }),
        );
      if (
        !spot ||
        within(field.pens[field.pens.length - 1], spot.x, spot.y) ||
        lamps.some((lamp) => apart(lamp, spot) < LAMPS.spacing)
      )
        continue;
      const mirrored = spot.x > at.x;
      const light = lanternLight(
        biome,
        spot.x + (mirrored ? -1 : 1) * LAMP_POST.reach,
        spot.y - LAMP_POST.lanternHeight,
      );
      lamps.push(prop(native('lampPost', biome), spot.x, spot.y, 1, { mirrored, light, pool: true }));
    }
  }
  return lamps.slice(0, LAMPS.most);
}

/** The Shadow Realm's tall tree is stone, and does not bend. */
const CRYSTAL_SPIRE: ScenerySprite = 'tallTree.3';

function planted([subject, x, y, scale]: Planting, index: number, biome: number): Prop[] {
  if (subject === 'scarecrow') return [prop(subject, x, y, scale, { motion: 'swayTree' })];
  const sprite = native(subject, biome);
  if (subject === 'mill') {
    const sails = prop(native('sails', biome), x, y + 0.5, scale, { motion: 'spinSlow', lift: MILL_HUB_HEIGHT });
    return [prop(sprite, x, y, scale), sails];
  }
  const sway = subject.endsWith('Tree') ? 'swayTree' : 'sway';
  const motion = sprite === CRYSTAL_SPIRE ? undefined : sway;
  return [prop(sprite, x, y, scale, { motion, mirrored: subject === 'tuft' && index % 2 === 1 })];
}

function enlarged({ x, y, scaleX, scaleY, lift = 0, light, ...rest }: Prop, by: number): Prop {
  const lit = light && { ...light, x: light.x * by, y: light.y * by, radius: light.radius * by };
  return { ...rest, x: x * by, y: y * by, scaleX: scaleX * by, scaleY: scaleY * by, lift: lift * by, light: lit };
}

/** A broader knoll is a hill, and flies no pennant. */
const WIDEST_FLAGGED = 160;

/** Everything that stands still in one place, but for the house. */
export function sceneryOf(field: Field, biome: number, penLevel: number): Prop[] {
  if (field.scale !== 1) {
    const ordinary = fieldOf({ ...field.map, scale: 1 }, field.site);
    return sceneryOf(ordinary, biome, penLevel).map((one) => enlarged(one, field.scale));
  }
  const knolls = field.patches
    .filter(({ terrain }) => terrain === 'knoll')
    .map(({ shape }) => boundsOf(shape))
    .filter(({ left, right }) => right - left <= WIDEST_FLAGGED)
    .map(({ top, ...knoll }) => ({ ...middleOf({ top, ...knoll }), top }))
    .filter(({ x, y }) => within(field.clearing, x, y));
  return [
    ...field.plantings
      .flatMap((planting, index) => planted(planting, index, biome))
      .filter((one) => isFree(field, one)),
    ...lampPosts(field, biome),
    ...knolls.map(({ x, y, top }) => prop('pennant', x, y + (top - y) / 1.5, 1, { motion: 'sway' })),
    ...field.lanes.map(({ path: [mouth] }) => prop('lurkingEyes', mouth.x, mouth.y - 14, 1, { motion: 'pulse' })),
    ...penFurniture(field, penLevel),
    ...fenceOf(field, biome, penLevel),
  ];
}
