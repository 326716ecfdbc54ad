import { TICKS_PER_SECOND } from '../../content/time.ts';
import type { Point } from '../../gpu/camera.ts';
import { FLASH_GAP_SECONDS } from '../../gpu/programs.ts';
import type { Look } from '../../protocol/frame/index.ts';

/** A flash or a shake. Both play in real time, so that no game speed can make them quicker. */
interface ScreenEffect {
  /** The start tick last seen, whether it was played or not. */
  tick: number;
  startMs: number;
  strength: number;
  colour: number;
}

/** Flashes that come sooner than this after the last are dropped. */
const FLASH_GAP_MS = FLASH_GAP_SECONDS * 1000;
const FLASH_MS = 320;
const BRIGHTEST_FLASH = 0.6;
const SHAKE_MS = 380;
const WIDEST_SHAKE_UNITS = 12;

const createScreenEffect = (): ScreenEffect => ({ tick: Number.NaN, startMs: -Infinity, strength: 0, colour: 0 });

export const createScreenEffects = () => ({
  flash: createScreenEffect(),
  shake: createScreenEffect(),
  /** What to show now. */
  flashAmount: 0,
  offset: { x: 0, y: 0 } as Point,
});
export type ScreenEffects = ReturnType<typeof createScreenEffects>;

const msSince = (startTick: number, tick: number) => ((tick - startTick) / TICKS_PER_SECOND) * 1000;
const remaining = (ageMs: number, lengthMs: number) => (ageMs < 0 ? 0 : Math.max(0, 1 - ageMs / lengthMs) ** 2);

/** Starts whatever a new frame asks for. What began long ago in the game, as in a restored one, is not played. */
export function startScreenEffects({ flash, shake }: ScreenEffects, look: Look, tick: number, nowMs: number): void {
  const flashes = look.flashTick !== flash.tick && look.flashStrength > 0 && msSince(look.flashTick, tick) < 1000;
  if (flashes && nowMs - flash.startMs >= FLASH_GAP_MS) {
    flash.startMs = nowMs;
    flash.strength = Math.min(BRIGHTEST_FLASH, look.flashStrength);
    flash.colour = look.flashColour;
  }
  const shakes = look.shakeTick !== shake.tick && msSince(look.shakeTick, tick) < 1000;
  if (shakes && look.shakeUnits > shake.strength * remaining(nowMs - shake.startMs, SHAKE_MS)) {
    shake.startMs = nowMs;
    shake.strength = Math.min(WIDEST_SHAKE_UNITS, look.shakeUnits);
  }
  flash.tick = look.flashTick;
  shake.tick = look.shakeTick;
}

/** Works out what shows at a moment. A held picture has no real time, so there the game's own age stands in. */
export function playScreenEffects(screenEffects: ScreenEffects, nowMs: number, heldAtTick: number | null): void {
  const { flash, shake, offset } = screenEffects;
  const flashAgeMs = heldAtTick === null ? nowMs - flash.startMs : msSince(flash.tick, heldAtTick);
  const shakeAgeMs = Math.min(SHAKE_MS, heldAtTick === null ? nowMs - shake.startMs : msSince(shake.tick, heldAtTick));
  const units = shake.strength * remaining(shakeAgeMs, SHAKE_MS);
  screenEffects.flashAmount = flash.strength * remaining(flashAgeMs, FLASH_MS);
  offset.x = units && units * Math.cos(shakeAgeMs * 0.07);
  offset.y = units && units * Math.cos(shakeAgeMs * 0.053 + 1) * 0.7;
}

export function stopScreenEffects(screenEffects: ScreenEffects): void {
  screenEffects.flashAmount = screenEffects.offset.x = screenEffects.offset.y = 0;
}
