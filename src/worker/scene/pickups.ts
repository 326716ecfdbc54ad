import { ENTITY } from '../../content/entities.ts';
import { isBaby, PICKUP, PICKUP_KINDS, PICKUPS } from '../../content/pickups.ts';
import { SPRITE } from '../../content/sprites/index.ts';
import { ticks } from '../../content/time.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE, SHAPE_RADIUS } from '../../protocol/frame/index.ts';
import type { World } from '../sim/state/world.ts';
import { flightOf } from './effects/crowns.ts';
import { amongFew, sinceBeat } from './kit/curves.ts';
import { append, appendDecimal, finishText, firstGlyph } from './kit/numbers.ts';
import { COLOUR, PICKUP_COLOURS } from './kit/palette.ts';
import type { Picture } from './picture/picture.ts';
import type { Pose } from './picture/pose.ts';
import { badge, follow, overlay, perform, shadow, shine, upright } from './picture/pose.ts';

/** From the ground to the middle of a pickup. */
const MIDDLE = 9;
const TIMER_RADIUS = 13.5;
const RING_DARK = 0x3c1c54;
const LEAVING_TICKS = ticks(2.5);
/** Slow enough to stay under three blinks a second at triple speed. */
const BLINK_TICKS = 32;
const SPRITES = PICKUP_KINDS.map((kind) => SPRITE[kind]);
const BLINKS = PICKUP_KINDS.map((kind) =>
  kind === 'baby' || kind === 'goldenBaby' || kind === 'goldenSlime' ? SPRITE[`${kind}.blink`] : SPRITE[kind],
);

const isLeaving = ({ pickups }: World, row: number) => pickups.lifeTicks[row] - pickups.ageTicks[row] < LEAVING_TICKS;

function drawEscapeTimer({ world, writer, tick, skills }: Picture, at: Pose): void {
  const { pickups, profile, run } = world;
  const age = pickups.ageTicks[at.row];
  const life = pickups.lifeTicks[at.row];
  const left = 1 - age / life;
  const urgency = left > 0.55 ? 0xb4ff8c : left > 0.28 ? COLOUR.warning : COLOUR.danger;
  // With Auto-Ranch it is not going anywhere but the purse.
  const due = skills.autoRanch ? ticks(world.stats.babyAutoSeconds) || life : life;
  overlay(writer, at, SHAPE.timerRing, MIDDLE * world.bodyScale, TIMER_RADIUS * world.bodyScale + 0.8)
    .tint(skills.autoRanch ? COLOUR.gold : urgency)
    .stroke(2.6)
    .act(ACT.timer, tick - age, due);

  if (profile.statistics.babies + run.statistics.babies > 0) return;
  // Until one has been caught, each baby begs for it.
  overlay(writer, at, SHAPE.ring, MIDDLE, 34)
    .tint(COLOUR.cream)
    .stroke(2.5)
    .flags(FLAG.repeat)
    .act(ACT.contract, 0, 26);
  badge(writer, at, SPRITE['fx.arrow'], 30).size(1.5).tint(COLOUR.gold).glow(0.4).motion(MOTION.bob);
  appendDecimal(Math.ceil((life - age) / ticks(1)));
  finishText(badge(writer, at, firstGlyph(), 58).size(1.2).tint(urgency).motion(MOTION.pulse));
}

function sizeOf({ world: { pickups }, skills }: Picture, row: number): number {
  const kind = pickups.kind[row];
  if (kind === PICKUP.essence) return Math.min(1.15, 0.8 + Math.log10(1 + pickups.value[row]) * 0.14);
  return isBaby(kind) && skills.bountifulHarvest ? 1.2 : 1;
}

/** A dark-edged ring, in front of the fight, is what says "pick me up". A baby's is the track of its timer. */
function drawRing(picture: Picture, at: Pose, radius: number, alpha: number): void {
  const { world, writer, memory } = picture;
  const baby = isBaby(world.pickups.kind[at.row]);
  overlay(writer, at, SHAPE.ring, MIDDLE * world.bodyScale, radius + 0.8)
    .tint(baby && isLeaving(world, at.row) ? 0x8c1428 : RING_DARK, alpha * (baby ? 0.75 : 1))
    .stroke(baby ? 4.4 : 3)
    .value(baby ? 0 : 0.5);
  if (baby) return;
  perform(picture, memory.pickups, at.row).motion(MOTION.bob, at.id);
  writer
    .part(SHAPE.ring)
    .size(radius / SHAPE_RADIUS)
    .tint(COLOUR.cream, alpha)
    .stroke(1.4)
    .value(0);
}

function drawPickup(picture: Picture, at: Pose): void {
  const { world, writer, memory, tick, focus, skills } = picture;
  const { pickups } = world;
  const { row, id } = at;
  const kind = pickups.kind[row];
  const colour = PICKUP_COLOURS[kind];
  const alive = isBaby(kind) || kind === PICKUP.goldenSlime;
  const precious = kind === PICKUP.crown || kind === PICKUP.goldenSlime;
  const left = pickups.lifeTicks[row] - pickups.ageTicks[row];
  const leaving = isLeaving(world, row);
  const fading = focus.reducedMotion ? 0.6 : 0.74 + 0.26 * Math.cos((left / BLINK_TICKS) * 2 * Math.PI);
  const alpha = leaving ? fading : 1;
  const size = sizeOf(picture, row) * (precious ? 1 : world.bodyScale) * (focus.hovered === id ? 1.2 : 1);

  shadow(writer, at);
  if (precious) shine(writer, at, colour, 70, 0.6);
  if (precious)
    upright(writer, at, SPRITE['fx.rays'], 12)
      .height(MIDDLE + 12)
      .size(0.75)
      .tint(colour, alpha)
      .glow(0.5)
      .motion(MOTION.spinSlow, id);
  if (kind === PICKUP.crown) drawRing(picture, at, 15 * size, alpha);
  else if (!precious) drawRing(picture, at, isBaby(kind) ? TIMER_RADIUS * world.bodyScale + 1 : 10.5 * size, alpha);
  badge(
    writer,
    at,
    sinceBeat(tick, id, 70) < 4 ? BLINKS[kind] : SPRITES[kind],
    isBaby(kind) ? 2 : MIDDLE * (precious ? 0 : world.bodyScale - size),
  )
    .size(size)
    .mirror(alive && memory.pickups.facesLeft[row] === 1)
    .alpha(alpha)
    .glow(alive ? 0 : 0.15)
    .motion(!alive ? MOTION.bob : leaving ? MOTION.tremble : at.walking ? MOTION.hop : MOTION.jelly, id);
  perform(picture, memory.pickups, row);

  if (isBaby(kind)) drawEscapeTimer(picture, at);
  if (kind !== PICKUP.baby && amongFew(row, pickups.count, 16))
    overlay(writer, at, SHAPE.spark, MIDDLE, 4.5)
      .tint(COLOUR.cream)
      .flags(FLAG.repeat | FLAG.particle)
      .particles(ACT.spray, 0, 30, precious ? 5 : 1, precious ? 34 : 20, id);
  if (kind === PICKUP.goldenSlime || (skills.essenceMagnet && kind === PICKUP.essence && at.walking))
    writer
      .line(LAYER.over, SHAPE.trail, at.x, at.y, at.x + (at.fromX - at.x) * 5, at.y + (at.fromY - at.y) * 5, 12)
      .from(at.fromX, at.fromY)
      .height(MIDDLE)
      .tint(colour);
}

/** The magnet's reach and the streak's multiplier follow the pointer. */
function drawAtCursor({ world, writer, skills }: Picture): void {
  const { cursor, streak } = world.run;
  if (!cursor) return;
  if (skills.essenceMagnet && world.pickups.count > 0)
    writer
      .shape(LAYER.under, SHAPE.ring, cursor.x, cursor.y, world.stats.essenceMagnetRadius)
      .tint(COLOUR.essence, 0.4)
      .stroke(1);
  if (streak < 1.15) return;
  append(SPRITE['glyph.times']);
  appendDecimal(streak);
  finishText(
    writer
      .sprite(LAYER.top, firstGlyph(), cursor.x + 26, cursor.y + 12)
      .size(0.6 + streak * 0.25)
      .angle(-0.12)
      .tint(COLOUR.baby),
  );
}

export function drawPickups(picture: Picture): void {
  const { world, writer, memory } = picture;
  const { pickups } = world;
  for (let row = 0; row < pickups.end; row++) {
    if (pickups.id[row] === 0) continue;
    const kind = pickups.kind[row];
    if (kind === PICKUP.crown && flightOf(memory.pools.crownFlight, pickups.id[row], world.tick)) continue;
    const at = follow(picture, memory.pickups, pickups, row, kind === PICKUP.goldenSlime ? 13 : 7);
    drawPickup(picture, at);
    writer.pick(at.id, ENTITY.baby + kind, at.x, at.y - MIDDLE, PICKUPS[PICKUP_KINDS[kind]].radius);
  }
  drawAtCursor(picture);
}
