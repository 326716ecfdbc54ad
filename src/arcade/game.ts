import { below, createStream, type Stream } from '../worker/sim/maths/random.ts';

export { below, between, chance, type Stream, shuffle } from '../worker/sim/maths/random.ts';

/** What every cabinet's state has. All of a state is plain data, and only its own rules change it. */
export interface ArcadeGame {
  stream: Stream;
  score: number;
  /** From 1. */
  stage: number;
  over: boolean;
}

export const newGame = (seed: number): ArcadeGame => ({
  stream: createStream(seed, 0),
  score: 0,
  stage: 1,
  over: false,
});

export const pick = <Item>(stream: Stream, items: readonly Item[]): Item => items[below(stream, items.length)];

/** A stage's entry in a list that starts again at its end. */
export const ofStage = <Item>(items: readonly Item[], stage: number): Item => items[(stage - 1) % items.length];
