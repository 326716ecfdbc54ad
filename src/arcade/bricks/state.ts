import { type ArcadeGame, newGame } from '../game.ts';
import { type Brick, buildWall, COURT } from './walls.ts';

export const STEPS_PER_SECOND = 120;
export const BALL_RADIUS = 9;
export const PADDLE = { y: 420, width: 72, wide: 112 };
export const MOST_HEARTS = 5;
export const MOST_COMBO = 8;

export const POWERS = ['split', 'wide', 'ember', 'rime', 'bubble', 'heart'] as const;
export type Power = (typeof POWERS)[number];
/** How long those last that wear off. */
export const POWER_SECONDS = { wide: 14, ember: 6, rime: 9 };

export interface Point {
  x: number;
  y: number;
}

/** `dx` and `dy` are its heading, of length 1. */
export interface Ball extends Point {
  dx: number;
  dy: number;
}

export interface BricksGame extends ArcadeGame {
  hearts: number;
  paddleX: number;
  /** None while one waits on the paddle to be served. */
  balls: Ball[];
  bricks: Brick[];
  drops: (Point & { power: Power })[];
  stepsLeft: Record<keyof typeof POWER_SECONDS, number>;
  /** It saves one ball. */
  bubble: boolean;
  /** Bricks broken since a ball last touched the paddle. */
  combo: number;
  stageSteps: number;
  /** Since the last serve: the ball gathers speed. */
  rallySteps: number;
  /** Since a brick was last hit. */
  drySteps: number;
}

export type BricksEvent =
  | ({ type: 'wall' | 'paddle' | 'saved' } & Point)
  | { type: 'dent' | 'bolt'; brick: Brick }
  | { type: 'break'; brick: Brick; points: number }
  | { type: 'power'; power: Power }
  | { type: 'lost' | 'stage' };

export function newBricks(seed: number): BricksGame {
  const game = newGame(seed);
  return {
    ...game,
    hearts: 3,
    paddleX: COURT.width / 2,
    balls: [],
    bricks: buildWall(game.stream, game.stage),
    drops: [],
    stepsLeft: { wide: 0, ember: 0, rime: 0 },
    bubble: false,
    combo: 0,
    stageSteps: 0,
    rallySteps: 0,
    drySteps: 0,
  };
}

export const paddleWidth = ({ stepsLeft }: BricksGame): number => (stepsLeft.wide > 0 ? PADDLE.wide : PADDLE.width);
export const middleOf = ({ x, y, width, height }: Brick): Point => ({ x: x + width / 2, y: y + height / 2 });

/** In units a second. */
export const ballSpeed = ({ stage, rallySteps, stepsLeft }: BricksGame): number =>
  Math.min(720, 250 + 20 * stage + (1.5 * rallySteps) / STEPS_PER_SECOND) * (stepsLeft.rime > 0 ? 0.65 : 1);

/** Never so flat that it would cross the court for ever. */
export function headed(from: Point, across: number, up = true): Ball {
  const dx = Math.max(-0.88, Math.min(0.88, across));
  return { x: from.x, y: from.y, dx, dy: Math.sqrt(1 - dx * dx) * (up ? -1 : 1) };
}
