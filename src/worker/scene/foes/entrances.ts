// How each world's boss arrives. `shown` runs from 0 to 1.

import { BOSS_RULES } from '../../../content/bosses.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import type { WorldBossKind } from '../../../content/world-bosses.ts';
import { ACT, type FrameWriter, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { between } from '../kit/curves.ts';
import { BOSS_FORWARD } from '../kit/world-bosses.ts';
import type { Picture } from '../picture/picture.ts';
import { badge, type Pose } from '../picture/pose.ts';

export const ENTRANCE_TICKS = ticks(BOSS_RULES.entranceSeconds);
const MOONLIGHT = 0xc8b8ff;

interface Entrance {
  /** Finishes the body just written. */
  body(writer: FrameWriter, shown: number, size: number): void;
  around(picture: Picture, at: Pose, shown: number, startTick: number): void;
}

/** How far through the part of the entrance that runs `from` one share of it `to` another. */
const during = (shown: number, from: number, to: number) => Math.max(0, Math.min(1, (shown - from) / (to - from)));

export const ENTRANCES: Record<WorldBossKind, Entrance> = {
  /** Roots break the ground in a ring, and he grows out of it. */
  elderOak: {
    body: (writer, shown, size) => writer.size(size * between(0.2, 1, shown * shown), size * between(0.05, 1, shown)),
    around({ writer }, { x, y }, _shown, startTick) {
      writer.sprite(LAYER.decals, SPRITE['fx.crack'], x, y).size(1.4).act(ACT.pop, startTick);
      for (let root = 0; root < 8; root++)
        writer
          .sprite(
            LAYER.bodies,
            SPRITE['elderOak.roots'],
            x + Math.cos(root * 0.79) * 76,
            y + Math.sin(root * 0.79) * 38,
          )
          .size(0.6)
          .act(ACT.pop, startTick + root * 3);
      writer
        .sprite(LAYER.top, SPRITE['fx.chip'], x, y - 70)
        .tint(0x78d04c)
        .particles(ACT.fountain, startTick + 32, 28, 22, 120, 1);
    },
  },
  /** A wheel of crows closes, and leaves him standing. */
  reaper: {
    body: (writer, shown) => writer.tint(Math.round(255 * during(shown, 0.65, 1)) * 0x010101, during(shown, 0.25, 0.6)),
    around({ writer }, { x, y }, shown) {
      for (let crow = 0; crow < 16; crow++) {
        const turn = crow * 2.4 + shown * 9;
        const out = between(150, 22, shown) + (crow % 3) * 10;
        writer
          .sprite(LAYER.top, SPRITE['reaper.crow'], x + Math.cos(turn) * out, y + (Math.sin(turn) * out) / 2)
          .height(10 + crow * 6)
          .mirror(Math.sin(turn) > 0)
          .alpha(1 - during(shown, 0.85, 1))
          .motion(MOTION.flutter, crow);
      }
    },
  },
  /** A pool wells up, bubbles, and throws it out. */
  mireToad: {
    body(writer, shown, size) {
      const risen = during(shown, 0.45, 0.7);
      writer
        .size(size * between(0.8, 1, risen), size * Math.max(0.02, risen))
        .height(BOSS_FORWARD + Math.sin(during(shown, 0.55, 1) * Math.PI) * 50)
        .alpha(during(shown, 0.4, 0.5));
    },
    around({ writer }, { x, y }, shown, startTick) {
      writer
        .sprite(LAYER.decals, SPRITE['mireToad.pool'], x, y)
        .size(0.9)
        .alpha(1 - during(shown, 0.9, 1))
        .act(ACT.pop, startTick, 18);
      writer
        .shape(LAYER.over, SHAPE.bubble, x, y, 7)
        .tint(0xa8f0dc)
        .particles(ACT.rise, startTick + 6, 24, 10, 60, 2);
      writer
        .sprite(LAYER.top, SPRITE['fx.shot'], x, y)
        .tint(0x78e0e0)
        .particles(ACT.fountain, startTick + 30, 26, 24, 130, 3);
    },
  },
  /** A dark moon comes down, and the Stag is what stands in its light. */
  nightStag: {
    body: (writer, shown) => writer.alpha(during(shown, 0.4, 0.85)).glow(1 - during(shown, 0.7, 1)),
    around({ writer }, at, shown) {
      const fallen = during(shown, 0, 0.6);
      const strength = 1 - during(shown, 0.8, 1);
      const lift = between(180, 130, fallen);
      writer.shape(LAYER.under, SHAPE.disc, at.x, at.y, 130 * shown, 65 * shown).tint(0x140828, 0.6 * strength);
      writer
        .line(LAYER.over, SHAPE.beam, at.x, at.y - lift, at.x, at.y, between(4, 70, fallen))
        .tint(MOONLIGHT, 0.5 * strength);
      badge(writer, at, SPRITE['nightStag.moon'], lift)
        .size(between(2, 0.7, fallen))
        .alpha(strength);
    },
  },
};
