import { chance, pick } from '../game.ts';
import {
  type BricksEvent,
  type BricksGame,
  headed,
  MOST_COMBO,
  MOST_HEARTS,
  middleOf,
  POWER_SECONDS,
  type Power,
  STEPS_PER_SECOND,
} from './state.ts';
import type { Brick } from './walls.ts';

const POINTS = { jelly: 10, keg: 10, stone: 25, king: 250 };
const BLAST = { across: 62, down: 42 };
const DROP_CHANCE = 0.15;
const MOST_BALLS = 9;
// biome-ignore format: each as often as it should fall
const DROPS: Power[] = [
  'split', 'split', 'split', 'split', 'wide', 'wide', 'wide', 'ember', 'ember', 'ember', 'rime', 'rime', 'bubble', 'bubble', 'heart',
];

export const multiplierOf = ({ combo }: BricksGame): number => Math.max(1, Math.min(MOST_COMBO, combo));

export function hitBrick(game: BricksGame, brick: Brick, hits: number, events: BricksEvent[]): void {
  if (brick.hits <= 0) return;
  game.drySteps = 0;
  brick.hits -= hits;
  const middle = middleOf(brick);
  if ((brick.hits <= 0 || brick.kind === 'king') && chance(game.stream, DROP_CHANCE))
    game.drops.push({ ...middle, power: pick(game.stream, DROPS) });
  if (brick.hits > 0) {
    events.push({ type: 'dent', brick });
    return;
  }
  game.combo++;
  const points = POINTS[brick.kind] * multiplierOf(game);
  game.score += points;
  game.bricks = game.bricks.filter((other) => other !== brick);
  events.push({ type: 'break', brick, points });
  if (brick.kind !== 'keg') return;
  for (const other of game.bricks) {
    const { x, y } = middleOf(other);
    if (Math.abs(x - middle.x) < BLAST.across && Math.abs(y - middle.y) < BLAST.down) hitBrick(game, other, 2, events);
  }
}

export function takePower(game: BricksGame, power: Power): void {
  game.score += 50;
  if (power === 'heart') game.hearts = Math.min(MOST_HEARTS, game.hearts + 1);
  else if (power === 'bubble') game.bubble = true;
  else if (power === 'split') {
    const [ball] = game.balls;
    game.balls = [...game.balls, headed(ball, -0.5), headed(ball, 0.5)].slice(0, MOST_BALLS);
  } else game.stepsLeft[power] = POWER_SECONDS[power] * STEPS_PER_SECOND;
}
