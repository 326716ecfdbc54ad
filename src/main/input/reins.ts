import { HERO_PICK_ID } from '../../content/entities.ts';
import type { Point } from '../../content/geometry.ts';
import { FULL_TILT, HERO } from '../../content/hero.ts';
import { ticks } from '../../content/time.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { Controls } from '../game.ts';
import { say } from './narration.ts';

export type Steering = Omit<CommandOf<'steer'>, 'type'>;

/** Every `steer` is kept in the run's record, so a drag sends no more than one a tick. */
const GAP_MS = 30;
const LEAST_MOVE = 3;
const SETTLE_MS = 600;
/** What is still held is sent again well before it would lapse. */
const RENEW_TICKS = ticks(HERO.holdSeconds / 3);

/** What the hand is asking of the hero, by pointer or by keys, and what the rules have been told of it. */
export function createReins(game: Pick<Controls, 'view' | 'send'>) {
  /** By physical key, since Shift may rename one before it comes up. */
  const keys = new Map<string, Point>();
  let told: Steering = {};
  let [toldAtMs, toldAtTick] = [Number.NEGATIVE_INFINITY, 0];
  /** Whether the camera goes with it. */
  let led = false;

  function tell(steering: Steering): void {
    const { hero, tick } = game.view.peek();
    [told, toldAtMs, toldAtTick, led] = [steering, performance.now(), tick, true];
    if (!hero) return;
    if (hero.downSeconds > 0) say(`${HERO.name} gets up in ${Math.ceil(hero.downSeconds)} s.`);
    else void game.send({ type: 'steer', ...steering });
  }

  const isStale = () => game.view.peek().tick - toldAtTick >= RENEW_TICKS;

  function tellKeys(): void {
    const [x, y] = (['x', 'y'] as const).map(
      (axis) => Math.sign([...keys.values()].reduce((sum, key) => sum + key[axis], 0)) * FULL_TILT,
    );
    tell(x === 0 && y === 0 ? {} : { along: { x, y } });
  }

  return {
    tell,
    /** For a drag, as often as the caller likes. */
    pull(to: Point): void {
      const moved = !told.to || Math.hypot(to.x - told.to.x, to.y - told.to.y) >= LEAST_MOVE;
      if ((moved && performance.now() - toldAtMs >= GAP_MS) || isStale()) tell({ to });
    },
    press(code: string, direction: Point): void {
      keys.set(code, direction);
      tellKeys();
    },
    release(code: string): void {
      if (keys.delete(code)) tellKeys();
    },
    releaseAll(): void {
      if (keys.size === 0) return;
      keys.clear();
      tellKeys();
    },
    holdsKeys: () => keys.size > 0,
    renewKeys(): void {
      if (keys.size > 0 && isStale()) tellKeys();
    },
    isLed: () => led,
    /** The View takes a moment to show that it has set off, and the camera a moment to catch up. */
    isDone: (running: boolean) => !running && performance.now() - toldAtMs > SETTLE_MS,
    /** The camera is the player's again, until the next order. */
    letCameraGo(): void {
      led = false;
    },
  };
}

export type Reins = ReturnType<typeof createReins>;

export const isHero = (pick?: { id: number }): boolean => pick?.id === HERO_PICK_ID;
