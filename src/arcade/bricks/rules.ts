import { between, pick } from '../game.ts';
import { hitBrick, takePower } from './hits.ts';
import {
  BALL_RADIUS,
  type Ball,
  type BricksEvent,
  type BricksGame,
  ballSpeed,
  headed,
  PADDLE,
  paddleWidth,
  STEPS_PER_SECOND,
} from './state.ts';
import { type Brick, buildWall, COURT } from './walls.ts';

const DROP_SPEED = 130;
const DROP_RADIUS = 14;
const KING_SPEED = 46;
const STAGE_POINTS = 200;
/** Lightning takes a brick after so long without a hit, and sooner when only stragglers are left. */
export const DROUGHT = { seconds: 10, stragglers: 4, stragglerSeconds: 2.5 };

export function serve(game: BricksGame): boolean {
  if (game.over || game.balls.length > 0) return false;
  game.balls = [headed({ x: game.paddleX, y: PADDLE.y - BALL_RADIUS }, between(game.stream, -0.4, 0.4))];
  return true;
}

const touches = (ball: Ball, { x, y, width, height }: Brick): boolean =>
  Math.abs(ball.x - x - width / 2) < width / 2 + BALL_RADIUS - 1 &&
  Math.abs(ball.y - y - height / 2) < height / 2 + BALL_RADIUS - 1;

/** One axis at a time, so that it is plain which face of a brick was met. */
function advance(game: BricksGame, ball: Ball, axis: 'x' | 'y', events: BricksEvent[]): void {
  const heading = axis === 'x' ? 'dx' : 'dy';
  const before = { ...ball };
  ball[axis] += (ball[heading] * ballSpeed(game)) / STEPS_PER_SECOND;
  // A King who has walked onto the ball lets it out again.
  const brick = game.bricks.find((each) => touches(ball, each) && !touches(before, each));
  if (!brick) return;
  const burning = game.stepsLeft.ember > 0;
  hitBrick(game, brick, burning ? 3 : 1, events);
  if (burning && brick.hits <= 0) return;
  ball[axis] = before[axis];
  ball[heading] *= -1;
}

/** Says whether the ball is still in play. */
function fly(game: BricksGame, ball: Ball, events: BricksEvent[]): boolean {
  advance(game, ball, 'x', events);
  advance(game, ball, 'y', events);
  const { x, y } = ball;
  const atSide = ball.dx < 0 ? x < BALL_RADIUS : x > COURT.width - BALL_RADIUS;
  const atTop = ball.dy < 0 && y < BALL_RADIUS;
  if (atSide) ball.dx *= -1;
  if (atTop) ball.dy *= -1;
  if (atSide || atTop) events.push({ type: 'wall', x, y });
  if (ball.dy < 0) return true;
  const offCentre = (x - game.paddleX) / (paddleWidth(game) / 2 + BALL_RADIUS);
  if (y > PADDLE.y - BALL_RADIUS && y < PADDLE.y + BALL_RADIUS && Math.abs(offCentre) <= 1) {
    Object.assign(ball, headed(ball, offCentre * 0.92));
    game.combo = 0;
    events.push({ type: 'paddle', x, y });
  } else if (game.bubble && y > COURT.height - 2 * BALL_RADIUS) {
    game.bubble = false;
    ball.dy *= -1;
    events.push({ type: 'saved', x, y });
  }
  return y < COURT.height + BALL_RADIUS;
}

function dropPowers(game: BricksGame, events: BricksEvent[]): void {
  game.drops = game.drops.filter((drop) => {
    drop.y += DROP_SPEED / STEPS_PER_SECOND;
    const reach = paddleWidth(game) / 2 + DROP_RADIUS;
    if (Math.abs(drop.y - PADDLE.y) > DROP_RADIUS || Math.abs(drop.x - game.paddleX) > reach)
      return drop.y < COURT.height + DROP_RADIUS;
    takePower(game, drop.power);
    events.push({ type: 'power', power: drop.power });
    return false;
  });
}

function endDrought(game: BricksGame, events: BricksEvent[]): void {
  const few = game.bricks.length <= DROUGHT.stragglers && !game.bricks.some(({ kind }) => kind === 'king');
  if (++game.drySteps < (few ? DROUGHT.stragglerSeconds : DROUGHT.seconds) * STEPS_PER_SECOND) return;
  const brick = pick(game.stream, game.bricks);
  events.push({ type: 'bolt', brick });
  hitBrick(game, brick, 3, events);
}

function paceKing(game: BricksGame): void {
  const king = game.bricks.find(({ kind }) => kind === 'king');
  const walked = (++game.stageSteps * KING_SPEED) / STEPS_PER_SECOND;
  if (!king) return;
  const span = COURT.width - king.width;
  king.x = Math.abs(((walked + span / 2) % (2 * span)) - span);
}

function endRally(game: BricksGame): void {
  const stepsLeft = { wide: 0, ember: 0, rime: 0 };
  Object.assign(game, { balls: [], drops: [], stepsLeft, combo: 0, rallySteps: 0, drySteps: 0 });
}

/** One step of the game, with the paddle as near to `paddleX` as the walls allow. */
export function stepBricks(game: BricksGame, paddleX: number): BricksEvent[] {
  const events: BricksEvent[] = [];
  if (game.over) return events;
  const half = paddleWidth(game) / 2;
  game.paddleX = Math.max(half, Math.min(COURT.width - half, paddleX));
  paceKing(game);
  if (game.balls.length === 0) return events;
  game.rallySteps++;
  for (const power of ['wide', 'ember', 'rime'] as const) if (game.stepsLeft[power] > 0) game.stepsLeft[power]--;
  endDrought(game, events);
  dropPowers(game, events);
  game.balls = game.balls.filter((ball) => fly(game, ball, events));
  if (game.bricks.length === 0) {
    game.score += STAGE_POINTS * game.stage++;
    game.bricks = buildWall(game.stream, game.stage);
    game.stageSteps = 0;
    endRally(game);
    events.push({ type: 'stage' });
  } else if (game.balls.length === 0) {
    game.over = --game.hearts === 0;
    endRally(game);
    events.push({ type: 'lost' });
  }
  return events;
}
