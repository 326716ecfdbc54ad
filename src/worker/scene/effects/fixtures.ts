import { OUTPOST_KINDS, OUTPOST_PAY } from '../../../content/fixtures.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { STRUCTURE, STRUCTURE_KINDS, STRUCTURE_SPECS, type StructureKind } from '../../../content/structures.ts';
import { ACT, type FrameWriter, LAYER } from '../../../protocol/frame/index.ts';
import { append, appendAmount, finishText, firstGlyph } from '../kit/numbers.ts';
import { COLOUR } from '../kit/palette.ts';
import { STRUCTURE_SPRITES } from '../kit/sprites.ts';
import type { EffectStyle, PlayingEffect } from './pool.ts';
import { debris, radiance, rising, shock, smoke, sparks } from './strokes.ts';

const PAY_TICKS = 60;

const NOT_WOODEN: Partial<Record<StructureKind, number>> = {
  boulder: COLOUR.stone,
  cannonTower: COLOUR.stone,
  fountain: COLOUR.stone,
  galeTower: COLOUR.stone,
  frostTower: COLOUR.ice,
  cage: 0xa4b6d0,
};
const CHIP_COLOURS = STRUCTURE_KINDS.map((kind) => NOT_WOODEN[kind] ?? COLOUR.wood);

export const splinters: EffectStyle = {
  ticks: 18,
  limit: 4,
  gapTicks: 4,
  draw: ({ writer }, effect) => debris(writer, effect, SPRITE['fx.chip'], CHIP_COLOURS[effect.detail], 3, 22),
};

export const rubble: EffectStyle = {
  ticks: 26,
  limit: 4,
  draw({ writer }, effect) {
    const { role, radius } = STRUCTURE_SPECS[effect.detail];
    if (role === 'obstacle') {
      writer.sprite(LAYER.bodies, STRUCTURE_SPRITES[effect.detail][1], effect.x, effect.y).act(ACT.burst, effect.tick);
      shock(writer, effect, radius * 2.4, COLOUR.dust);
    }
    debris(writer, effect, SPRITE['fx.chip'], CHIP_COLOURS[effect.detail], Math.round(radius * 0.6), radius * 2.2);
    smoke(writer, effect, COLOUR.dust, 5, radius * 1.6);
  },
};

/** A spurt of coins or essence, under the amount. */
function payOut(writer: FrameWriter, effect: PlayingEffect, essence: boolean): void {
  const { x, y, tick, seed, value } = effect;
  const colour = essence ? COLOUR.essence : COLOUR.gold;
  radiance(writer, effect, colour, 64, 26);
  for (let spurt = 0; spurt < 2; spurt++)
    writer
      .sprite(LAYER.top, essence ? SPRITE.essence : SPRITE.token, x, y - 14)
      .size(0.8)
      .particles(ACT.fountain, tick + spurt * 9, 26, 5, 60, seed + spurt);
  append(SPRITE['glyph.plus']);
  appendAmount(value);
  finishText(
    writer
      .sprite(LAYER.top, firstGlyph(), x, y - 40)
      .size(1.8)
      .tint(colour)
      .glow(0.3)
      .act(ACT.float, tick, PAY_TICKS),
  );
}

export const outpostPay: EffectStyle = {
  ticks: PAY_TICKS,
  limit: 4,
  draw({ writer }, effect) {
    const kind = OUTPOST_KINDS[effect.detail - STRUCTURE[OUTPOST_KINDS[0]]];
    payOut(writer, effect, OUTPOST_PAY[kind]?.currency === 'essence');
  },
};

export const loot: EffectStyle = {
  ticks: PAY_TICKS,
  limit: 2,
  draw({ writer }, effect) {
    writer
      .sprite(LAYER.top, SPRITE['fx.chest'], effect.x, effect.y)
      .glow(0.3)
      .act(ACT.float, effect.tick, PAY_TICKS)
      .aim(0, -4);
    payOut(writer, effect, false);
  },
};

export const freedom: EffectStyle = {
  ticks: 36,
  limit: 2,
  draw({ writer }, effect) {
    radiance(writer, effect, COLOUR.baby, 80, 34);
    rising(writer, effect, SPRITE['fx.love'], 8, 56);
  },
};

export const restoration: EffectStyle = {
  ticks: 30,
  limit: 2,
  draw({ writer }, effect) {
    radiance(writer, effect, COLOUR.cream, 84, 28);
    shock(writer, effect, 70, COLOUR.gold);
    sparks(writer, effect, COLOUR.gold, 10, 60);
  },
};

const MORSELS = 4;

/** Food flies from the outpost to the enemy's mouth. */
export const feast: EffectStyle = {
  ticks: 24,
  limit: 5,
  gapTicks: 2,
  draw({ writer }, effect) {
    const { x, y, toX, toY, tick } = effect;
    for (let morsel = 0; morsel < MORSELS; morsel++)
      writer
        .sprite(LAYER.top, SPRITE['fx.shot'], x, y - 16)
        .size(1.4)
        .tint(COLOUR.fire)
        .act(ACT.gather, tick + morsel * 3, 14)
        .aim(toX - x, toY - y);
    shock(writer, effect, 34, COLOUR.fire, 2, 8);
  },
};
