// What each world's own enemies show of what they are about.

import { CHARM_EATER, DOORMAN, ENEMY, PUFFBALL, TORTOISE } from '../../../content/enemies.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { STANCE } from '../../sim/state/bodies.ts';
import { rowOf } from '../../sim/state/table.ts';
import type { World } from '../../sim/state/world.ts';
import { mealOf } from '../../sim/systems/enemies/charm-eater.ts';
import { isPerched } from '../../sim/systems/enemies/crow.ts';
import { COLOUR } from '../kit/palette.ts';
import { ENEMY_SPRITES } from '../kit/sprites.ts';
import type { Picture } from '../picture/picture.ts';
import { badge, overlay, type Pose } from '../picture/pose.ts';

const PERCH_HEIGHT = 58;
const TONGUE = 0xff6890;
const CHARM = 0x4fdcff;

/** Their page of the atlas is fetched in the break before they come. */
export function expectNatives({ world, writer }: Picture): void {
  for (const { kind } of world.plan.spawns) writer.expect(ENEMY_SPRITES[ENEMY[kind]].windup);
}

export const perchHeight = (world: World, row: number): number =>
  world.enemies.kind[row] === ENEMY.crow && isPerched(world, row) ? PERCH_HEIGHT : 0;

const windsUp = ({ world }: Picture, at: Pose): boolean => world.enemies.stance[at.row] === STANCE.windup;

/** Has the last shape run for as long as the wind-up does. */
function timed({ world, writer, tick }: Picture, at: Pose, seconds: number): void {
  writer.act(ACT.timer, tick + world.enemies.stanceTicks[at.row] - ticks(seconds), ticks(seconds));
}

/** Beads on the ground mark the angle that the door covers. */
function doorman({ world: { enemies }, writer }: Picture, at: Pose): void {
  const heading = Math.atan2(enemies.aimY[at.row], enemies.aimX[at.row]);
  for (let bead = -2; bead <= 2; bead++) {
    const angle = heading + (bead / 2) * Math.acos(DOORMAN.cover);
    const [dx, dy] = [Math.cos(angle) * at.radius * 1.9, Math.sin(angle) * at.radius * 1.5];
    writer
      .shape(LAYER.under, SHAPE.disc, at.x + dx, at.y + dy, 3, 2.2)
      .from(at.fromX + dx, at.fromY + dy)
      .tint(COLOUR.warning, 0.9);
  }
}

function tortoise(picture: Picture, at: Pose): void {
  if (!windsUp(picture, at)) return;
  const { aimX, aimY } = picture.world.enemies;
  const [dx, dy] = [aimX[at.row] - at.x, aimY[at.row] - at.y];
  for (let burr = 0; burr < TORTOISE.burrs; burr++) {
    const aside = (burr - (TORTOISE.burrs - 1) / 2) * TORTOISE.fan;
    picture.writer
      .line(LAYER.under, SHAPE.trail, at.x, at.y, at.x + dx - dy * aside, at.y + dy + dx * aside, 5)
      .tint(COLOUR.danger, 0.8);
  }
}

function puffball(picture: Picture, at: Pose): void {
  if (!windsUp(picture, at)) return;
  picture.writer.shape(LAYER.under, SHAPE.telegraph, at.x, at.y, PUFFBALL.radius);
  timed(picture, at, PUFFBALL.fuseSeconds);
}

function crow({ writer }: Picture, at: Pose): void {
  if (at.height < PERCH_HEIGHT) return;
  badge(writer, at, SPRITE['fx.snore'], -PERCH_HEIGHT / 2)
    .offset(22, 0)
    .motion(MOTION.bob, at.id);
  overlay(writer, at, SHAPE.dashedRing, -PERCH_HEIGHT, 30, 15).tint(COLOUR.danger).stroke(2.5);
}

function toad({ world: { enemies, slimes }, writer }: Picture, at: Pose): void {
  const slime = rowOf(slimes, enemies.target[at.row]);
  if (slime < 0 || enemies.stance[at.row] === STANCE.walking) return;
  const [x, y] = [slimes.x[slime], slimes.y[slime]];
  writer
    .shape(LAYER.over, SHAPE.ring, x, y - 9, 16, 12)
    .tint(TONGUE)
    .stroke(3.5);
  if (enemies.stance[at.row] !== STANCE.charging) return;
  writer
    .line(LAYER.over, SHAPE.box, at.x, at.y - at.radius * 0.7, x, y - 9, 5)
    .tint(TONGUE)
    .value(1);
}

/** A thread runs to it from the slime whose ability it is after. */
function charmEater(picture: Picture, at: Pose): void {
  const { world, writer } = picture;
  const meal = windsUp(picture, at) ? mealOf(world) : undefined;
  if (!meal) return;
  const mouth = at.radius * 1.6;
  overlay(writer, at, SHAPE.timerRing, mouth, at.radius * 2)
    .tint(CHARM)
    .stroke(3.5);
  timed(picture, at, CHARM_EATER.windupSeconds);
  const caster = rowOf(world.slimes, world.run.abilities[meal].caster);
  if (caster < 0) return;
  writer
    .line(LAYER.over, SHAPE.beam, world.slimes.x[caster], world.slimes.y[caster] - 12, at.x, at.y - mouth, 7)
    .tint(CHARM);
}

const HABITS: Record<number, ((picture: Picture, at: Pose) => void) | undefined> = {
  [ENEMY.doorman]: doorman,
  [ENEMY.tortoise]: tortoise,
  [ENEMY.puffball]: puffball,
  [ENEMY.crow]: crow,
  [ENEMY.toad]: toad,
  [ENEMY.charmEater]: charmEater,
};

export const drawHabit = (picture: Picture, at: Pose): void =>
  HABITS[picture.world.enemies.kind[at.row]]?.(picture, at);
