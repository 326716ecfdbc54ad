import { houseSprite, sceneryOf } from '../../../content/maps/props.ts';
import { BIOME_LIFE, type Light, type Prop } from '../../../content/sprites/biome-life.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { daylightOf } from '../../../content/waves.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { penOf } from '../../sim/formulas/ground.ts';
import type { Run } from '../../sim/state/run.ts';
import { between, noise } from '../kit/curves.ts';
import { drawFirelight } from '../kit/firelight.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Scenery } from '../picture/memory.ts';
import type { Picture } from '../picture/picture.ts';
import { drawLavaLight, hotSpotsOf } from './lava-light.ts';

/** How brightly lamps burn at dawn, by day, at dusk and at night. */
const LAMPLIGHT = [0.2, 0, 0.45, 0.5];
const FLAME_RADIUS = 6.5;
const FLAME_COLOURS = [0xffd890, 0xffd080, 0xe0ffa0, 0xb0e8ff];
const NIGHT = 3;
const RAISING_TICKS = 40;
const FELLING_TICKS = 60;
const CHIMNEY_PUFFS = 4;
const GOLD_GLINTS = 14;
/** The house burns in one more place at each of these numbers of hearts. */
const FIRES = [
  { hearts: 5, x: -22, y: -38 },
  { hearts: 3, x: 26, y: -30 },
  { hearts: 1, x: 4, y: -58 },
];

const lamplightOf = ({ wave, biome }: Run) => Math.max(LAMPLIGHT[daylightOf(wave)], biome >= 2 ? 0.4 : 0);

function drawLight({ world: { run }, writer }: Picture, light: Light, x = 0, y = 0, scale = 1): void {
  const alpha = lamplightOf(run);
  if (alpha === 0) return;
  const [atX, atY] = [x + light.x * scale, y + light.y * scale];
  writer
    .shape(LAYER.over, SHAPE.glow, atX, atY, light.radius * scale)
    .tint(light.colour, alpha)
    .flags(FLAG.additive);
  // The flame itself, which is what glows.
  writer
    .shape(LAYER.over, SHAPE.glow, atX, atY, FLAME_RADIUS * scale)
    .tint(FLAME_COLOURS[run.biome], alpha * 2)
    .glow(1)
    .flags(FLAG.additive | FLAG.particle);
}

/** Golden Ranch, and the golden slime's boost: the pen glitters. */
function drawGlitter({ world, writer }: Picture): void {
  const { left, top, right, bottom } = penOf(world);
  for (let glint = 1; glint <= GOLD_GLINTS; glint++)
    writer
      .shape(LAYER.over, SHAPE.spark, between(left, right, noise(glint)), between(top, bottom, noise(-glint)), 5)
      .tint(COLOUR.gold)
      .flags(FLAG.repeat | FLAG.particle)
      .seed(glint)
      .act(ACT.rise, 0, 50 + glint * 2)
      .aim(0, -22);
}

/** By biome. Redder than the flame, since yellow would turn the grass lime. */
const POOL_COLOURS = [0xff7a28, 0xff8030, 0xc0d858, 0x50a8ff];
const POOL_RADIUS = { lampPost: 125, gatePost: 80, house: 150 };

function drawPool({ world: { run, field }, writer }: Picture, x: number, y: number, radius: number): void {
  const strength = lamplightOf(run) / LAMPLIGHT[NIGHT];
  if (strength > 0) writer.light(x, y, radius * field.scale, POOL_COLOURS[run.biome], strength).flicker(0.3, x);
}

/** The props of the field as it is. When the valley opens, the trees that it no longer has are felled. */
function sceneryNow({ world: { field, run }, memory, tick }: Picture): Scenery {
  const { biome, penLevel } = run;
  const old = memory.scenery;
  if (old?.field === field && old.biome === biome && old.penLevel === penLevel) return old;
  const props = sceneryOf(field, biome, penLevel);
  const isGone = ({ motion, x, y }: Prop) => motion === 'swayTree' && !props.some((one) => one.x === x && one.y === y);
  const felled = old && field.site.stage > old.field.site.stage ? old.props.filter(isGone) : [];
  const drawn = props.map(({ x, y, sprite, scaleX, scaleY, lift = 0, mirrored = false, motion, light, pool }) => ({
    x,
    y,
    sprite: SPRITE[sprite],
    scaleX,
    scaleY,
    lift,
    mirrored,
    motion: MOTION[motion ?? 'none'],
    light,
    pool,
  }));
  memory.scenery = {
    field,
    biome,
    penLevel,
    props,
    drawn,
    felled,
    hotSpots: hotSpotsOf(field, biome),
    sinceTick: tick,
  };
  return memory.scenery;
}

export function drawScenery(picture: Picture): void {
  const { world, writer, memory, tick, skills } = picture;
  const { boostTicks } = world.run;
  const { drawn, felled, hotSpots, sinceTick } = sceneryNow(picture);
  drawLavaLight(picture, hotSpots);
  if (tick - sinceTick < FELLING_TICKS && picture.spanTicks > 0)
    for (const { sprite, x, y, scaleX } of felled)
      writer
        .sprite(LAYER.bodies, SPRITE[sprite], x, y)
        .size(scaleX)
        .mirror(x > world.field.house.x)
        .flags(FLAG.scenery)
        .act(ACT.topple, sinceTick + FELLING_TICKS / 2, FELLING_TICKS / 2);
  const { left, top, right, bottom } = penOf(world);
  const raising = tick - memory.penGrewTick < RAISING_TICKS && picture.spanTicks > 0;

  for (const prop of drawn) {
    const { x, y } = prop;
    writer
      .sprite(LAYER.bodies, prop.sprite, x, y)
      .size(prop.scaleX, prop.scaleY)
      .height(prop.lift)
      .mirror(prop.mirrored)
      .flags(FLAG.scenery)
      .motion(prop.motion, x * 7 + y);
    // A new fence springs up outwards from the gate.
    if (raising && x >= left && x <= right && y >= top && y <= bottom)
      writer.act(ACT.pop, memory.penGrewTick + Math.abs(x - (left + right) / 2) / 20);
    if (prop.light) drawLight(picture, prop.light);
    if (prop.light) drawPool(picture, prop.light.x, y, prop.pool ? POOL_RADIUS.lampPost : POOL_RADIUS.gatePost);
  }
  if (skills.goldenRanch || boostTicks > 0) drawGlitter(picture);
}

export function drawHouse(picture: Picture): void {
  const { world, writer, memory } = picture;
  const { biome, hearts } = world.run;
  const {
    house: { x, y },
    scale,
  } = world.field;
  const { windows, chimney } = BIOME_LIFE[biome];
  writer
    .sprite(LAYER.bodies, SPRITE[houseSprite(biome)], x, y)
    .size(scale)
    .flags(FLAG.scenery)
    .tint(hearts > 0 ? COLOUR.white : 0x8c7c84)
    .glow(0.25)
    .hit(memory.houseHitTick)
    .motion(picture.tick - memory.houseHitTick < 10 && hearts > 0 ? MOTION.tremble : MOTION.none);
  if (hearts > 0) for (const light of windows) drawLight(picture, light, x, y, scale);
  if (hearts > 0) drawPool(picture, x, y + 8 * scale, POOL_RADIUS.house);

  if (chimney)
    for (let puff = 1; puff <= CHIMNEY_PUFFS; puff++)
      writer
        .sprite(LAYER.bodies, SPRITE['fx.puff'], x + chimney.x * scale, y + 1)
        .height(-chimney.y * scale)
        .size(0.75 * scale)
        .alpha(0.6)
        .flags(FLAG.repeat | FLAG.particle | FLAG.scenery)
        .seed(puff)
        .act(ACT.rise, 0, 90)
        .aim(30, 0);

  for (const fire of FIRES) {
    if (hearts > fire.hearts) return;
    drawFirelight(writer, x + fire.x, y, 120, fire.hearts, -fire.y);
    writer
      .sprite(LAYER.bodies, SPRITE['fx.flame'], x + fire.x, y + 1)
      .height(-fire.y)
      .size(1.15)
      .glow(0.2)
      .motion(MOTION.dangle, fire.hearts);
    writer
      .sprite(LAYER.top, SPRITE['fx.puff'], x + fire.x, y + fire.y - 16)
      .tint(0x5c5064, 0.7)
      .flags(FLAG.repeat)
      .particles(ACT.rise, 0, 60, 2, 40, fire.hearts);
  }
}
