// Each cabinet has a bot that plays at random and one that thinks a move ahead. Neither sees what is still to be drawn.

import type { CabinetId } from '../../content/arcade.ts';
import { createStream } from '../../worker/sim/maths/random.ts';
import { serve, stepBricks } from '../bricks/rules.ts';
import { BALL_RADIUS, type BricksGame, ballSpeed, newBricks, PADDLE, STEPS_PER_SECOND } from '../bricks/state.ts';
import { COURT } from '../bricks/walls.ts';
import { type ArcadeGame, below, between, pick, type Stream } from '../game.ts';
import { cellsOf, columnOf, neighboursOf, rowOf } from '../grid.ts';
import { swapsOf } from '../match/board.ts';
import { type MatchGame, newMatch, swap } from '../match/rules.ts';
import { isAlike } from '../merge/goods.ts';
import { CELLS, carry, emptyCells, itemAt, MERGE_GRID, type MergeGame, newMerge, place } from '../merge/rules.ts';
import { fight, foeOf, heroHpOf } from '../satchel/fight.ts';
import {
  fitsOver,
  inTheWay,
  join,
  lay,
  mayJoin,
  newSatchel,
  type SatchelGame,
  satchelOf,
  setOut,
} from '../satchel/rules.ts';

/** Makes one move, and says how many seconds a person is taken to spend on it. */
type Move<Game> = (game: Game, thinks: boolean, whim: Stream) => number;

const best = <Item>(items: Item[], worth: (item: Item) => number): Item =>
  items.map((item) => ({ item, worth: worth(item) })).reduce((top, next) => (next.worth > top.worth ? next : top)).item;

/** It looks five times a second, misjudges a fast ball by more, and has a hand of limited speed. */
export const moveBricks: Move<BricksGame> = (game, thinks, whim) => {
  serve(game);
  const ball = best(game.balls, ({ y, dy }) => (dy > 0 ? y : -y));
  const span = COURT.width - 2 * BALL_RADIUS;
  const ahead = ball.x - BALL_RADIUS + (ball.dy > 0 ? (ball.dx * (PADDLE.y - ball.y)) / ball.dy : 0);
  const landing = BALL_RADIUS + span - Math.abs((Math.abs(ahead) % (2 * span)) - span);
  const slip = (between(whim, -1, 1) + between(whim, -1, 1)) * ballSpeed(game) * 0.1;
  const aim = thinks ? landing + slip : between(whim, 0, COURT.width);
  for (let step = 0; step < STEPS_PER_SECOND / 5; step++)
    stepBricks(game, game.paddleX + Math.max(-6, Math.min(6, aim - game.paddleX)));
  return 0.2;
};

export const moveMatch: Move<MatchGame> = (game, thinks, whim) => {
  const swaps = swapsOf(game.board);
  const worth = (pair: [number, number]) => {
    const [, first] = swap({ ...game, stream: { ...whim } }, ...pair);
    return first.type === 'pop' ? first.points + 50 * first.made.length : 0;
  };
  swap(game, ...(thinks ? best(swaps, worth) : pick(whim, swaps)));
  return 5;
};

/** Room, and things that lie beside their next of kin with a free cell to grow from. */
function tidiness(game: MergeGame): number {
  return CELLS.reduce((sum, cell) => {
    const item = itemAt(game, cell);
    if (!item) return sum + (game.board[cell] ? 0 : 10);
    const around = neighboursOf(MERGE_GRID, cell);
    const reaches = (free: number) =>
      neighboursOf(MERGE_GRID, free).some((other) => {
        const kin = itemAt(game, other);
        return kin && isAlike(kin, { ...item, tier: item.tier + 1 });
      });
    const free = around.filter((other) => game.board[other] === null);
    return sum + (free.length > 0 ? 4 : 0) + (free.some(reaches) ? 4 : 0);
  }, 0);
}

export const moveMerge: Move<MergeGame> = (game, thinks, whim) => {
  const items = CELLS.flatMap((cell) => ({ cell, item: itemAt(game, cell) }));
  const twins = items.flatMap((one) =>
    items.flatMap((other) =>
      one !== other && one.item && other.item && isAlike(one.item, other.item) ? [[one.cell, other.cell]] : [],
    ),
  );
  const pair = thinks && twins.length > 0 && best(twins, ([from]) => itemAt(game, from)?.tier ?? 0);
  if (pair && carry(game, pair[0], pair[1]).length > 0) return 3;
  const worth = (cell: number) => {
    const trial = { ...game, board: [...game.board], stream: { ...whim } };
    place(trial, cell);
    return tidiness(trial);
  };
  place(game, thinks ? best(emptyCells(game), worth) : pick(whim, emptyCells(game)));
  return 2;
};

function promise({ gear, stage }: SatchelGame): number {
  const { heroHp, foeHp } = fight(gear, stage + 2).at(-1) ?? { heroHp: 0, foeHp: 0 };
  return heroHp / heroHpOf(stage + 2) - foeHp / foeOf(stage + 2).hp;
}

/** The random packer joins twins and fills gaps, but never looks at what touches what. */
export const moveSatchel: Move<SatchelGame> = (game, thinks, whim) => {
  const grid = satchelOf(game.stage);
  for (const gear of game.gear.filter(({ at }) => !at)) {
    const twin = game.gear.find((other) => other.at && mayJoin(gear, other));
    if (twin && join(game, gear.id, twin.id)) continue;
    const ways = [0, 1, 2, 3].flatMap((turns) =>
      cellsOf(grid).flatMap((cell) =>
        fitsOver(game, { ...gear, turns }, [columnOf(grid, cell), rowOf(grid, cell)]).slice(0, 1),
      ),
    );
    const gaps = ways.filter((way) => inTheWay(game, way).length === 0);
    const worth = (way: typeof gear) => {
      const trial = { ...game };
      lay(trial, way);
      return promise(trial);
    };
    if (thinks) lay(game, best([...ways, gear], worth));
    else if (gaps.length > 0) lay(game, gaps[below(whim, gaps.length)]);
  }
  const blows = setOut(game);
  return 25 + blows[blows.length - 1].tick / 20;
};

export interface Outcome {
  score: number;
  stage: number;
  seconds: number;
  /** When it passed the `goal`, if it did. */
  goalSeconds?: number;
}

const player =
  <Game extends ArcadeGame>(start: (seed: number) => Game, move: Move<Game>) =>
  (seed: number, thinks: boolean, goal = 0): Outcome => {
    const game = start(seed);
    const whim = createStream(seed, 1);
    let seconds = 0;
    let goalSeconds: number | undefined;
    while (!game.over) {
      seconds += move(game, thinks, whim);
      if (game.score >= goal) goalSeconds ??= seconds;
    }
    return { score: game.score, stage: game.stage, seconds, goalSeconds };
  };

/** Plays a whole game. */
export const BOTS: Record<CabinetId, ReturnType<typeof player>> = {
  bricks: player(newBricks, moveBricks),
  match: player(newMatch, moveMatch),
  merge: player(newMerge, moveMerge),
  satchel: player(newSatchel, moveSatchel),
};
