import { ENEMY_SPECS } from '../../../content/enemies.ts';
import { SLIME_SPECS } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { BOSS_FALL } from '../../../protocol/events.ts';
import { ACT, FLAG, LAYER, MOTION } from '../../../protocol/frame/index.ts';
import { between, noise } from '../kit/curves.ts';
import { ENEMY_ANIMATIONS } from '../kit/enemy-animations.ts';
import { colourOf, dress } from '../kit/jelly.ts';
import { BIOME_GLOWS, COLOUR, ICHOR } from '../kit/palette.ts';
import { spritesOf } from '../kit/regent-sprites.ts';
import { ENEMY_SPRITES, SLIME_SPRITES } from '../kit/sprites.ts';
import { IS_WORLD_BOSS, paletteOf, STATURE, TO_SECOND_BODY } from '../kit/world-bosses.ts';
import type { EffectStyle } from './pool.ts';
import { debris, radiance, shock, smoke, sparks, stain } from './strokes.ts';

const STAIN_TICKS = 150;

export const enemyDeath: EffectStyle = {
  ticks: 20,
  limit: 16,
  gapTicks: 0.05,
  draw({ writer, world, skills }, effect) {
    const { detail: kind, value: size } = effect;
    const { death, remains } = ENEMY_ANIMATIONS[kind];
    const { biome } = world.run;
    const colour = ICHOR[kind];
    const reach = ENEMY_SPECS[kind].radius * size * 2;
    writer
      .sprite(LAYER.bodies, ENEMY_SPRITES[kind].windup, effect.x, effect.y)
      .size(size * world.bodyScale)
      .mirror(effect.toX < effect.x)
      .flags(FLAG.foe)
      .act(death, effect.tick);
    if (remains === 'smoke') smoke(writer, effect, colour, 4, reach);
    else debris(writer, effect, SPRITE[remains === 'chips' ? 'fx.chip' : 'fx.shot'], colour, 4, reach);
    // Deaths grow richer from one biome to the next.
    sparks(writer, effect, biome === 0 ? COLOUR.cream : BIOME_GLOWS[biome], 2 + biome, reach + biome * 6);
    if (biome >= 2) shock(writer, effect, reach * 1.2, colour);
    if (biome >= 3) radiance(writer, effect, colour, reach * 1.2, 12);
    if (skills.warEconomy) {
      debris(writer, effect, SPRITE.token, COLOUR.white, 2, 12);
      sparks(writer, effect, COLOUR.essence, 2, 22, 2);
    }
  },
};

export const enemyStain: EffectStyle = {
  ticks: STAIN_TICKS,
  limit: 14,
  gapTicks: 2,
  draw({ writer }, effect) {
    const size = (ENEMY_SPECS[effect.detail].radius / 15) * effect.value;
    stain(writer, effect, SPRITE['fx.splat'], size, STAIN_TICKS).tint(ICHOR[effect.detail], 0.45);
  },
};

/** A boss shudders and cracks with light for this long before it bursts. */
export const THROES_TICKS = ticks(BOSS_FALL.throesSeconds);
const THROES = 7;

export const bossDeath: EffectStyle = {
  ticks: THROES_TICKS + 180,
  limit: 2,
  draw({ writer, world }, effect, age) {
    const { x, y, tick, detail: kind, seed } = effect;
    const colour = ICHOR[kind];
    const swelling = Math.min(1, age / THROES_TICKS);
    if (age >= THROES_TICKS) stain(writer, effect, SPRITE['fx.splat'], 5, THROES_TICKS + 180).tint(colour, 0.7);
    if (age > THROES_TICKS + 45) return;

    if (age <= THROES_TICKS)
      writer
        .sprite(LAYER.bodies, SPRITE['fx.rays'], x, y - 1)
        .height(48)
        .size(1 + 2 * swelling)
        .tint(COLOUR.cream, 0.9)
        .glow(1)
        .motion(MOTION.spinSlow);
    writer
      .sprite(LAYER.bodies, spritesOf(world, kind).windup + TO_SECOND_BODY[kind], x, y)
      .size((IS_WORLD_BOSS[kind] ? STATURE : 1) + 0.12 * swelling)
      .flags(paletteOf(kind))
      .motion(MOTION.tremble)
      .glow(swelling)
      .act(ACT.burst, tick + THROES_TICKS);
    for (let blast = 0; blast < THROES; blast++) {
      const blastX = x + between(-36, 36, noise(seed + blast));
      const blastY = y - between(15, 85, noise(seed - blast - 1));
      const start = tick + (blast * THROES_TICKS) / THROES;
      writer
        .sprite(LAYER.top, SPRITE['fx.star'], blastX, blastY)
        .size(2)
        .angle(blast)
        .glow(0.8)
        .act(ACT.strike, start, 10);
      writer
        .sprite(LAYER.top, SPRITE['fx.shot'], blastX, blastY)
        .tint(colour)
        .particles(ACT.fountain, start, 20, 4, 50, seed + blast);
    }
    shock(writer, effect, 260, COLOUR.cream, 2, THROES_TICKS);
    shock(writer, effect, 170, colour, 2, THROES_TICKS + 5);
    radiance(writer, effect, COLOUR.gold, 190, 30, THROES_TICKS);
    smoke(writer, effect, COLOUR.cream, 10, 90, THROES_TICKS);
    debris(writer, effect, SPRITE['fx.shot'], colour, 26, 190, THROES_TICKS);
    sparks(writer, effect, COLOUR.gold, 30, 170, THROES_TICKS);
  },
};

export const slimeFall: EffectStyle = {
  ticks: 45,
  limit: 10,
  gapTicks: 0.1,
  draw({ writer, world, skills }, effect) {
    const { x, y, tick, detail: kind } = effect;
    const { body, ouch, blink } = SLIME_SPRITES[kind];
    const looks = world.breeds[effect.value];
    const colour = colourOf(looks) ?? SLIME_SPECS[kind].colour;
    stain(writer, effect, SPRITE['fx.splat'], world.bodyScale, 45).tint(colour, 0.7);
    writer.sprite(LAYER.bodies, body, x, y).size(world.bodyScale).act(ACT.splat, tick);
    writer.part(ouch, dress(writer, body, looks));
    debris(writer, effect, SPRITE['fx.shot'], skills.slimeSplit ? COLOUR.baby : colour, 5, 28);
    // Its ghost goes up, so that a loss is noticed even in a crowd.
    writer
      .sprite(LAYER.top, body, x, y)
      .size(0.7 * world.bodyScale)
      .flags(FLAG.solid)
      .tint(COLOUR.white, 0.7)
      .act(ACT.float, tick + 6, 39)
      .aim(0, -42);
    writer.part(blink).tint(colour);
  },
};

export const revival: EffectStyle = {
  ticks: 24,
  limit: 6,
  draw({ writer }, effect) {
    radiance(writer, effect, COLOUR.ice, 46, 20);
    shock(writer, effect, 36, COLOUR.ice);
    writer
      .sprite(LAYER.top, SPRITE['hat.halo'], effect.x, effect.y - 22)
      .glow(1)
      .act(ACT.float, effect.tick, 24);
  },
};
