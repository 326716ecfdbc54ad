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
/** Likewise a stick is told of only when it has moved by this share of its travel. */
const LEAST_LEAN = 0.15;
const SETTLE_MS = 600;
/** What is still held is sent again well before it would lapse. */
const RENEW_TICKS = ticks(HERO.holdSeconds / 3);

/** What the hand is asking of the hero, by pointer, keys or stick, and what the rules have been told of it. */
export function createReins(game: Pick<Controls, 'view' | 'send'>) {
  /** By physical key, since Shift may rename one before it comes up. */
  const keys = new Map<string, Point>();
  let stick: Point | null = null;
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

  const holdsKeys = () => keys.size > 0 || stick !== null;
  const isStale = () => game.view.peek().tick - toldAtTick >= RENEW_TICKS;

  function tellKeys(): void {
    const [x, y] = (['x', 'y'] as const).map((axis) =>
      Math.round((stick?.[axis] ?? Math.sign([...keys.values()].reduce((sum, key) => sum + key[axis], 0))) * FULL_TILT),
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
    /** For a stick, as often as the caller likes. Says whether the rules have been told anything new. */
    lean(to: Point): boolean {
      const now = to.x === 0 && to.y === 0 ? null : to;
      if (now && stick ? Math.hypot(now.x - stick.x, now.y - stick.y) < LEAST_LEAN : now === stick) return false;
      stick = now;
      tellKeys();
      return true;
    },
    releaseAll(): void {
      if (!holdsKeys()) return;
      stick = null;
      keys.clear();
      tellKeys();
    },
    holdsKeys,
    renewKeys(): void {
      if (holdsKeys() && isStale()) tellKeys();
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
