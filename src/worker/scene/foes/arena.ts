// The ground under each of the Regent's bodies. It is all sprites and shapes, so that Low shows it too.

import { HAZARD, HAZARD_SPECS } from '../../../content/bosses.ts';
import type { Point } from '../../../content/geometry.ts';
import { terrainAt } from '../../../content/maps/cells.ts';
import { zoneAt } from '../../../content/maps/placement.ts';
import { type ArenaId, DARK, FLOOD, REFUGES, REGENT } from '../../../content/regent.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { GLOOM, RIFT_RADIUS } from '../../../content/sprites/regent.ts';
import { ticks } from '../../../content/time.ts';
import { DAYLIGHTS } from '../../../content/waves.ts';
import { ZONE } from '../../../content/zones.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { arenaOf, isDry, isExposed, isIcebound, isInRefuge, regentRow } from '../../sim/formulas/arena.ts';
import type { World } from '../../sim/state/world.ts';
import { noise } from '../kit/curves.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Memory } from '../picture/memory.ts';
import type { Picture } from '../picture/picture.ts';
import { drawSheet, laySheet, type Sheet } from './sheet.ts';

const ONSET_TICKS = ticks(REGENT.onsetSeconds);
const EBB_TICKS = 45;
const WATER = 0x1c8cc8;
const LAMPLIGHT = 0xffc060;
const LIGHT_OF: Record<ArenaId, (typeof DAYLIGHTS)[number]> = {
  flood: 'dawn',
  frost: 'day',
  dark: 'night',
  ruin: 'dusk',
};

/** One change of ground as it is shown. `strength` is from 0 to 1, as it comes on and as it ebbs. */
interface Shown {
  id: ArenaId;
  refuges: Point[];
  sheet: Sheet;
  strength: number;
}

const remembered = new WeakMap<Memory, Shown[]>();

function sheetOf(world: World, id: ArenaId): Sheet {
  const { field, run } = world;
  return laySheet(world, (x, y) => {
    const { harm = 0, footing } = terrainAt(field.cells, x, y);
    // Nothing lies on lava or over a chasm, and only ice on deep water.
    if (id === 'ruin' ? footing === 0 : harm > 0.5) return false;
    return id !== 'flood' || !(isInRefuge(world, x, y) || isDry(ZONE[zoneAt(field, run.penLevel, x, y)]));
  });
}

function ringRefuge({ writer }: Picture, { x, y }: Point, radius: number, colour: number, strength: number): void {
  writer
    .shape(LAYER.under, SHAPE.ring, x, y, radius, radius * REFUGES.aspect)
    .tint(colour, 0.85 * strength)
    .stroke(6)
    .value(0.12);
  // An army hides the ground, so the edge shows over it too.
  writer
    .shape(LAYER.over, SHAPE.ring, x, y, radius - 5, (radius - 5) * REFUGES.aspect)
    .tint(COLOUR.health, strength)
    .stroke(4);
}

function flood(picture: Picture, { sheet, refuges, strength }: Shown): void {
  const { writer } = picture;
  drawSheet(writer, sheet, WATER, 0.9 * strength);
  for (const [at, { x, y }] of sheet.spots.entries()) {
    writer
      .sprite(LAYER.decals, SPRITE['oozeRegent.crest'], x, y)
      .tint(0xd0f4ff, 0.75 * strength)
      .motion(MOTION.roam, at);
  }
  for (const refuge of refuges) ringRefuge(picture, refuge, FLOOD.radius, COLOUR.cream, Math.min(1, 4 * strength));
}

function frost({ writer }: Picture, { sheet, strength }: Shown): void {
  drawSheet(writer, sheet, 0xb8dcff, 0.95 * strength);
  for (const [at, { x, y }] of sheet.spots.entries()) {
    const size = 0.6 + 0.5 * noise(at);
    if (at % 3 === 0) writer.sprite(LAYER.decals, SPRITE['regentFrost.drift'], x, y).size(size * strength);
    else
      writer
        .sprite(LAYER.decals, SPRITE['fx.rime'], x, y)
        .size(size * 0.6)
        .alpha(0.6 * strength);
    writer
      .sprite(LAYER.top, SPRITE['fx.snowflake'], x, y - 60)
      .size(0.5)
      .alpha(strength)
      .flags(FLAG.repeat | FLAG.particle)
      .seed(at)
      .act(ACT.drift, 0, 80)
      .aim(-50, 90);
  }
}

function dark(picture: Picture, { refuges: [lamp], strength }: Shown): void {
  const { writer, world } = picture;
  if (!lamp) return;
  const stretch = DARK.radius / GLOOM.hole;
  // It is sorted in front of every body, and so under warnings, bars and shots.
  const front = world.field.bounds.bottom + 100;
  writer
    .sprite(LAYER.bodies, SPRITE['regentDark.gloom'], lamp.x, front)
    .height(front - lamp.y)
    .size(stretch, stretch * REFUGES.aspect)
    .alpha(0.8 * strength);
  const lit = Math.min(1, 4 * strength);
  writer
    .shape(LAYER.under, SHAPE.glow, lamp.x, lamp.y, DARK.radius * 1.2, DARK.radius * 1.2 * REFUGES.aspect)
    .tint(LAMPLIGHT, 0.6 * lit);
  writer.light(lamp.x, lamp.y, DARK.radius * 1.2, LAMPLIGHT, lit).flicker(0.2, 1);
  writer.sprite(LAYER.bodies, SPRITE['regentDark.lamp'], lamp.x, lamp.y).size(lit).glow(0.4);
  ringRefuge(picture, lamp, DARK.radius, LAMPLIGHT, lit);
}

function ruin({ writer }: Picture, { sheet, strength }: Shown): void {
  drawSheet(writer, sheet, 0x40201c, 0.55 * strength);
  for (const [at, { x, y }] of sheet.spots.entries()) {
    if (noise(at) > 0.6 * strength) continue;
    writer
      .sprite(LAYER.decals, SPRITE['regentRuin.crack'], x, y)
      .size(0.6 + 0.6 * noise(-at))
      .angle(noise(at + 0.5) - 0.5)
      .mirror(at % 2 === 0)
      .alpha(0.8);
  }
}

const GROUNDS: Record<ArenaId, (picture: Picture, shown: Shown) => void> = { flood, frost, dark, ruin };

function drawRifts({ world: { hazards }, writer, tick }: Picture): void {
  const { radius, warnSeconds, liveSeconds } = HAZARD_SPECS[HAZARD.rift];
  for (let row = 0; row < hazards.end; row++) {
    if (hazards.id[row] === 0 || hazards.kind[row] !== HAZARD.rift) continue;
    const [x, y, left] = [hazards.x[row], hazards.y[row], hazards.liveTicks[row]];
    if (hazards.warnTicks[row] > 0) {
      const split = 1.3 * (1 - hazards.warnTicks[row] / ticks(warnSeconds));
      writer.sprite(LAYER.decals, SPRITE['regentRuin.crack'], x, y).size(split).motion(MOTION.tremble, row);
      continue;
    }
    writer
      .sprite(LAYER.decals, SPRITE['regentRuin.rift'], x, y)
      .size(radius / RIFT_RADIUS)
      .mirror(row % 2 === 0)
      .alpha(Math.min(1, left / EBB_TICKS))
      .act(ACT.pop, tick + left - ticks(liveSeconds) - 2, 9);
    writer.light(x, y, radius * 1.5, 0xff5020, 0.7).flicker(0.4, row);
  }
}

/** Each slime that the ground has hold of shows it. */
function drawStranded({ world, writer }: Picture, id: ArenaId, strength: number): void {
  const { slimes, bodyScale } = world;
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] === 0) continue;
    const [x, y] = [slimes.x[row], slimes.y[row]];
    if (isIcebound(world, row)) writer.sprite(LAYER.bodies, SPRITE['regentFrost.block'], x, y + 1).size(bodyScale);
    else if (id === 'flood' && isExposed(world, row)) {
      writer
        .sprite(LAYER.bodies, SPRITE['fx.wash'], x, y + 1)
        .size(bodyScale * 1.15)
        .tint(0xa0e0ff, strength)
        .motion(MOTION.jelly, row);
    }
  }
}

/** Brings on the change that holds now, and lets any other ebb. */
function follow({ world, memory, spanTicks }: Picture): Shown[] {
  const [id, arena] = [arenaOf(world), world.run.boss?.arena];
  const all = remembered.get(memory) ?? [];
  if (!id && all.length === 0) return all;
  let current = all.find((shown) => shown.id === id && shown.refuges === arena?.refuges);
  if (id && arena && !current) {
    current = { id, refuges: arena.refuges, sheet: sheetOf(world, id), strength: 0 };
    all.push(current);
  }
  for (const shown of all) {
    if (shown === current && arena) shown.strength = Math.min(1, arena.ticks / ONSET_TICKS);
    else shown.strength -= spanTicks / EBB_TICKS;
  }
  const kept = all.filter((shown) => shown === current || shown.strength > 0);
  remembered.set(memory, kept);
  return kept;
}

export function drawArena(picture: Picture): void {
  for (const shown of follow(picture)) GROUNDS[shown.id](picture, shown);
  const { world, writer } = picture;
  const id = arenaOf(world);
  if (!id) return;
  writer.look.daylight = DAYLIGHTS.indexOf(LIGHT_OF[id]);
  drawRifts(picture);
  drawStranded(picture, id, Math.min(1, (world.run.boss?.arena?.ticks ?? 0) / ONSET_TICKS));
  const row = regentRow(world);
  if (id === 'dark' && row >= 0) {
    writer
      .shape(LAYER.over, SHAPE.glow, world.enemies.x[row], world.enemies.y[row] - 62, 80)
      .tint(COLOUR.gloom, 0.6)
      .flags(FLAG.additive);
  }
}
