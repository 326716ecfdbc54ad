import { ENTITY, HERO_PICK_ID } from '../../../content/entities.ts';
import { HERO, POWERS } from '../../../content/hero.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { airTicksOf, HERO_BREED, HERO_STRIDE, heroSize, isBowling, paceOf } from '../../sim/formulas/hero.ts';
import type { Hero } from '../../sim/state/hero.ts';
import { rowOf } from '../../sim/state/table.ts';
import { begin } from '../effects/pool.ts';
import { arc, between, sinceBeat } from '../kit/curves.ts';
import { colourOf, drawSigns, dress } from '../kit/jelly.ts';
import { COLOUR, healthColour } from '../kit/palette.ts';
import { drawFooting } from '../picture/footing.ts';
import { startAct } from '../picture/memory.ts';
import type { Picture } from '../picture/picture.ts';
import { badge, follow, healthBar, type Pose, perform, shadow, shine, underfoot, upright } from '../picture/pose.ts';
import { isAtBanner } from '../slimes/banners.ts';
import { drawGlimpse } from './glimpse.ts';
import { drawConker, drawTracks } from './powers.ts';
import { BODY, recall } from './traces.ts';

/** In radians, at full speed. */
const LEAN = 0.26;
const STRETCH = 0.12;
const FLOP_HEIGHT = 44;
const [STRIKE_TICKS, DUST_TICKS] = [6, 2];
/** It is sorted as if it stood this much nearer, so that a crowd does not hide it. */
const FORWARD = 36;

/** Leans it into its run, squashes it as it pulls up, and kicks up dust. */
function keepUp({ memory, tick, spanTicks }: Picture, hero: Hero): void {
  const known = recall(memory, hero);
  const runs = paceOf(hero) > HERO_STRIDE / 2;
  const ease = spanTicks === 0 ? 1 : 0.6;
  known.lean = between(known.lean, (LEAN * hero.stepX) / HERO_STRIDE, ease);
  known.size = between(known.size, heroSize(hero), spanTicks === 0 ? 1 : 0.35);
  if (known.ran && !runs) startAct(known.traces, 0, ACT.land, tick);
  known.ran = runs;
  if (!runs || tick - known.dustTick < DUST_TICKS) return;
  known.dustTick = tick;
  begin(memory.pools.heroDust, tick, hero.x - hero.stepX * 2.5, hero.y - hero.stepY * 2.5);
}

function faceOf({ tick, memory, focus }: Picture, hero: Hero, hitTick: number): number {
  if (tick - hitTick < 8) return SPRITE['hero.ouch'];
  if (hero.runTicks > 20 || tick - memory.cheerTick < 54 || focus.hovered === HERO_PICK_ID) return SPRITE['hero.happy'];
  return sinceBeat(tick, HERO_PICK_ID, 100) < 4 ? SPRITE['hero.blink'] : SPRITE['hero.face'];
}

function drawBody(picture: Picture, hero: Hero, at: Pose): void {
  const { world, writer, memory, tick, focus } = picture;
  const { traces, lean, size, ran } = recall(memory, hero);
  const looks = world.breeds[HERO_BREED];
  const strikes = traces.act[0] === ACT.lunge && tick - traces.actTick[0] < STRIKE_TICKS;
  const body = strikes ? SPRITE['hero.attack'] : SPRITE.hero;
  const flap = focus.reducedMotion || tick % 6 < 3 ? SPRITE['hero.capeOut'] : SPRITE['hero.capeUp'];
  const stretch = (STRETCH * (Math.abs(hero.stepX) - Math.abs(hero.stepY))) / HERO_STRIDE;
  const left = traces.facesLeft[0] === 1;
  const cape = ran || at.height > 0 ? flap : SPRITE['hero.cape'];
  // A banner is drawn over every body, but a tap there takes the hero.
  (isAtBanner(picture, at) ? badge(writer, at, cape, 0) : upright(writer, at, cape, FORWARD))
    .size(size * (1 + stretch), size * (1 - stretch))
    .angle(lean)
    .mirror(left)
    .motion(at.height > 0 ? MOTION.dangle : at.walking ? MOTION.hop : MOTION.jelly, at.id);
  perform(picture, traces, 0).part(body);
  const slime = dress(writer, body, looks);
  writer
    .part(faceOf(picture, hero, traces.hitTick[0]), slime)
    .offset((1.5 * Math.abs(hero.stepX)) / HERO_STRIDE, (2 * hero.stepY) / HERO_STRIDE);
  drawSigns(writer, body, looks, slime, size);
}

function drawBall({ writer, tick, focus }: Picture, hero: Hero, at: Pose): void {
  upright(writer, at, SPRITE['hero.ball'], FORWARD)
    .height(HERO.radius + FORWARD)
    .angle(focus.reducedMotion ? 0 : tick * 0.55 * (hero.stepX < 0 ? -1 : 1))
    .glow(0.2);
}

function drawFallen({ writer, tick }: Picture, hero: Hero, at: Pose): void {
  const whole = ticks(HERO.downSeconds);
  upright(writer, at, SPRITE['hero.down'], FORWARD).motion(MOTION.breathe, at.id);
  badge(writer, at, SPRITE['fx.dizzy'], 26).motion(MOTION.bob, at.id);
  underfoot(writer, at, SHAPE.timerRing, 2)
    .tint(COLOUR.cream)
    .stroke(3)
    .act(ACT.timer, tick - whole + hero.downTicks, whole);
}

/** Where the player has sent it, until it is there. */
function drawGoal({ world: { enemies }, writer, signScale }: Picture, hero: Hero): void {
  if (hero.orderTicks === 0 || hero.stillTicks > 0) return;
  const quarry = rowOf(enemies, hero.after);
  const goal = quarry >= 0 ? { x: enemies.x[quarry], y: enemies.y[quarry] } : hero.to;
  if (!goal) return;
  writer
    .shape(LAYER.under, SHAPE.ring, goal.x, goal.y, 13 * signScale, 6.5 * signScale)
    .tint(quarry >= 0 ? COLOUR.danger : COLOUR.gold)
    .stroke(2.5)
    .value(0.3)
    .motion(MOTION.pulse);
}

export function drawHero(picture: Picture): void {
  const { world, writer, memory } = picture;
  const { hero } = world.run;
  if (!hero) {
    drawGlimpse(picture);
    return;
  }
  keepUp(picture, hero);
  const { traces, size } = recall(memory, hero);
  const height = FLOP_HEIGHT * arc(airTicksOf(hero) / ticks(POWERS.flop.airSeconds));
  const at = follow(picture, traces, BODY, 0, HERO.radius * size, height);
  drawTracks(picture, hero, at);
  drawGoal(picture, hero);
  shadow(writer, at).tint(colourOf(world.breeds[HERO_BREED]) ?? COLOUR.cream);
  writer.pick(at.id, ENTITY.hero, at.x, at.y - at.radius * 0.9, at.radius * 1.35);
  if (hero.downTicks > 0) {
    drawFallen(picture, hero, at);
    return;
  }
  underfoot(writer, at, SHAPE.ring, 1.55).tint(COLOUR.gold).stroke(2.4).value(0.25).glow(0.3);
  shine(writer, at, COLOUR.cream, 80, 0.45);
  if (isBowling(hero)) drawBall(picture, hero, at);
  else drawBody(picture, hero, at);
  drawFooting(picture, at, FORWARD);
  if (hero.powers.includes('conker')) drawConker(picture, hero, at);
  // Once it wears a squad's breed, it would be lost among them.
  badge(writer, at, SPRITE['fx.arrow'], at.radius * 3.3)
    .size(1.1 * picture.signScale)
    .tint(COLOUR.gold)
    .motion(MOTION.bob);
  if (hero.health < 1) healthBar(writer, at, at.radius * 3, hero.health, true).tint(healthColour(hero.health));
}
