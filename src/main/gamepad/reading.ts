import type { Point } from '../../content/geometry.ts';
import { BUTTONS, type PadButton } from '../keys/buttons.ts';

export const DEAD_ZONE = 0.2;
export const REPEAT = { afterMs: 380, everyMs: 110 };
/** A trigger, or a stick that stands for the cross pad, goes down later than it comes up, so that it cannot chatter. */
const THRESHOLD = { down: 0.55, up: 0.35 };

export const WAYS = { Up: { x: 0, y: -1 }, Down: { x: 0, y: 1 }, Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 } };
export type Way = keyof typeof WAYS;
export const isWay = (button: PadButton): button is Way => button in WAYS;

export interface PadState {
  axes: readonly number[];
  buttons: readonly { value: number }[];
  timestamp: number;
}

export interface Press {
  button: PadButton;
  /** It has been held, and comes again. */
  repeat: boolean;
  /** It is the left stick, standing for the cross pad. */
  byStick: boolean;
  /** By the pad's own clock, since a busy page hears late. */
  timeMs: number;
}

/** One frame of a pad. */
export interface Reading {
  left: Point;
  right: Point;
  presses: Press[];
  /** With the way in which the left stick leans. */
  held: ReadonlySet<PadButton>;
}

export const tiltOf = ({ x, y }: Point): number => Math.hypot(x, y);

/** Nothing within the dead zone, and from its edge a smooth rise to a length of 1. */
export function stickOf(x = 0, y = 0): Point {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return { x: 0, y: 0 };
  const scale = (Math.min(1, length) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
  return { x: x * scale, y: y * scale };
}

function wayOf({ x, y }: Point, before: Way | null): Way | null {
  const along = (way: Way) => x * WAYS[way].x + y * WAYS[way].y;
  const most = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'Left' : 'Right') : y < 0 ? 'Up' : 'Down';
  if (before && along(before) > Math.max(THRESHOLD.up, along(most) * 0.7)) return before;
  return along(most) > THRESHOLD.down ? most : null;
}

/** Turns a pad's state, frame after frame, into presses and their repeats. */
export function createReader() {
  /** When each thing that is down next repeats. The stick has its own, so that leaning on it swallows no press. */
  const due = { buttons: new Map<PadButton, number>(), stick: new Map<PadButton, number>() };
  let way: Way | null = null;

  return ({ axes, buttons, timestamp }: PadState, nowMs: number): Reading => {
    const left = stickOf(axes[0], axes[1]);
    const presses: Press[] = [];

    function follow(source: keyof typeof due, button: PadButton, down: boolean): void {
      const dueMs = due[source].get(button);
      const repeat = dueMs !== undefined;
      if (!down) due[source].delete(button);
      else if (!repeat || nowMs >= dueMs) {
        due[source].set(button, nowMs + REPEAT[repeat ? 'everyMs' : 'afterMs']);
        presses.push({ button, repeat, byStick: source === 'stick', timeMs: timestamp });
      }
    }

    way = wayOf(left, way);
    BUTTONS.forEach((button, index) => {
      follow('buttons', button, (buttons[index]?.value ?? 0) > THRESHOLD[due.buttons.has(button) ? 'up' : 'down']);
      follow('stick', button, button === way);
    });
    const held = new Set([...due.buttons.keys(), ...due.stick.keys()]);
    return { left, right: stickOf(axes[2], axes[3]), presses, held };
  };
}
