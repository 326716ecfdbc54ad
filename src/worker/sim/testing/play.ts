import type { Refusal } from '../../../content/text.ts';
import { TICKS_PER_SECOND, ticks } from '../../../content/time.ts';
import type { Command } from '../../../protocol/commands.ts';
import { CUE_KINDS, type CueKind } from '../../../protocol/events.ts';
import { apply } from '../commands/apply.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { step } from '../step.ts';
import { shelveContract } from './arena.ts';

export const ONE_TICK = 1 / TICKS_PER_SECOND;

/** A cue, and the seconds from the start of the `play` that saw it. */
export interface Happening {
  kind: CueKind;
  seconds: number;
  id: number;
  detail: number;
  value: number;
}

/** Gives a command that has to be obeyed. */
export function order(world: World, command: Command): void {
  const verdict = apply(world, command);
  if (!verdict.ok) throw new Error(`${command.type} was refused: ${verdict.reason}`);
}

/** Gives a command, and says why it was refused, or null if it was obeyed. */
export function refusal(world: World, command: Command): Refusal | null {
  const verdict = apply(world, command);
  return verdict.ok ? null : verdict.reason;
}

/** Steps the game, and gives all that happened. */
export function play(world: World, seconds: number, beforeEachTick?: () => void): Happening[] {
  const { cues } = world;
  const log: Happening[] = [];
  for (let tick = 1; tick <= ticks(seconds); tick++) {
    cues.count = 0;
    beforeEachTick?.();
    step(world);
    for (let at = 0; at < cues.count; at++) {
      const kind = CUE_KINDS[cues.kind[at]];
      log.push({ kind, seconds: tick * ONE_TICK, id: cues.id[at], detail: cues.detail[at], value: cues.value[at] });
    }
  }
  return log;
}

export const only = (log: Happening[], ...kinds: CueKind[]): Happening[] =>
  log.filter(({ kind }) => kinds.includes(kind));

/** The seconds from each happening to the next. */
export const gapsOf = (log: Happening[]): number[] =>
  log.slice(1).map(({ seconds }, index) => ticks(seconds - log[index].seconds) / TICKS_PER_SECOND);

/** Steps until something is so, and gives the seconds that it took. */
export function playUntil(world: World, done: () => boolean, limitSeconds = 120): number {
  for (let tick = 0; tick <= ticks(limitSeconds); tick++) {
    if (done()) return tick / TICKS_PER_SECOND;
    world.cues.count = 0;
    step(world);
  }
  throw new Error(`It did not happen within ${limitSeconds} s.`);
}

/** Has these enemies die by the usual rules, in one tick. */
export function kill(world: World, ...rows: number[]): Happening[] {
  for (const row of rows) world.enemies.hp[row] = 0;
  return play(world, ONE_TICK);
}

/** Goes straight to the fight, calls off the enemies still to come, and kills the boss and whoever else is out. */
export function winWave(world: World): void {
  const { run } = world;
  shelveContract(world);
  while (run.phase !== 'fight') {
    run.phaseTicks = 1;
    step(world);
  }
  run.spawned = world.plan.spawns.length;
  while (run.phase === 'fight') kill(world, ...rowsOf(world.enemies));
}

export function loseWave(world: World): void {
  world.run.hearts = 0;
  step(world);
}

/** What happens to the purse, or the genes, during `action`. */
export function gainIn(world: World, currency: keyof World['run']['purse'] | 'genes', action: () => unknown): number {
  const held = () => (currency === 'genes' ? world.profile.genes : world.run.purse[currency]);
  const before = held();
  action();
  return held() - before;
}
