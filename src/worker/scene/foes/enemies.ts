import { BOAR, ENEMY, ENEMY_SPECS, isBoss } from '../../../content/enemies.ts';
import { ENTITY } from '../../../content/entities.ts';
import { POST } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { enemyRadius } from '../../sim/formulas/sizes.ts';
import { isUnderground } from '../../sim/formulas/traits.ts';
import { STANCE } from '../../sim/state/bodies.ts';
import { rowOf } from '../../sim/state/table.ts';
import { ENEMY_ANIMATIONS, ENEMY_FORWARD } from '../kit/enemy-animations.ts';
import { COLOUR } from '../kit/palette.ts';
import { spritesOf } from '../kit/regent-sprites.ts';
import { paletteOf } from '../kit/world-bosses.ts';
import { drawFooting } from '../picture/footing.ts';
import { drawMark } from '../picture/mark.ts';
import type { Picture } from '../picture/picture.ts';
import type { Pose } from '../picture/pose.ts';
import { badge, follow, healthBar, shadow, turnTowards, underfoot, upright } from '../picture/pose.ts';
import { drawAfflictions, isDripping } from './afflictions.ts';
import { bossHeight, disguiseOf, drawMajesty, dressBoss, nearness } from './bosses.ts';
import { drawFigure, forwardOf, sizeOf, topOf } from './figure.ts';
import { drawHabit, perchHeight } from './habits.ts';
import { drawInThrong, hasThrong, isInThrong } from './throng.ts';
import { drawMound, drawTraitsBefore, drawTraitsBehind, flightHeight } from './traits.ts';
import { bodyOffsetOf } from './world-bosses.ts';

const STRIKE_TICKS = 7;
const BOAR_WINDUP_TICKS = ticks(BOAR.windupSeconds);
const MARK_TICKS = ticks(POST.markSeconds);
const FEW_ENEMIES = 10;
const CROWD = 24;
const MOST_RIMS = 120;
const RIM = 2.4;
const RIM_COLOUR = 0xff2438;
const CHAMPION_COLOUR = 0xff4cd8;
/** One that has feasted is this much wider than its size alone would make it, and rimmed in the food's colour. */
const GORGED_GIRTH = 1.25;
/** It fades among the trees over this distance. */
const FOREST_DEPTH = 30;

const girthOf = ({ world }: Picture, at: Pose) => (world.enemies.gorged[at.row] ? GORGED_GIRTH : 1);

function rimColourOf({ world: { enemies } }: Picture, at: Pose): number {
  if (enemies.champion[at.row]) return CHAMPION_COLOUR;
  return enemies.gorged[at.row] ? COLOUR.warning : RIM_COLOUR;
}

function frameOf({ world, memory, tick }: Picture, at: Pose, kind: number): number {
  const { enemies } = world;
  const { row } = at;
  const { walk, ghost, windup, strike } = spritesOf(world, kind);
  const { ticksPerFrame, flies } = ENEMY_ANIMATIONS[kind];
  const stance = enemies.stance[row];
  if (enemies.hidden[row] > 0) return ghost[at.walking ? Math.floor((tick + row * 5) / (2 * ticksPerFrame)) % 2 : 0];
  if (enemies.frozenTicks[row] > 0 || enemies.stunTicks[row] > 0) return walk[0];
  if (stance === STANCE.windup || stance === STANCE.leaping) return windup;
  if (stance === STANCE.charging) return strike;
  if (memory.enemies.act[row] === ACT.lunge && tick - memory.enemies.actTick[row] < STRIKE_TICKS) return strike;
  if (at.walking || flies) return walk[Math.floor((tick + row * 5) / ticksPerFrame) % walk.length];
  // It rears just before each bite.
  return enemies.target[row] !== 0 && enemies.attackTicks[row] > 0 && enemies.attackTicks[row] < 8 ? windup : walk[0];
}

/** A slightly larger silhouette behind it, which tells a foe from the friends around it. */
function drawRim(picture: Picture, at: Pose, kind: number): void {
  const { height } = ENEMY_ANIMATIONS[kind];
  const { radius } = ENEMY_SPECS[kind];
  const size = at.radius / radius;
  drawFigure(picture, at, kind, frameOf(picture, at, kind), 0.5)
    .size(size * (girthOf(picture, at) + RIM / (radius * 1.4)), size * (1 + RIM / (height / 2)))
    .offset(0, RIM * 0.8)
    .flags(FLAG.solid)
    .tint(rimColourOf(picture, at));
}

function drawBody(picture: Picture, at: Pose, kind: number): void {
  const { world, writer, memory } = picture;
  const { enemies, slimes } = world;
  const { row } = at;
  const traces = memory.enemies;
  const stance = enemies.stance[row];
  const victim = rowOf(slimes, enemies.target[row]);
  if (victim >= 0 && stance !== STANCE.charging) turnTowards(traces, row, slimes.x[victim] - at.x);
  // A wind-up holds its crouch for ever, so it must be ended.
  if (traces.act[row] === ACT.windUp && stance !== STANCE.windup) traces.act[row] = ACT.timer;

  const outnumbered = slimes.count > CROWD && enemies.count <= MOST_RIMS;
  const { left, top, right, bottom } = world.field.clearing;
  const depth = Math.max(left - at.x, top - at.y, at.x - right, at.y - bottom);
  const inForest = depth > 0;
  if (
    (outnumbered || enemies.champion[row] || enemies.gorged[row]) &&
    !isBoss(kind) &&
    !enemies.hidden[row] &&
    !inForest
  )
    drawRim(picture, at, kind);
  const size = sizeOf(at, kind);
  drawTraitsBehind(picture, at, kind);
  drawFigure(picture, at, kind, frameOf(picture, at, kind) + bodyOffsetOf(world, kind))
    .size(size * girthOf(picture, at), size)
    .flags(enemies.frozenTicks[row] > 0 ? FLAG.frozen : paletteOf(kind));
  if (enemies.slowTicks[row] > 0) writer.tint(0xa8d0ff);
  if (inForest) writer.alpha(Math.max(0.25, 1 - depth / FOREST_DEPTH));
  if (isBoss(kind)) dressBoss(picture, at, size);
  drawTraitsBefore(picture, at, kind);
  drawAfflictions(picture, at, kind);
}

function drawHealth({ world: { enemies }, writer }: Picture, at: Pose, looksLike: number): void {
  const health = enemies.hp[at.row] / enemies.maxHp[at.row];
  healthBar(writer, at, topOf(at, looksLike) + 3, health, false).tint(COLOUR.danger);
}

/** The baby is held aloft and ringed, so that the thief can be picked out of a battle. */
function drawStolenBaby({ writer }: Picture, at: Pose, top: number): void {
  underfoot(writer, at, SHAPE.dashedRing, 2.4).tint(COLOUR.baby).stroke(2.5);
  badge(writer, at, SPRITE.baby, top + 6).motion(MOTION.tremble, at.id);
  badge(writer, at, SPRITE['fx.alert'], top + 36)
    .size(0.7)
    .motion(MOTION.pulse);
}

function drawCondition(picture: Picture, at: Pose, looksLike: number): void {
  const { world, writer, tick } = picture;
  const { enemies } = world;
  const { row, radius } = at;
  const top = topOf(at, looksLike);
  const kind = enemies.kind[row];
  // A boss has its bar at the top of the screen; a decoy's lack of one there gives it away.
  if (enemies.hp[row] < enemies.maxHp[row] && !isBoss(kind) && !enemies.hidden[row]) drawHealth(picture, at, looksLike);
  if (enemies.champion[row]) underfoot(writer, at, SHAPE.auraShadow, 1.8).tint(CHAMPION_COLOUR);
  if (enemies.gorged[row] && !enemies.hidden[row]) underfoot(writer, at, SHAPE.auraGene, 1.9).tint(COLOUR.fire);
  if (enemies.frozenTicks[row] > 0) {
    upright(writer, at, SPRITE['fx.icicle'], ENEMY_FORWARD)
      .size(radius / 30)
      .angle(-0.35)
      .offset(-22, -4);
    writer.part(SPRITE['fx.icicle']).angle(0.35).offset(22, -4);
  } else if (enemies.stunTicks[row] > 0) badge(writer, at, SPRITE['fx.dizzy'], top - 2).motion(MOTION.bob, at.id);
  if (enemies.exposedTicks[row] > 0 && !isDripping(picture, row))
    badge(writer, at, SPRITE['fx.brokenShield'], top + 3)
      .size(0.8)
      .offset(-20, 0);

  if (enemies.stance[row] === STANCE.fleeing) drawStolenBaby(picture, at, top);
  if (enemies.stance[row] !== STANCE.windup || isBoss(kind)) return;
  if (enemies.count <= FEW_ENEMIES)
    badge(writer, at, SPRITE['fx.alert'], top + 12)
      .size(0.7)
      .motion(MOTION.pulse);
  if (ENEMY_SPECS[kind].behaviour === 'charge')
    writer
      .line(LAYER.under, SHAPE.telegraphLine, at.x, at.y, enemies.aimX[row], enemies.aimY[row], BOAR.sweep * 1.5)
      .act(ACT.timer, tick + enemies.stanceTicks[row] - BOAR_WINDUP_TICKS, BOAR_WINDUP_TICKS);
}

function drawAboveGround(picture: Picture, at: Pose, looksLike: number): void {
  const { world, writer } = picture;
  const kind = world.enemies.kind[at.row];
  if (kind !== ENEMY.decoy) shadow(writer, at);
  drawBody(picture, at, looksLike);
  if (!ENEMY_ANIMATIONS[kind].flies) drawFooting(picture, at, forwardOf(picture, at, looksLike));
  if (isBoss(kind)) drawMajesty(picture, at);
  drawCondition(picture, at, looksLike);
  drawHabit(picture, at);
}

export function drawEnemies(picture: Picture): void {
  const { world, writer, memory } = picture;
  const { enemies, run } = world;
  const thronged = hasThrong(world);
  for (let row = 0; row < enemies.end; row++) {
    if (enemies.id[row] === 0) continue;
    if (thronged && isInThrong(picture, row)) {
      drawInThrong(picture, row);
      continue;
    }
    const kind = enemies.kind[row];
    const looksLike = kind === ENEMY.decoy ? disguiseOf(world) : kind;
    const height = isBoss(kind) ? bossHeight(world, row) : perchHeight(world, row) || flightHeight(picture, row);
    const radius = enemyRadius(world, row) * (isBoss(looksLike) ? nearness(world, row, looksLike) : 1);
    const at = follow(picture, memory.enemies, enemies, row, radius, height);
    const top = isUnderground(world, row) ? at.radius : topOf(at, looksLike);
    if (isUnderground(world, row)) drawMound(picture, at, kind);
    else drawAboveGround(picture, at, looksLike);
    if (run.mark === at.id) drawMark(picture, at, top, MARK_TICKS);
    writer.pick(
      at.id,
      ENTITY.spider + kind,
      at.x,
      at.y - top * 0.45 - at.height,
      Math.max(at.radius * 1.15, top * 0.45),
    );
  }
}
