import { HAZARD, HAZARD_KINDS, HAZARD_SPECS, type HazardKind } from '../../../content/bosses.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, FLAG, type FrameWriter, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { DECAL_RADIUS } from '../effects/abilities.ts';
import { arc, between, noise } from '../kit/curves.ts';
import { drawFirelight } from '../kit/firelight.ts';
import { COLOUR, THROUGH_BODIES } from '../kit/palette.ts';
import type { Picture } from '../picture/picture.ts';
import { drawBeam, drawBeamWarning } from './beam.ts';
import { drawStripWarning } from './strips.ts';

const THROW_TICKS = 22;
const THROW_HEIGHT = 80;
const HAND_HEIGHT = 55;
const FADE_TICKS = 12;
/** A wall is sorted in front of the slimes that it rises among. */
const WALL_FORWARD = 20;

type Draw = (picture: Picture, row: number) => void;

const radiusOf = ({ world: { hazards } }: Picture, row: number) => HAZARD_SPECS[hazards.kind[row]].radius;

/** Something flying from its thrower, timed to land as the warning ends. */
const thrown =
  (sprite: number, size: number, colour: number): Draw =>
  ({ world: { hazards }, writer, spanTicks }, row) => {
    const now = 1 - hazards.warnTicks[row] / THROW_TICKS;
    if (now < 0) return;
    const before = Math.max(0, now - spanTicks / THROW_TICKS);
    const { fromX, fromY, x, y } = hazards;
    writer
      .sprite(LAYER.top, sprite, between(fromX[row], x[row], now), between(fromY[row], y[row], now))
      .from(between(fromX[row], x[row], before), between(fromY[row], y[row], before))
      .height(
        THROW_HEIGHT * arc(now) + HAND_HEIGHT * (1 - now),
        THROW_HEIGHT * arc(before) + HAND_HEIGHT * (1 - before),
      )
      .size(size)
      .tint(colour)
      .glow(0.3)
      .motion(MOTION.spin, row);
  };

/** It hangs over the spot, then drops. */
const hangingShard: Draw = ({ world: { hazards }, writer, spanTicks }, row) => {
  const left = hazards.warnTicks[row];
  writer
    .sprite(LAYER.top, SPRITE['fx.icicle'], hazards.x[row], hazards.y[row])
    .size(1.1)
    .angle(Math.PI)
    .height(40 + Math.min(8, left) * 6, 40 + Math.min(8, left + spanTicks) * 6)
    .tint(0x9cc8ff)
    .motion(MOTION.tremble, row);
};

const gathering: Draw = ({ world: { hazards }, writer }, row) => {
  writer.sprite(LAYER.decals, SPRITE['fx.swirl'], hazards.x[row], hazards.y[row]).size(1.3, 0.65).motion(MOTION.pulse);
};

const hangingMoon: Draw = ({ world: { hazards }, writer }, row) => {
  writer.sprite(LAYER.top, SPRITE['nightStag.moon'], hazards.x[row], hazards.y[row]).height(85).motion(MOTION.throb);
};

/** What comes with the red ellipse. */
const HERALDS: Partial<Record<HazardKind, Draw>> = {
  gooRing: thrown(SPRITE['fx.shot'], 3, COLOUR.goo),
  web: thrown(SPRITE['fx.web'], 0.4, COLOUR.white),
  egg: thrown(SPRITE.egg, 1, COLOUR.white),
  splash: thrown(SPRITE['fx.gourd'], 1, COLOUR.white),
  pumpkin: thrown(SPRITE['reaper.pumpkin'], 1.2, COLOUR.white),
  eclipse: hangingMoon,
  shard: hangingShard,
  decoy: gathering,
};

function drawWarning(picture: Picture, row: number): void {
  const { world, writer, tick } = picture;
  const { hazards } = world;
  const kind = hazards.kind[row];
  const { radius, warnSeconds, hole = 0 } = HAZARD_SPECS[kind];
  const x = hazards.x[row];
  const y = hazards.y[row];
  const start = tick + hazards.warnTicks[row] - ticks(warnSeconds);
  writer
    .shape(LAYER.under, SHAPE.telegraph, x, y, radius, radius / 2)
    .value(hole)
    .act(ACT.timer, start, ticks(warnSeconds));
  // An army hides the ground that it stands on, so the warning shows through it, and its edge over it.
  writer
    .shape(LAYER.over, SHAPE.telegraph, x, y, radius, radius / 2)
    .alpha(THROUGH_BODIES)
    .value(hole)
    .act(ACT.timer, start, ticks(warnSeconds));
  writer
    .shape(LAYER.over, SHAPE.ring, x, y, radius, radius / 2)
    .tint(COLOUR.cream)
    .stroke(4.2);
  writer
    .shape(LAYER.over, SHAPE.ring, x, y, radius, radius / 2)
    .tint(COLOUR.danger)
    .stroke(3);
  if (hole)
    writer
      .shape(LAYER.over, SHAPE.dashedRing, x, y, radius * hole, (radius * hole) / 2)
      .tint(COLOUR.health)
      .stroke(2);
  else if (radius > 30) writer.sprite(LAYER.top, SPRITE['fx.alert'], x, y).motion(MOTION.pulse);
  HERALDS[HAZARD_KINDS[kind]]?.(picture, row);
}

/** Makes the last sprite spring up as the hazard lands and fade as it ends. */
function lasting({ world: { hazards }, writer, tick }: Picture, row: number): FrameWriter {
  const left = hazards.liveTicks[row];
  if (left < FADE_TICKS) return writer.act(ACT.fade, tick + left - FADE_TICKS, FADE_TICKS);
  return writer.act(ACT.pop, tick + left - ticks(HAZARD_SPECS[hazards.kind[row]].liveSeconds) - 2, 9);
}

const lying =
  (sprite: number): Draw =>
  (picture, row) => {
    const { x, y } = picture.world.hazards;
    picture.writer
      .sprite(LAYER.decals, sprite, x[row], y[row])
      .size(radiusOf(picture, row) / DECAL_RADIUS)
      .alpha(0.85);
    lasting(picture, row);
  };

const iceWall: Draw = (picture, row) => {
  const { x, y } = picture.world.hazards;
  picture.writer
    .sprite(LAYER.bodies, SPRITE.iceWall, x[row], y[row] + WALL_FORWARD)
    .height(WALL_FORWARD)
    .mirror(row % 2 === 1)
    .glow(0.2);
  lasting(picture, row);
};

const fire: Draw = (picture, row) => {
  const { x, y } = picture.world.hazards;
  const radius = radiusOf(picture, row);
  picture.writer.shape(LAYER.under, SHAPE.glow, x[row], y[row], radius, radius / 2).tint(COLOUR.fire, 0.8);
  lasting(picture, row);
  drawFirelight(picture.writer, x[row], y[row], radius * 2.6, row);
  for (let flame = -1; flame <= 1; flame++) {
    picture.writer
      .sprite(LAYER.bodies, SPRITE['fx.flame'], x[row] + flame * radius * 0.45, y[row] + (flame === 0 ? 5 : -3))
      .size(flame === 0 ? 1 : 0.7)
      .glow(0.3)
      .motion(MOTION.dangle, row * 3 + flame);
    lasting(picture, row);
  }
};

const spilt = lying(SPRITE['fx.puddle']);

const puddle: Draw = (picture, row) => {
  const { x, y } = picture.world.hazards;
  spilt(picture, row);
  picture.writer
    .sprite(LAYER.bodies, SPRITE['sign.acid'], x[row] + (noise(row) - 0.5) * radiusOf(picture, row), y[row])
    .size(0.6)
    .flags(FLAG.repeat | FLAG.particle)
    .seed(row)
    .act(ACT.rise, 0, 30)
    .aim(0, -18);
};

const mire: Draw = (picture, row) => {
  const { x, y } = picture.world.hazards;
  picture.writer.sprite(LAYER.decals, SPRITE['mireToad.pool'], x[row], y[row]).size(radiusOf(picture, row) / 100);
  lasting(picture, row);
};

/** Night, with a patch of moonlight where it is safe. */
const eclipse: Draw = (picture, row) => {
  const { x, y } = picture.world.hazards;
  const { radius, hole = 0 } = HAZARD_SPECS[HAZARD.eclipse];
  for (const [share, colour] of [
    [1, 0x140828],
    [hole, 0xe0d8ff],
  ]) {
    picture.writer
      .shape(LAYER.under, SHAPE.disc, x[row], y[row], radius * share, (radius * share) / 2)
      .tint(colour, 0.7);
    lasting(picture, row);
  }
  hangingMoon(picture, row);
  lasting(picture, row);
};

/** What stays after the blow. */
const REMAINS: Partial<Record<HazardKind, Draw>> = {
  gooRing: lying(SPRITE['fx.gooRing']),
  web: lying(SPRITE['fx.web']),
  iceWall,
  fire,
  pumpkin: fire,
  mire,
  eclipse,
  puddle,
  beam: drawBeam,
};

export function drawHazards(picture: Picture): void {
  const { hazards } = picture.world;
  for (let row = 0; row < hazards.end; row++) {
    if (hazards.id[row] === 0) continue;
    if (hazards.warnTicks[row] === 0) REMAINS[HAZARD_KINDS[hazards.kind[row]]]?.(picture, row);
    else if (hazards.kind[row] === HAZARD.beam) drawBeamWarning(picture, row);
    else if (HAZARD_SPECS[hazards.kind[row]].strip) drawStripWarning(picture, row);
    else drawWarning(picture, row);
  }
}
