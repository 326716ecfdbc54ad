// A world's boss shows its ward, so that the field says what the bar does.

import { ENEMY_KINDS } from '../../../content/enemies.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { BARK, CROWS, isWorldBoss, type WorldBossKind } from '../../../content/world-bosses.ts';
import { ACT, BEND, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { rowsOfRole } from '../../sim/formulas/structures.ts';
import { towersLighting, unguardedOutposts } from '../../sim/formulas/wards.ts';
import { STANCE } from '../../sim/state/bodies.ts';
import type { BossFight } from '../../sim/state/run.ts';
import type { World } from '../../sim/state/world.ts';
import { arc, between } from '../kit/curves.ts';
import { COLOUR } from '../kit/palette.ts';
import { BOSS_FORWARD, STATURE, TO_SECOND_BODY } from '../kit/world-bosses.ts';
import type { Picture } from '../picture/picture.ts';
import { badge, overlay, type Pose, shine, underfoot, upright } from '../picture/pose.ts';
import { ENTRANCE_TICKS, ENTRANCES } from './entrances.ts';

const SLABS = 9;
const CROWS_A_LINE = 5;
const CROW_FLIGHT_TICKS = 100;

/** A stream of crows from an outpost to their master. */
function drawCrows({ writer, tick, spanTicks }: Picture, at: Pose, x: number, y: number): void {
  for (let crow = 0; crow < CROWS_A_LINE; crow++) {
    const now = (tick / CROW_FLIGHT_TICKS + crow / CROWS_A_LINE) % 1;
    const before = Math.max(0, now - spanTicks / CROW_FLIGHT_TICKS);
    writer
      .sprite(LAYER.top, SPRITE['reaper.crow'], between(x, at.x, now), between(y, at.y, now))
      .from(between(x, at.x, before), between(y, at.y, before))
      .height(30 + 40 * (now + arc(now)), 30 + 40 * (before + arc(before)))
      .mirror(at.x < x)
      .motion(MOTION.flutter, crow);
  }
}

/** Where guards are wanted. It shows from the break before the Reaper comes, while there is time to post them. */
export function drawGuardRings({ world, writer }: Picture): void {
  const { run, plan, structures } = world;
  if (plan.boss !== 'reaper' || (run.phase === 'fight' && !run.boss)) return;
  const unguarded = unguardedOutposts(world);
  for (const row of rowsOfRole(world, 'outpost'))
    writer
      .shape(LAYER.under, SHAPE.dashedRing, structures.x[row], structures.y[row], CROWS.reach)
      .tint(unguarded.includes(row) ? COLOUR.cream : COLOUR.health)
      .value(0.3)
      .stroke(4);
}

const WARDS: Record<WorldBossKind, (picture: Picture, at: Pose, fight: BossFight) => void> = {
  elderOak({ writer, tick }, at, { ward, wardTicks }) {
    // The slabs at the front, which can be seen, are the last to go.
    for (let slab = 0; slab < Math.ceil(ward * SLABS); slab++) {
      const turn = Math.ceil(slab / 2) * (slab % 2 ? 0.42 : -0.42);
      upright(writer, at, SPRITE['elderOak.bark'], BOSS_FORWARD + 1 + Math.cos(turn))
        .size(1.1)
        .offset(Math.sin(turn) * 46, Math.cos(turn) * 12);
    }
    if (ward > 0) return;
    const bareTicks = ticks(BARK.bareSeconds);
    overlay(writer, at, SHAPE.glow, 40, 55).tint(COLOUR.gold, 0.5).motion(MOTION.throb);
    overlay(writer, at, SHAPE.timerRing, 45, 68)
      .tint(COLOUR.gold)
      .stroke(3)
      .act(ACT.timer, tick + wardTicks - bareTicks, bareTicks);
  },
  reaper(picture, at, { ward }) {
    const { world, writer } = picture;
    for (const row of unguardedOutposts(world)) {
      const [x, y] = [world.structures.x[row], world.structures.y[row]];
      drawCrows(picture, at, x, y);
      for (const side of [-1, 1])
        writer
          .sprite(LAYER.top, SPRITE['reaper.crow'], x + side * 16, y)
          .height(36)
          .mirror(side > 0)
          .motion(MOTION.roam, row + side);
    }
    if (ward > 0)
      overlay(writer, at, SHAPE.bubble, 62, 80)
        .tint(COLOUR.warning, 0.4 * ward)
        .stroke(3);
  },
  mireToad({ writer }, at, { ward }) {
    if (ward === 0 || at.height > 0) return;
    underfoot(writer, at, SHAPE.shock, 2.2).tint(COLOUR.mending).stroke(3).flags(FLAG.repeat).act(ACT.expand, 0, 30);
    for (const side of [-1, 1])
      badge(writer, at, SPRITE['fx.plus'], 50)
        .size(1.6)
        .offset(side * 26, 0)
        .flags(FLAG.repeat)
        .seed(side + 2)
        .act(ACT.rise, 0, 30)
        .aim(side * 20, 0);
  },
  nightStag({ world, writer }, at, { ward }) {
    const { structures } = world;
    if (ward > 0) {
      writer.bend(BEND.heat, at.x, at.y - 55, 70).from(at.fromX, at.fromY - 55);
      underfoot(writer, at, SHAPE.auraShadow, 2).tint(COLOUR.gloom);
      return;
    }
    shine(writer, at, COLOUR.cream, 130, 0.9);
    underfoot(writer, at, SHAPE.glow, 2).tint(COLOUR.cream, 0.7);
    for (const row of towersLighting(world, at.x, at.y))
      writer
        .line(LAYER.over, SHAPE.trail, at.x, at.y - 55, structures.x[row], structures.y[row] - 40, 46)
        .tint(COLOUR.gold, 0.35);
  },
};

const shownOf = ({ enemies }: World, row: number): number =>
  enemies.stance[row] === STANCE.entering ? 1 - Math.min(1, enemies.stanceTicks[row] / ENTRANCE_TICKS) : 1;

/** What to add to a frame's number for the body that this kind has now. */
export const bodyOffsetOf = ({ run }: World, kind: number): number => (run.boss?.phase ? TO_SECOND_BODY[kind] : 0);

/** Finishes the body just written, if it is a world's boss's, and says whether it was. */
export function dressWorldBoss({ world, writer }: Picture, at: Pose, size: number): boolean {
  const kind = ENEMY_KINDS[world.enemies.kind[at.row]];
  if (!isWorldBoss(kind)) return false;
  const shown = shownOf(world, at.row);
  if (shown < 1) ENTRANCES[kind].body(writer, shown, size * STATURE);
  else writer.size(size * STATURE);
  if (shown === 1 && kind === 'nightStag' && world.run.boss?.ward) writer.tint(0xd0c0ff, 0.62);
  return true;
}

export function drawWard(picture: Picture, at: Pose): void {
  const { enemies, run } = picture.world;
  const kind = ENEMY_KINDS[enemies.kind[at.row]];
  if (!isWorldBoss(kind) || !run.boss) return;
  const shown = shownOf(picture.world, at.row);
  if (shown < 1) ENTRANCES[kind].around(picture, at, shown, picture.tick - shown * ENTRANCE_TICKS);
  else WARDS[kind](picture, at, run.boss);
}
