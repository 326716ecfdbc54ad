import {
  BALL_RADIUS,
  type Ball,
  type BricksGame,
  middleOf,
  PADDLE,
  paddleWidth,
} from '../../../../../arcade/bricks/state.ts';
import { type Brick, COURT, kingOf } from '../../../../../arcade/bricks/walls.ts';
import { enemyIcon } from '../../../../enemy-icon.ts';
import { reducedMotion } from '../../../../settings.ts';
import { type Context, drawIcon, INK, POWER_LOOKS, slab, spriteOf, stroke } from './art.ts';
import type { Effects } from './effects.ts';

const LIFE_SECONDS = { drop: 0.7, figure: 0.8, flash: 0.3 };

/** A wobble that dies away, so many seconds after a blow. */
const wobble = (age: number): number => (reducedMotion.peek() ? 0 : Math.exp(-9 * age) * Math.cos(28 * age));

function disc(ctx: Context, x: number, y: number, radius: number, colour: string): void {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

function squashed(ctx: Context, x: number, y: number, by: number, draw: () => void): void {
  ctx.save();
  ctx.transform(1 + by, 0, 0, 1 - by, x, y);
  draw();
  ctx.restore();
}

function drawBrick(ctx: Context, brick: Brick, stage: number, { now, struck, built }: Effects): void {
  const { x, y } = middleOf(brick);
  const { kind, width, height } = brick;
  const early = reducedMotion.peek() ? 0 : Math.max(0, 0.5 - y / 900 + x / 2000 - (now - built));
  squashed(ctx, x, y - 900 * early * early, 0.2 * wobble(now - (struck.get(brick) ?? 0)), () => {
    if (kind === 'king') {
      drawIcon(ctx, enemyIcon(kingOf(stage)), 0, 0, width + 8);
      stroke(ctx, 'M-32 -48h64', INK, 8);
      stroke(ctx, `M-32 -48h${(64 * brick.hits) / brick.fullHits}`, '#ff5c48', 5);
      return;
    }
    ctx.drawImage(spriteOf(brick), -width / 2, -height / 2, width, height);
    if (kind === 'keg') drawIcon(ctx, 'relic-powderKeg', 0, -2, 25);
  });
}

function drawPaddle(ctx: Context, game: BricksGame, bounce: number): void {
  const half = paddleWidth(game) / 2;
  squashed(ctx, game.paddleX, PADDLE.y + 7 + 5 * bounce, 0.1 * bounce, () => {
    slab(ctx, [-half, -7, 2 * half, 15], 7, '#c8884c', '#7c4824');
    stroke(ctx, `M${12 - half} -2h${half * 0.7}M${-half * 0.2} 3h${half * 0.7}`, '#4c281488', 1.3);
    slab(ctx, [half - 11, -7, 11, 15], 7, '#ffe0a8', '#e0b070');
    stroke(ctx, `M${half - 5.5} -1.5v4`, '#a06c38', 2.5);
  });
}

function drawBall(ctx: Context, { x, y, dx, dy }: Ball, { stepsLeft }: BricksGame, bounce: number): void {
  const trail = stepsLeft.ember > 0 ? '#ff801c88' : stepsLeft.rime > 0 ? '#a0dcff66' : '#ffb0e040';
  for (let back = 1; back <= 5 && dy !== 0 && !reducedMotion.peek(); back++)
    disc(ctx, x - dx * back * 6, y - dy * back * 6, BALL_RADIUS - back * 1.2, trail);
  if (stepsLeft.ember > 0) disc(ctx, x, y, BALL_RADIUS + 5, trail);
  squashed(ctx, x, y, y > PADDLE.y - 90 ? 0.35 * bounce : 0, () =>
    drawIcon(ctx, stepsLeft.ember > 0 ? 'pickup-goldenBaby' : 'pickup-baby', 0, -3, 27),
  );
}

function write(ctx: Context, text: string, x: number, y: number, size: number): void {
  Object.assign(ctx, { font: `600 ${size}px Fredoka, sans-serif`, textAlign: 'center', lineJoin: 'round' });
  Object.assign(ctx, { lineWidth: 4, strokeStyle: INK, fillStyle: '#fff' });
  ctx.strokeText(text, x, y);
  ctx.fillText(text, x, y);
}

function drawEffects(ctx: Context, effects: Effects): void {
  const { now } = effects;
  const moves = reducedMotion.peek() ? 0 : 1;
  effects.drops = effects.drops.filter(({ born }) => now - born < LIFE_SECONDS.drop);
  effects.figures = effects.figures.filter(({ born }) => now - born < LIFE_SECONDS.figure);
  effects.flashes = effects.flashes.filter(({ born }) => now - born < LIFE_SECONDS.flash);
  for (const { x, y, dx, dy, born, colour } of effects.drops) {
    const age = now - born;
    disc(ctx, x + dx * age, y + dy * age + 420 * age * age, 4 * (1 - age / LIFE_SECONDS.drop), colour);
  }
  for (const { x, y, born, kind } of effects.flashes) {
    const share = (now - born) / LIFE_SECONDS.flash;
    ctx.globalAlpha = 1 - share;
    if (kind === 'bolt') stroke(ctx, `M${x + 14} 0L${x - 10} ${y * 0.55}l20 -6L${x} ${y}`, '#fff48c', 5);
    else if (moves) disc(ctx, x, y, 24 + 50 * share, '#ffc860');
  }
  ctx.globalAlpha = 1;
  for (const { x, y, born, text } of effects.figures) write(ctx, text, x, y - 30 * moves * (now - born), 14);
}

export function drawCourt(ctx: Context, game: BricksGame, effects: Effects, prompt: string): void {
  const scale = ctx.canvas.width / COURT.width;
  const bounce = wobble(effects.now - effects.bounced);
  ctx.setTransform(scale, 0, 0, scale, 0, 0);
  ctx.clearRect(0, 0, COURT.width, COURT.height + 2);
  for (const brick of game.bricks) drawBrick(ctx, brick, game.stage, effects);
  if (game.bubble) slab(ctx, [-8, COURT.height - 10, COURT.width + 16, 20], 0, '#e8f8ffdd', '#6cc0f088');
  drawPaddle(ctx, game, bounce);
  for (const { x, y, power } of game.drops) {
    disc(ctx, x, y, 16, '#fff8d0');
    disc(ctx, x, y, 14, '#3c2c68');
    drawIcon(ctx, POWER_LOOKS[power].icon, x, y, 23);
  }
  drawEffects(ctx, effects);
  const waiting = game.over ? [] : [{ x: game.paddleX, y: PADDLE.y - BALL_RADIUS, dx: 0, dy: 0 }];
  for (const ball of game.balls.length > 0 ? game.balls : waiting) drawBall(ctx, ball, game, bounce);
  write(ctx, prompt, COURT.width / 2, 330, 20);
}
