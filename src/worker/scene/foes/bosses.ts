import { BOSS_RULES, bossOf } from '../../../content/bosses.ts';
import { ENEMY } from '../../../content/enemies.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, BEND, FLAG, type FrameWriter, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { isEnraged } from '../../sim/formulas/bosses.ts';
import { STANCE } from '../../sim/state/bodies.ts';
import { rowOf } from '../../sim/state/table.ts';
import type { World } from '../../sim/state/world.ts';
import { LEAP_SECONDS } from '../../sim/systems/bosses/hazards.ts';
import { arc, between } from '../kit/curves.ts';
import { ENEMY_ANIMATIONS } from '../kit/enemy-animations.ts';
import { COLOUR, ICHOR } from '../kit/palette.ts';
import { ENEMY_SPRITES } from '../kit/sprites.ts';
import { IS_WORLD_BOSS, STATURE } from '../kit/world-bosses.ts';
import type { Picture } from '../picture/picture.ts';
import type { Pose } from '../picture/pose.ts';
import { badge, overlay, shine, underfoot } from '../picture/pose.ts';
import { drawWard, dressWorldBoss } from './world-bosses.ts';

const LEAP_TICKS = ticks(LEAP_SECONDS);
const LEAP_HEIGHT = 46;
const ENTRANCE_TICKS = ticks(BOSS_RULES.entranceSeconds);
const STEAM_PUFFS = 4;
/** Any smaller, and a boss is lost in its escort. */
const FARTHEST = 0.65;

/** A boss's drawings are fetched a wave ahead of it. */
export function expectBosses({ world, writer }: Picture): void {
  for (let ahead = 0; ahead <= 1; ahead++) {
    const boss = bossOf(world.run.wave + ahead, world.run);
    if (boss) writer.expect(ENEMY_SPRITES[ENEMY[boss]].windup);
  }
}

export function bossHeight({ enemies }: World, row: number): number {
  return enemies.stance[row] === STANCE.leaping ? LEAP_HEIGHT * arc(enemies.stanceTicks[row] / LEAP_TICKS) : 0;
}

/** The share of its size at which a boss is drawn. One that the map's top edge would behead looks farther off instead. */
export function nearness({ field, enemies }: World, row: number, kind: number): number {
  const tall = ENEMY_ANIMATIONS[kind].height * enemies.size[row] * (IS_WORLD_BOSS[kind] ? STATURE : 1);
  return Math.max(FARTHEST, Math.min(1, (enemies.y[row] - field.bounds.top) / tall));
}

/** The kind that decoys pretend to be. */
export function disguiseOf({ run, enemies }: World): number {
  const row = rowOf(enemies, run.boss?.id ?? 0);
  return row < 0 ? ENEMY.shadowKing : enemies.kind[row];
}

/** Finishes the body just written: a decoy is see-through, a boss steps out of its own silhouette, and rage reddens. */
export function dressBoss(picture: Picture, at: Pose, size: number): void {
  if (dressWorldBoss(picture, at, size)) return;
  const { world, writer } = picture;
  const { enemies } = world;
  if (enemies.kind[at.row] === ENEMY.decoy) {
    writer.tint(0xe8dcff, 0.86).motion(MOTION.sway, at.id);
  } else if (enemies.stance[at.row] === STANCE.entering) {
    const shown = 1 - Math.min(1, enemies.stanceTicks[at.row] / ENTRANCE_TICKS);
    const light = Math.round(255 * Math.min(1, 0.1 + shown * shown * 1.5));
    writer.tint(light * 0x010101).size(size * between(0.55, 1, Math.sqrt(shown)));
  } else if (isEnraged(world, at.row)) writer.tint(0xffa898).glow(0.2);
}

/** The Shadow King winds the picture round himself. His decoys do not. */
function drawWarp(writer: FrameWriter, at: Pose, raging: boolean): void {
  writer
    .bend(BEND.warp, at.x, at.y, at.radius * 4)
    .from(at.fromX, at.fromY)
    .height(at.height + at.radius * 1.15, at.fromHeight + at.radius * 1.15)
    .alpha(raging ? 1 : 0.65);
}

/** What surrounds a true boss: its aura, the steam of its rage, its shield. */
export function drawMajesty(picture: Picture, at: Pose): void {
  const { world, writer } = picture;
  drawWard(picture, at);
  const raging = isEnraged(world, at.row);
  if (world.enemies.kind[at.row] === ENEMY.shadowKing) drawWarp(writer, at, raging);
  shine(writer, at, ICHOR[world.enemies.kind[at.row]], at.radius * 3.4, raging ? 0.8 : 0.45);
  // Red on the ground means a blow is coming, so rage burns there in the boss's own colour.
  if (raging) underfoot(writer, at, SHAPE.auraElite, 1.8).tint(ICHOR[world.enemies.kind[at.row]]);
  if (raging)
    for (let puff = 0; puff < STEAM_PUFFS; puff++) {
      const side = puff % 2 ? 1 : -1;
      badge(writer, at, SPRITE['fx.puff'], at.radius * 1.7)
        .tint(COLOUR.hurt, 0.85)
        .offset(side * 26, 0)
        .flags(FLAG.repeat | FLAG.particle)
        .seed(puff + 1)
        .act(ACT.rise, 0, 22)
        .aim(side * 36, 0);
    }
  if ((world.run.boss?.shieldHp ?? 0) > 0)
    overlay(writer, at, SHAPE.bubble, at.radius * 1.15, at.radius * 1.7)
      .tint(COLOUR.gold, 0.7)
      .stroke(4)
      .motion(MOTION.jelly);
}
