import { FIELD } from '../../content/field.ts';
import { daylightOf } from '../../content/waves.ts';
import { WEATHER } from '../../protocol/frame/index.ts';
import { weatherOf } from '../sim/waves/weather.ts';
import type { Picture } from './picture.ts';

/** A flash or shake is not cut short by a weaker one within this time. */
const HOLD_TICKS = 12;

interface Jolt {
  tick: number;
  strength: number;
}

export const createJolts = () => ({
  flash: { tick: 0, strength: 0, colour: 0 },
  shake: { tick: 0, strength: 0 },
});
export type Jolts = ReturnType<typeof createJolts>;

function replace(jolt: Jolt, tick: number, strength: number): boolean {
  if (tick < jolt.tick + HOLD_TICKS && strength <= jolt.strength) return false;
  jolt.tick = tick;
  jolt.strength = strength;
  return true;
}

export function flash(jolts: Jolts, tick: number, colour: number, strength: number): void {
  if (replace(jolts.flash, tick, strength)) jolts.flash.colour = colour;
}

export function shake(jolts: Jolts, tick: number, units: number): void {
  replace(jolts.shake, tick, units);
}

export function setLook({ world, writer: { look }, memory: { jolts } }: Picture): void {
  const { run } = world;
  look.biome = run.biome;
  look.penLevel = run.penLevel;
  look.fieldWidth = FIELD.width * run.fieldScale;
  look.fieldHeight = FIELD.height * run.fieldScale;
  look.daylight = daylightOf(run.wave);
  look.weather = WEATHER[weatherOf(world) ?? 'clear'];
  // A jolt may be set for a later tick, and the stage would play it at once.
  // The benchmark's house is under attack without end, and so would be the viewer's eyes.
  if (world.run.bench) return;
  if (jolts.flash.tick <= world.tick) {
    look.flashTick = jolts.flash.tick;
    look.flashColour = jolts.flash.colour;
    look.flashStrength = jolts.flash.strength;
  }
  if (jolts.shake.tick <= world.tick) {
    look.shakeTick = jolts.shake.tick;
    look.shakeUnits = jolts.shake.strength;
  }
}
