import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hitBrick, takePower } from './hits.ts';
import { DROUGHT, serve, stepBricks } from './rules.ts';
import {
  ballSpeed,
  headed,
  MOST_COMBO,
  newBricks,
  PADDLE,
  POWER_SECONDS,
  paddleWidth,
  STEPS_PER_SECOND,
} from './state.ts';
import { buildWall, COURT } from './walls.ts';

const brick = (x, y, kind = 'jelly', hits = 1) => ({
  kind,
  x,
  y,
  width: 40,
  height: 20,
  hits,
  fullHits: hits,
  colour: 0,
});
const FAR = [0, 1, 2, 3, 4].map((at) => brick(at * 40, -500));

function court(bricks, ball) {
  return Object.assign(newBricks(1), { bricks: [...bricks, ...structuredClone(FAR)], balls: [ball] });
}
const run = (game, steps, paddleX = 180) => Array.from({ length: steps }, () => stepBricks(game, paddleX)).flat();
const types = (events) => events.map(({ type }) => type);

describe('the brick breaker', () => {
  it('breaks a jelly and sends the ball back, while a stone only cracks', () => {
    const game = court([brick(160, 100)], headed({ x: 180, y: 140 }, 0));
    expect(types(run(game, 20))).toEqual(['break']);
    expect(game.balls[0].dy).toBeGreaterThan(0);
    expect(types(run(court([brick(160, 100, 'stone', 2)], headed({ x: 180, y: 140 }, 0)), 20))).toEqual(['dent']);
  });

  it('pays more for each brick of a combo, up to a limit, until the ball touches the paddle', () => {
    const row = Array.from({ length: MOST_COMBO + 1 }, (_, at) => brick(at * 40, 100));
    const game = court(row, headed({ x: 180, y: PADDLE.y - 20 }, 0, false));
    const events = [];
    for (const each of row) hitBrick(game, each, 1, events);
    expect(events.map(({ points }) => points / events[0].points)).toEqual(
      row.map((_, at) => Math.min(at + 1, MOST_COMBO)),
    );
    run(game, 10);
    expect(game.combo).toBe(0);
  });

  it('sets off one keg with another, and spares what is far away', () => {
    const bricks = [brick(0, 100, 'keg'), brick(40, 100, 'keg'), brick(80, 100, 'stone', 2), brick(200, 100)];
    const game = court(bricks, headed({ x: 300, y: 300 }, 0));
    hitBrick(game, bricks[0], 1, []);
    expect(bricks.map((each) => game.bricks.includes(each))).toEqual([false, false, false, true]);
  });

  it('aims the ball by where it meets the paddle', () => {
    const headings = [-30, 0, 30].map((off) => {
      const game = court([], headed({ x: 180 + off, y: PADDLE.y - 20 }, 0, false));
      run(game, 10);
      return Math.sign(game.balls[0].dx);
    });
    expect(headings).toEqual([-1, 0, 1]);
  });

  it('gives a power that the paddle catches, for a while', () => {
    const game = court([], headed({ x: 180, y: 200 }, 0));
    game.drops = [180, 20].map((x, at) => ({ x, y: PADDLE.y - 20, power: at ? 'heart' : 'wide' }));
    run(game, 60);
    expect([paddleWidth(game), game.hearts]).toEqual([PADDLE.wide, newBricks(1).hearts]);
    for (let step = 0; step < POWER_SECONDS.wide * STEPS_PER_SECOND; step++) stepBricks(game, game.balls[0].x);
    expect(paddleWidth(game)).toBe(PADDLE.width);
  });

  it('splits, slows, burns through and saves', () => {
    const game = court([brick(160, 100), brick(160, 80)], headed({ x: 180, y: 140 }, 0));
    takePower(game, 'ember');
    expect(types(run(game, 30))).toEqual(['break', 'break']);
    const speed = ballSpeed(game);
    for (const power of ['split', 'rime']) takePower(game, power);
    expect(game.balls).toHaveLength(3);
    expect(ballSpeed(game)).toBeLessThan(speed);
    const falling = court([], headed({ x: 20, y: PADDLE.y }, 0, false));
    takePower(falling, 'bubble');
    expect(types(run(falling, 60))).toEqual(['saved']);
  });

  it('takes a heart for the last ball, and ends with the last heart', () => {
    const game = court([], headed({ x: 20, y: PADDLE.y }, 0, false));
    game.hearts = 1;
    expect(types(run(game, 60))).toEqual(['lost']);
    expect([game.over, serve(game)]).toEqual([true, false]);
  });

  it('never leaves a ball without progress, out of the court or flat, whatever the paddle does', () => {
    const hand = fc.array(fc.integer({ min: -40, max: 40 }), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 24 }), hand, (seed, stage, offsets) => {
        const game = newBricks(seed);
        Object.assign(game, { stage, bricks: buildWall(game.stream, stage) });
        let dry = 0;
        for (let step = 0; !game.over && game.stage === stage; step++) {
          serve(game);
          const events = stepBricks(game, game.balls[0].x + offsets[(step >> 7) % offsets.length]);
          dry = events.some(({ type }) => ['dent', 'break', 'lost'].includes(type)) ? 0 : dry + 1;
          const astray = game.balls.some(({ x, y, dy }) => !(x > 0 && x < COURT.width && y > 0 && Math.abs(dy) > 0.4));
          if (astray || dry > DROUGHT.seconds * STEPS_PER_SECOND) return false;
        }
        return true;
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});
