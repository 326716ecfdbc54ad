// A reaction or a signature is drawn from what it does and whose it is, so a new one has a look at once.

import { BREED_IDS, BREEDS, type Move } from '../../../content/breeds.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, type FrameWriter, LAYER, SHAPE } from '../../../protocol/frame/index.ts';
import { COLOUR } from '../kit/palette.ts';
import { BREED_LOOKS, STRAIN_LOOKS } from '../kit/strains.ts';
import { DECAL_RADIUS } from './abilities.ts';
import { CENTREPIECES, MOVE_TICKS } from './centrepieces.ts';
import { flung, lingering, standing, wreath } from './flourishes.ts';
import type { EffectStyle, PlayingEffect } from './pool.ts';
import { shock, sparks, stain } from './strokes.ts';

export const MOVES = BREED_IDS.map((breed) => BREEDS[breed].move);
const CENTRES = BREED_IDS.map((breed) => CENTREPIECES[breed]);

function drawDeeds(writer: FrameWriter, at: PlayingEffect, move: Move): void {
  const radius = at.value;
  const count = Math.round(radius / 7);
  if (move.burn) wreath(writer, at, SPRITE['fx.flame'], count, radius * 0.85, 1.05);
  if (move.freezeSeconds) {
    stain(writer, at, SPRITE['fx.rime'], 1, MOVE_TICKS).size(radius / DECAL_RADIUS, (radius / DECAL_RADIUS) * 0.8);
    wreath(writer, at, SPRITE['fx.icicle'], count, radius * 0.85, 0.65);
  }
  if (move.expose) wreath(writer, at, STRAIN_LOOKS.acid.sign, Math.min(8, count - 1), radius * 0.7, 1.3);
  if (move.push) {
    const act = move.push > 0 ? ACT.spray : ACT.gather;
    // A gust would say Gale, of a magnet or an eruption.
    if (BREED_LOOKS[at.detail].includes(STRAIN_LOOKS.gale))
      flung(writer, at, SPRITE['fx.gust'], act, 6, radius, 1.1, COLOUR.white, true);
    else flung(writer, at, SPRITE['fx.chevron'], act, 6, radius, 1.1, COLOUR.cream, true);
  }
  if (move.stunSeconds) shock(writer, at, radius * 1.25, COLOUR.cream, 1.25, 6);
  if (move.reaps)
    lingering(
      standing(writer, SPRITE['fx.shaft'], at.x, at.y)
        .size(radius / 45, 0.7)
        .alpha(0.5)
        .glow(0.2),
      at.tick,
      22,
    );
  if (move.heals) flung(writer, at, SPRITE['trait.cross'], ACT.fountain, 5, radius * 1.4);
  if (move.bubbleSeconds)
    writer
      .shape(LAYER.under, SHAPE.bubble, at.x, at.y, radius * 2, radius * 1.6)
      .tint(STRAIN_LOOKS.honey.colour, 0.7)
      .act(ACT.expand, at.tick, 24);
}

/** Its value is its radius. One that leaps has a `leap` for each link, and no area. */
export const move: EffectStyle = {
  ticks: MOVE_TICKS,
  limit: 4,
  gapTicks: 6,
  draw(sheet, at, age) {
    const { writer } = sheet;
    const spec = MOVES[at.detail];
    if (!spec) return;
    const [first, second] = BREED_LOOKS[at.detail];
    const radius = spec.leaps ? 30 : at.value;
    shock(writer, at, radius, first.colour, 1.25);
    shock(writer, at, radius * 0.8, second.colour, 1.25, 3);
    if (!spec.leaps) drawDeeds(writer, at, spec);
    const act = (spec.push ?? 0) < 0 ? ACT.gather : ACT.spray;
    flung(writer, at, first.sign, act, 3, radius, 1.2);
    if (second !== first) flung(writer, at, second.sign, act, 3, radius * 0.8, 1.2);
    sparks(writer, at, second.colour, 6, radius);
    CENTRES[at.detail]?.(sheet, at, age);
    const light = first.light || second.light;
    if (light)
      writer
        .light(at.x, at.y, 60 + radius, light)
        .flicker(spec.burn ? 0.4 : 0, at.seed)
        .act(ACT.fade, at.tick + MOVE_TICKS / 2, MOVE_TICKS / 2);
  },
};
