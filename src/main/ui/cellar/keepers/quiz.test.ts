import { describe, expect, it } from 'vitest';
import { BREED_IDS } from '../../../../content/breeds.ts';
import { idsOf, recordOf } from '../../../../content/catalogue.ts';
import { rightChoice } from '../../../../content/corks.ts';
import { ENEMY_KINDS } from '../../../../content/enemies.ts';
import { MARKET_WARES, QUIZ } from '../../../../content/keepers.ts';
import { TRAIT_IDS } from '../../../../content/traits.ts';
import { isCodeWord } from '../code-word.ts';
import { dealQuestion } from './dealing.ts';
import { QUESTIONS } from './questions.ts';
import { WARE_TEXT } from './ware-text.ts';

const viewKnowing = (all) => ({
  cellar: { answered: [], misses: 0 },
  herd: { book: recordOf(BREED_IDS, () => Number(all)) },
  rewards: { journal: { bestiary: all ? ENEMY_KINDS : [], traitsKnown: all ? TRAIT_IDS : [] } },
});

/** Misses each question once on the way, and gives all that was dealt. */
function sitQuiz(view) {
  const dealt = [];
  for (const keeper of ['market', 'witch']) {
    for (let next = dealQuestion(view, keeper); next; next = dealQuestion(view, keeper)) {
      dealt.push({ ...next, right: rightChoice(view.cellar) });
      if (dealt.length % 2) view.cellar.misses++;
      else view.cellar.answered.push(next.question);
    }
  }
  return dealt;
}

describe('the quiz', () => {
  it('has as many questions as the rules take, and no two alike', () => {
    expect(new Set(QUESTIONS.map(({ text }) => text)).size).toBe(QUIZ.questions);
    expect(QUESTIONS).toHaveLength(QUIZ.questions);
  });

  it.each(QUESTIONS)('$text: has one right answer, which it does not give away', ({ text, right, wrong }) => {
    const names = [right, ...wrong].map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
    expect(names.length).toBeGreaterThanOrEqual(QUIZ.choices);
    expect([text, ...names].join()).not.toMatch(/undefined|NaN|[{}]/);
    expect(text).not.toContain(right.name);
  });

  it('can be finished, and always puts the true answer where the rules expect it', () => {
    const view = viewKnowing(true);
    for (const { question, choices, right } of sitQuiz(view)) {
      expect(choices[right]).toBe(QUESTIONS[question].right);
      expect(new Set(choices).size).toBe(QUIZ.choices);
    }
    expect(view.cellar.answered).toHaveLength(QUIZ.questions);
  });

  it('keeps back what the player has not met', () => {
    const asked = sitQuiz(viewKnowing(false)).map(({ question }) => QUESTIONS[question]);
    expect(asked.length).toBeGreaterThan(0);
    expect(asked.filter(({ isFair }) => isFair)).toEqual([]);
  });
});

it('names the drawback of each of the market’s wares, with its figure', () => {
  for (const id of idsOf(MARKET_WARES))
    expect(WARE_TEXT[id].drawback).toContain(`${Math.abs(MARKET_WARES[id].modifiers.at(-1).percent)}%`);
});

it('forgives the code word its case and spaces, and nothing else', () => {
  expect(['PLUM JELLY', ' plumjelly ', 'Plum  Jelly!', 'plum', '', 'plum jellyfish'].map(isCodeWord)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});
