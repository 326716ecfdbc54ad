import { rightChoice } from '../../../../content/corks.ts';
import { QUIZ } from '../../../../content/keepers.ts';
import type { View } from '../../../../protocol/view.ts';
import type { KeeperId } from './keeper.ts';
import { type Choice, QUESTIONS } from './questions.ts';

/** A prime, so that questions of one sort do not follow each other. */
const STRIDE = 7;

export const unanswered = ({ cellar }: View, keeper: KeeperId): number[] =>
  [...QUESTIONS.keys()].filter((index) => QUESTIONS[index].keeper === keeper && !cellar.answered.includes(index));

export interface Dealt {
  question: number;
  choices: Choice[];
}

/** It follows from the save, so going upstairs or reloading deals the same again. Null if none is fair yet. */
export function dealQuestion(view: View, keeper: KeeperId): Dealt | null {
  const open = unanswered(view, keeper).filter((index) => QUESTIONS[index].isFair?.(view) ?? true);
  if (open.length === 0) return null;
  const turn = view.cellar.answered.length + view.cellar.misses;
  const question = open[(view.cellar.answered.length * STRIDE + view.cellar.misses) % open.length];
  const { right, wrong } = QUESTIONS[question];
  const others = Array.from({ length: QUIZ.choices - 1 }, (_, at) => wrong[(turn * 5 + question + at) % wrong.length]);
  // The wrong ones are in the catalogue's order, which would give away the one that is not.
  const mixed = turn % 2 ? [others[1], others[0], others[2]] : [others[2], others[0], others[1]];
  return { question, choices: mixed.toSpliced(rightChoice(view.cellar), 0, right) };
}
