// What the Trial adds to the ordinary scene. The things to be pressed are the page's, which keeps them a finger wide.

import type { Point } from '../../content/geometry.ts';
import { SPRITE } from '../../content/sprites/index.ts';
import { type Aim, placeOfAim, TRIAL_PHASES, tierOf } from '../../content/trial.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE } from '../../protocol/frame/index.ts';
import type { BoutEvent } from '../../protocol/trial.ts';
import { noise } from '../scene/kit/curves.ts';
import { appendAmount, finishText, firstGlyph } from '../scene/kit/numbers.ts';
import { COLOUR } from '../scene/kit/palette.ts';
import { flash, shake } from '../scene/kit/screen-effects.ts';
import { startAct } from '../scene/picture/memory.ts';
import type { Picture } from '../scene/picture/picture.ts';
import { type Arena, bodyOf } from './arena.ts';
import type { Bout } from './state.ts';

/** An event that is still being shown. */
export interface Shown {
  event: BoutEvent;
  tick: number;
  tier: number;
  /** Whether its shake or flash has been set off. */
  begun: boolean;
}

export const SHOWN_TICKS = 36;
const DUSK = 2;
const TORCHES = 10;
const TIER_COLOURS = [COLOUR.cream, COLOUR.ice, COLOUR.gold, COLOUR.fire, COLOUR.baby];

export const show = (event: BoutEvent, tick: number, { combo }: Bout): Shown => ({
  event,
  tick,
  tier: tierOf(combo),
  begun: false,
});

function drawRing({ writer }: Picture, { at, radius }: Arena, colour: number): void {
  const [width, depth] = [radius * 3.3, radius * 2.2];
  writer.shape(LAYER.under, SHAPE.ring, at.x, at.y, width, depth).tint(COLOUR.gold, 0.8).stroke(3).value(0.1);
  writer.shape(LAYER.under, SHAPE.auraGene, at.x, at.y, radius * 1.9, radius * 0.95).tint(colour);
  writer.light(at.x, at.y - radius / 2, width * 1.2, COLOUR.cream, 0.6);
  for (let torch = 0; torch < TORCHES; torch++) {
    const angle = ((torch + 0.5) / TORCHES) * 2 * Math.PI;
    const [x, y] = [at.x + Math.cos(angle) * width, at.y + Math.sin(angle) * depth];
    writer.sprite(LAYER.bodies, SPRITE['fx.flame'], x, y).size(1.3).glow(0.4).motion(MOTION.sway, torch);
    writer.light(x, y, 55, COLOUR.fire, 0.6).flicker(0.3, torch);
  }
}

function drawCondition({ writer }: Picture, arena: Arena, bout: Bout): void {
  const { x, y, radius } = bodyOf(arena);
  if (bout.ailmentTicks.guard > 0)
    writer
      .shape(LAYER.over, SHAPE.bubble, x, y, radius * 1.45)
      .tint(COLOUR.ice, 0.9)
      .stroke(5)
      .motion(MOTION.jelly);
  else if (TRIAL_PHASES[bout.phase].taps > 1)
    writer
      .shape(LAYER.over, SHAPE.bubble, x, y, radius * 1.3)
      .tint(COLOUR.stone, 0.55)
      .stroke(3);
  if (bout.dazedTicks > 0)
    writer
      .sprite(LAYER.top, SPRITE['fx.dizzy'], x, y - radius * 0.9)
      .size(2.6)
      .motion(MOTION.bob);
  if (bout.ailmentTicks.goo > 0)
    writer.sprite(LAYER.top, SPRITE['fx.splat'], x, y).size(2.4).tint(COLOUR.venom, 0.65).motion(MOTION.jelly);
}

function drawFigure({ writer }: Picture, { x, y }: Point, value: number, tick: number, size: number, colour: number) {
  appendAmount(value);
  writer.sprite(LAYER.top, firstGlyph(), x, y).size(size).tint(colour).act(ACT.float, tick, 18);
  finishText(writer.aim((noise(tick) - 0.5) * 90, -46));
}

function drawBurst({ writer }: Picture, { x, y }: Point, tick: number, radius: number, colour: number): void {
  writer.shape(LAYER.over, SHAPE.shock, x, y, radius).tint(colour).act(ACT.expand, tick, 12);
  writer.shape(LAYER.over, SHAPE.spark, x, y, 7).tint(colour).particles(ACT.spray, tick, 16, 8, radius, tick);
}

function drawEvent(picture: Picture, arena: Arena, { event, tick, tier }: Shown): void {
  const { writer } = picture;
  const body = bodyOf(arena);
  const placeOf = (aim: Aim): Point => placeOfAim(body, aim);
  if (event.type === 'hit') {
    const { x, y } = event.soft ? placeOf(event.aim) : body;
    const spread = event.soft ? 14 : body.radius * 1.1;
    const at = { x: x + (noise(tick) - 0.5) * spread, y: y + (noise(tick + 0.5) - 0.5) * spread };
    const colour = event.weak ? COLOUR.stone : TIER_COLOURS[tier];
    const size = event.weak ? 0.8 : 1.3 + tier * 0.15 + (event.soft ? 0.3 : 0);
    writer
      .sprite(LAYER.top, SPRITE['fx.slash'], at.x, at.y)
      .size(size)
      .angle(tick * 2.4)
      .tint(colour)
      .act(ACT.strike, tick);
    if (!event.weak) drawBurst(picture, at, tick, 22 + tier * 6, colour);
    drawFigure(picture, at, event.damage, tick, size, colour);
  } else if (event.type === 'swat') drawBurst(picture, placeOf(event.aim), tick, 50, COLOUR.health);
  else if (event.type === 'dodged') drawBurst(picture, body, tick, body.radius * 2.6, COLOUR.health);
  else if (event.type === 'purse') {
    drawBurst(picture, body, tick, body.radius * 3, COLOUR.gold);
    writer.sprite(LAYER.top, SPRITE.token, body.x, body.y).size(1.2).particles(ACT.fountain, tick, 32, 22, 150, tick);
    drawFigure(picture, body, event.damage, tick + 4, 3, COLOUR.gold);
  }
}

/** Only the rare events flash, and a tap makes him bounce without whitening. */
function begin({ memory, tick }: Picture, { row }: Arena, shown: Shown, bout: Bout): void {
  const { screenEffects, enemies } = memory;
  const { type } = shown.event;
  shown.begun = true;
  if (type === 'hit' && !bout.threat) startAct(enemies, row, ACT.spit, tick);
  else if (type === 'dodged' || type === 'purse') startAct(enemies, row, ACT.land, tick);
  else if (type === 'lost') startAct(enemies, row, ACT.jump, tick, 192, 30);
  else if (type === 'won') memory.cheerTick = tick;
  if (type === 'dodged') shake(screenEffects, tick, 3);
  else if (type === 'purse' || type === 'suffered') shake(screenEffects, tick, 5);
  else if (type === 'phase') shake(screenEffects, tick, 9);
  if (type === 'suffered') flash(screenEffects, tick, COLOUR.danger, 0.2);
}

export function drawTrial(picture: Picture, arena: Arena, bout: Bout | null, shown: readonly Shown[]): void {
  const { writer } = picture;
  writer.look.daylight = DUSK;
  drawRing(picture, arena, TIER_COLOURS[tierOf(bout?.combo ?? 0)]);
  if (bout?.stage !== 'won') {
    const { x, y, radius } = bodyOf(arena);
    writer
      .sprite(LAYER.decals, SPRITE['fx.rays'], x, y)
      .size(radius / 14)
      .tint(COLOUR.gold, 0.45)
      .flags(FLAG.additive);
    writer.motion(MOTION.spinSlow);
  }
  if (!bout) return;
  if (bout.stage === 'fight') drawCondition(picture, arena, bout);
  for (const each of shown) {
    if (!each.begun) begin(picture, arena, each, bout);
    drawEvent(picture, arena, each);
  }
}
