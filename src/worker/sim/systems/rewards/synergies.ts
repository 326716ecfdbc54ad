import { lengthOf } from '../../../../content/geometry.ts';
import { zoneAt } from '../../../../content/maps/placement.ts';
import { SLIME } from '../../../../content/slimes.ts';
import { SYNERGY, SYNERGY_IDS, SYNERGY_RULES, type SynergyId } from '../../../../content/synergies.ts';
import { notify } from '../../effects/events.ts';
import { refresh } from '../../effects/settle.ts';
import { record } from '../../effects/statistics.ts';
import { hostsGardenParty } from '../../formulas/garden-party.ts';
import type { Slimes } from '../../state/bodies.ts';
import type { World } from '../../state/world.ts';

/** Whether the row holds a slime of this kind, posted by hand and not yet part of a synergy. */
const isFree = (slimes: Slimes, row: number, kind: number): boolean =>
  slimes.posted[row] === 1 && slimes.kind[row] === kind && slimes.synergy[row] === SYNERGY.none;

const gap = ({ postX, postY }: Slimes, a: number, b: number): number =>
  lengthOf(postX[a] - postX[b], postY[a] - postY[b]);

const zoneOfPost = ({ run, slimes, field }: World, row: number) =>
  zoneAt(field, run.penLevel, slimes.postX[row], slimes.postY[row]);

const isCorner = (slimes: Slimes, row: number, beside: number): boolean =>
  isFree(slimes, row, SLIME.breeder) && gap(slimes, row, beside) <= SYNERGY_RULES.triangleSide;

function closeTriangle(slimes: Slimes, a: number): boolean {
  const { postX: x, postY: y } = slimes;
  for (let b = a + 1; b < slimes.end; b++) {
    if (!isCorner(slimes, b, a)) continue;
    for (let c = b + 1; c < slimes.end; c++) {
      if (!isCorner(slimes, c, a) || !isCorner(slimes, c, b)) continue;
      const spread = Math.abs((x[b] - x[a]) * (y[c] - y[a]) - (x[c] - x[a]) * (y[b] - y[a]));
      if (spread < SYNERGY_RULES.triangleSpread) continue;
      slimes.synergy[a] = slimes.synergy[b] = slimes.synergy[c] = SYNERGY.triangle;
      return true;
    }
  }
  return false;
}

function triangle({ slimes }: World): boolean {
  let found = false;
  for (let row = 0; row < slimes.end; row++)
    if (isFree(slimes, row, SLIME.breeder) && closeTriangle(slimes, row)) found = true;
  return found;
}

const mansTrench = (world: World, row: number): boolean =>
  (isFree(world.slimes, row, SLIME.warrior) || isFree(world.slimes, row, SLIME.veteran)) &&
  zoneOfPost(world, row) === 'trench';

function shieldWall(world: World): boolean {
  const { slimes } = world;
  let manning = 0;
  for (let row = 0; row < slimes.end; row++) if (mansTrench(world, row)) manning++;
  if (manning < SYNERGY_RULES.wallSlimes) return false;
  for (let row = 0; row < slimes.end; row++) if (mansTrench(world, row)) slimes.synergy[row] = SYNERGY.shieldWall;
  return true;
}

function lighthouses(world: World): boolean {
  const { slimes } = world;
  let west = -1;
  let east = -1;
  for (let row = 0; row < slimes.end; row++) {
    if (!isFree(slimes, row, SLIME.crystal) || zoneOfPost(world, row) !== 'knoll') continue;
    if (slimes.postX[row] < world.field.house.x) west = row;
    else east = row;
  }
  if (west < 0 || east < 0) return false;
  slimes.synergy[west] = slimes.synergy[east] = SYNERGY.lighthouses;
  return true;
}

function eclipse({ slimes }: World): boolean {
  for (let shadow = 0; shadow < slimes.end; shadow++) {
    if (!isFree(slimes, shadow, SLIME.shadow)) continue;
    for (let elite = 0; elite < slimes.end; elite++) {
      if (!isFree(slimes, elite, SLIME.elite) || gap(slimes, shadow, elite) > SYNERGY_RULES.eclipseGap) continue;
      slimes.synergy[shadow] = slimes.synergy[elite] = SYNERGY.eclipse;
      return true;
    }
  }
  return false;
}

function gardenParty(world: World): boolean {
  for (let row = 0; row < world.structures.end; row++) if (hostsGardenParty(world, row)) return true;
  return false;
}

/** Each says whether its pattern is on the field, and marks the slimes that form it. */
const PATTERNS: Record<SynergyId, (world: World) => boolean> = {
  triangle,
  shieldWall,
  lighthouses,
  eclipse,
  gardenParty,
};

function discover(world: World, synergy: SynergyId): void {
  const { synergiesKnown } = world.profile;
  if (synergiesKnown.includes(synergy)) return;
  record(world, 'synergies', synergiesKnown.push(synergy));
  notify(world, { type: 'synergy', synergy });
}

export function checkSynergies(world: World): void {
  const { run, slimes } = world;
  slimes.synergy.fill(SYNERGY.none, 0, slimes.end);
  for (let at = 0; at < SYNERGY_IDS.length; at++) {
    const id = SYNERGY_IDS[at];
    const holds = PATTERNS[id](world);
    if (holds === run.synergies.includes(id)) continue;
    run.synergies = holds ? [...run.synergies, id] : run.synergies.filter((other) => other !== id);
    if (holds) discover(world, id);
    refresh(world);
  }
}
