import { TICKS_PER_SECOND } from '../../content/time.ts';
import { atmosphereOf } from '../../gpu/atmosphere.ts';
import { type Camera, scaleOf, writeView } from '../../gpu/camera.ts';
import { CLOCK_WRAP_SECONDS, GLOBAL } from '../../gpu/globals.ts';
import { createLook, type Frame } from '../../protocol/frame/index.ts';
import type { Rung } from './auto-quality.ts';
import { advancePlayhead } from './playhead.ts';
import { createScreenEffects, playScreenEffects, stopScreenEffects } from './screen-effects.ts';

const EASE_MS = 900;
/** A gap too small to see, at which easing ends. */
const EASED = 0.01;
const PARALLAX_SWAY_UNITS = 7;
const PARALLAX_SWAY_SECONDS = 40;
/** The glow's strength by day, and what full darkness adds. */
const BLOOM = { day: 1.15, dark: 0.65 };

/** Everything about the picture that changes with time rather than with the worker's frames. */
export function createAnimation(reducedMotion: boolean) {
  const atmosphere = atmosphereOf(createLook());
  return {
    reducedMotion,
    heldSeconds: null as number | null,
    playhead: { tick: 0, lagTicks: 0, blend: 1 },
    screenEffects: createScreenEffects(),
    ambientSeconds: 0,
    wind: 0,
    /** As shown, and the one towards which it eases. */
    atmosphere,
    nextAtmosphere: atmosphere,
    easing: false,
  };
}
export type AnimationState = ReturnType<typeof createAnimation>;

function easeAtmosphere(animation: AnimationState, share: number): void {
  const { atmosphere, nextAtmosphere } = animation;
  animation.easing = false;
  for (let at = 0; at < atmosphere.length; at++) {
    atmosphere[at] += (nextAtmosphere[at] - atmosphere[at]) * share;
    animation.easing ||= Math.abs(nextAtmosphere[at] - atmosphere[at]) > EASED;
  }
  if (!animation.easing) atmosphere.set(nextAtmosphere);
}

/** No flash, no shake and no change of light is under way. */
export const isCalm = ({ easing, screenEffects }: AnimationState): boolean =>
  !easing && screenEffects.flashAmount === 0 && screenEffects.offset.x === 0 && screenEffects.offset.y === 0;

export function advanceAnimation(animation: AnimationState, frame: Frame, nowMs: number, elapsedMs: number): void {
  const { atmosphere, heldSeconds, reducedMotion, screenEffects } = animation;
  advancePlayhead(animation.playhead, frame, elapsedMs);
  if (reducedMotion) stopScreenEffects(screenEffects);
  else playScreenEffects(screenEffects, nowMs, heldSeconds === null ? null : frame.tick);

  const stoppedAt = reducedMotion ? 0 : heldSeconds;
  if (animation.easing) easeAtmosphere(animation, stoppedAt === null ? Math.min(1, elapsedMs / EASE_MS) : 1);
  const windSpeed = atmosphere[GLOBAL.wind];
  animation.ambientSeconds = (stoppedAt ?? nowMs / 1000) % CLOCK_WRAP_SECONDS;
  animation.wind = (stoppedAt === null ? animation.wind + (windSpeed * elapsedMs) / 1000 : windSpeed * stoppedAt) % 1;
}

export function writeGlobals(
  animation: AnimationState,
  camera: Camera,
  rung: Rung,
  renderScale: number,
  stillGround: boolean,
  globals: Float32Array,
): void {
  const { playhead, screenEffects, ambientSeconds, reducedMotion } = animation;
  globals.set(animation.atmosphere);
  writeView(camera, screenEffects.offset, globals, GLOBAL.view);
  for (let channel = 0; channel < 3; channel++) {
    globals[GLOBAL.flash + channel] = ((screenEffects.flash.colour >> (16 - 8 * channel)) & 255) / 255;
  }
  globals[GLOBAL.flash + 3] = screenEffects.flashAmount;
  globals[GLOBAL.blend] = playhead.blend;
  globals[GLOBAL.lagTicks] = playhead.lagTicks;
  globals[GLOBAL.gameSeconds] = ((playhead.tick - playhead.lagTicks) / TICKS_PER_SECOND) % CLOCK_WRAP_SECONDS;
  globals[GLOBAL.ambientSeconds] = ambientSeconds;
  globals[GLOBAL.pixelsPerUnit] = scaleOf(camera) * renderScale;
  globals[GLOBAL.fieldTop] = camera.field.y;
  globals[GLOBAL.fieldHeight] = camera.field.height;
  globals[GLOBAL.motion] = reducedMotion ? 0 : 1;
  globals[GLOBAL.particles] = reducedMotion || rung.level === 'low' ? 0 : 1;
  globals[GLOBAL.bloom] = (BLOOM.day + BLOOM.dark * globals[GLOBAL.lamps]) * (1 - screenEffects.flashAmount);
  globals[GLOBAL.wind] = stillGround ? 0 : animation.wind;
  globals[GLOBAL.skySeconds] = stillGround ? 0 : ambientSeconds;
  // Far things sway slowly, and lag behind a pan. On unfiltered ground they would crawl, so there they stay.
  const sway = Math.sin((ambientSeconds / PARALLAX_SWAY_SECONDS) * 2 * Math.PI) * PARALLAX_SWAY_UNITS;
  globals[GLOBAL.parallax] =
    reducedMotion || stillGround ? 0 : sway + (0.5 - (camera.focus.x - camera.field.x) / camera.field.width) * 40;
}
