import { recordOf } from '../../../content/catalogue.ts';
import { HAT_IDS } from '../../../content/drawn-kinds.ts';
import { ENTITY, HERD_PICK_IDS } from '../../../content/entities.ts';
import type { Point } from '../../../content/geometry.ts';
import type { Nest, Stud } from '../../../content/herd.ts';
import { SLIME, SLIMES } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { openNests, wildGenomes } from '../../sim/formulas/herd.ts';
import { sinceBeat } from '../kit/curves.ts';
import { drawSigns, dress } from '../kit/jelly.ts';
import { COLOUR } from '../kit/palette.ts';
import { SLIME_SPRITES } from '../kit/sprites.ts';
import type { Picture } from '../picture/picture.ts';
import { placeOf, seatOf } from './habits.ts';
import { herdPlaces } from './places.ts';

const HATS = recordOf(HAT_IDS, (id) => SPRITE[`hat.${id}`]);
const { bare: BODY, ...FACES } = SLIME_SPRITES[SLIME.breeder];
/** Between a baby and a Breeder, so that it is taken for neither. */
const STUD = { size: 0.76, radius: 11 };
const JOY_TICKS = 30;
const BOUNCE_TICKS = 34;
const EGG_SPREAD = 22;

/** A snore or a hum, over and over. */
function murmur({ writer }: Picture, { x, y }: Point, sprite: number, seed: number): void {
  writer
    .sprite(LAYER.top, sprite, x + 8, y - 18)
    .size(0.6)
    .flags(FLAG.repeat | FLAG.particle)
    .seed(seed)
    .act(ACT.rise, 0, 80)
    .aim(10, 0);
}

function drawStud(picture: Picture, stud: Stud): void {
  const { world, writer, memory, focus, tick, spanTicks } = picture;
  const { id, habit, hat } = stud;
  const placeAt = (when: number) => placeOf(world, stud, focus.reducedMotion ? null : when);
  const [at, from, lately] = [placeAt(tick), placeAt(tick - spanTicks), placeAt(tick - 1)];
  const walking = at.x !== lately.x || at.y !== lately.y;
  const pickId = HERD_PICK_IDS.stud + id;
  const joy = memory.pools.fondness.effects.find((one) => one.value === id && tick - one.tick < JOY_TICKS);
  const noticed = joy !== undefined || focus.hovered === pickId;
  const asleep = habit === 'naps' && !noticed;

  writer.shape(LAYER.under, SHAPE.shadow, at.x + 1, at.y, 13, 4.5).from(from.x + 1, from.y);
  writer
    .sprite(LAYER.bodies, BODY, at.x, at.y)
    .from(from.x, from.y)
    .size(STUD.size)
    .mirror(seatOf(world, stud)?.facesLeft ?? (walking ? at.x < lately.x : id % 2 === 0))
    .motion(walking ? MOTION.hop : asleep ? MOTION.breathe : habit === 'hums' ? MOTION.sway : MOTION.jelly, id);
  if (joy) writer.act(ACT.jump, joy.tick).aim(0, -14);
  else if (habit === 'bounces' && !focus.reducedMotion)
    writer.act(ACT.jump, tick - sinceBeat(tick, id, BOUNCE_TICKS)).aim(0, -8);
  const body = dress(writer, BODY, stud);
  const blinks = asleep || sinceBeat(tick, id, 110) < 4;
  writer.part(noticed || habit === 'hums' ? FACES.happy : blinks ? FACES.blink : FACES.face, body);
  if (hat) writer.part(HATS[hat], body).offset(SLIMES.breeder.hatSeat.x, SLIMES.breeder.hatSeat.y);
  drawSigns(writer, BODY, stud, body, STUD.size);
  if (asleep) murmur(picture, at, SPRITE['fx.snore'], id);
  if (habit === 'hums') murmur(picture, at, SPRITE.note, id);
  writer.pick(pickId, ENTITY.stud, at.x, at.y - STUD.radius * 0.8, STUD.radius);
}

function drawNest(
  { writer, tick, focus }: Picture,
  { pair, warmth, clutch }: Nest,
  { x, y }: Point,
  index: number,
): void {
  writer.shape(LAYER.under, SHAPE.shadow, x + 1, y, 19, 6);
  writer.sprite(LAYER.bodies, SPRITE.nest, x, y);
  if (clutch) {
    writer.shape(LAYER.under, SHAPE.auraGene, x, y - 2, 28, 14).tint(COLOUR.gold);
    const eggs = clutch.babies.length;
    for (let egg = 0; egg < eggs; egg++) {
      const across = (egg + 0.5) / eggs - 0.5;
      writer
        .sprite(LAYER.bodies, SPRITE['nest.egg'], x + across * EGG_SPREAD, y)
        .height(3)
        .angle(across * 0.6)
        .motion(sinceBeat(tick, egg + 1, 70) < 12 && !focus.reducedMotion ? MOTION.tremble : MOTION.none, egg);
    }
    writer.sprite(LAYER.bodies, SPRITE['nest.rim'], x, y);
  } else if (pair.length > 0) {
    writer
      .shape(LAYER.over, SHAPE.bar, x, y + 5, 12, 1.7)
      .tint(COLOUR.baby)
      .value(Math.min(1, warmth));
    writer
      .sprite(LAYER.top, SPRITE['fx.love'], x, y - 24)
      .size(0.7)
      .motion(MOTION.bob, index);
  }
  writer.pick(HERD_PICK_IDS.nest + index, ENTITY.nest, x, y - 5, clutch ? 14 : 10);
}

/** All that it might be wait side by side. */
function drawWild({ world, writer, signScale }: Picture, { x, y }: Point): void {
  const genomes = wildGenomes(world);
  writer.shape(LAYER.under, SHAPE.auraGene, x, y - 2, 16 + 8 * genomes.length, 14).tint(COLOUR.gold);
  for (const [at, genome] of genomes.entries()) {
    const looks = { genome, coat: null };
    writer
      .sprite(LAYER.bodies, BODY, x + 18 * (at - (genomes.length - 1) / 2), y - 4 * ((at + 1) % 2))
      .size(STUD.size)
      .motion(MOTION.hop, at);
    writer.part(FACES.face, dress(writer, BODY, looks));
  }
  writer
    .sprite(LAYER.top, SPRITE['glyph.bang'], x, y - 32)
    .size(1.4 * signScale)
    .tint(COLOUR.gold)
    .motion(MOTION.bob);
  writer.pick(HERD_PICK_IDS.wildSlime, ENTITY.wildSlime, x, y - 10, 8 + 5 * genomes.length);
}

export function drawHerd(picture: Picture): void {
  const { world } = picture;
  const { studs, wilds } = world.run.herd;
  if (studs.length === 0 && wilds.length === 0 && openNests(world).every(({ clutch }) => !clutch)) return;
  const { nests, gate } = herdPlaces(world);
  if (wilds.length > 0) drawWild(picture, gate);
  for (const stud of studs) drawStud(picture, stud);
  for (const [index, nest] of openNests(world).entries())
    if (studs.length >= 2 || nest.clutch) drawNest(picture, nest, nests[index], index);
}
