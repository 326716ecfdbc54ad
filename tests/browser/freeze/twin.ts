import type { Page } from '@playwright/test';
import type { Command } from '../../../src/protocol/commands.ts';
import { stepUnseen } from '../../../src/worker/playback/index.ts';
import { worldOfSave } from '../../../src/worker/save/index.ts';
import { momentOf } from '../../../src/worker/save/testing/facts.ts';
import { botCommand } from '../../../src/worker/save/testing/games.ts';
import { apply } from '../../../src/worker/sim/commands/apply.ts';
import { hashOf } from '../../../src/worker/sim/state/hash.ts';
import type { World } from '../../../src/worker/sim/state/world.ts';
import { expect } from '../support/index.ts';
import { exported, status } from '../support/saves.ts';

const MOST_TICKS = 20_000;
const TICKS_A_MOMENT = 500;

/**
 * The page's game, and a copy of it here, for a bot to look at and for the facts to be read from. Both are given the
 * same commands and ticks, and must keep the same hash.
 */
export async function twinOf(page: Page) {
  const world = worldOfSave(await exported(page));
  const moments = [];

  /** A number is so many ticks. The worker takes them in order, so none need wait for the last one's frame. */
  async function follow(moves: (Command | number)[]): Promise<void> {
    await page.evaluate(
      (moves) =>
        Promise.all(
          moves.map((move) => (typeof move === 'number' ? window.ranch.step(move) : window.ranch.send(move))),
        ),
      moves,
    );
    expect(await status(page)).toMatchObject({ tick: world.tick, hash: hashOf(world) });
  }

  async function send(...commands: Command[]): Promise<void> {
    for (const command of commands) expect(apply(world, command), JSON.stringify(command)).toEqual({ ok: true });
    await follow(commands);
  }

  async function playUntil(done: (world: World) => boolean): Promise<void> {
    const moves: (Command | number)[] = [];
    for (let ticks = 0; !done(world); ticks++) {
      if (ticks > MOST_TICKS) throw new Error(`The bot never came to: ${done}`);
      const command = botCommand(world);
      if (command && apply(world, command).ok) moves.push(command);
      stepUnseen(world);
      moves.push(typeof moves.at(-1) === 'number' ? moves.pop() + 1 : 1);
      if (world.tick % TICKS_A_MOMENT === 0 || done(world)) moments.push(momentOf(world));
    }
    await follow(moves);
  }

  return { world, moments, send, playUntil };
}

export type Twin = Awaited<ReturnType<typeof twinOf>>;
