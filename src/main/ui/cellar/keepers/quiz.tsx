import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { asOrdinal } from '../../../../content/blurbs.ts';
import { CORKS, QUIZ_PRIZES, rightChoice } from '../../../../content/corks.ts';
import type { HatId } from '../../../../content/drawn-kinds.ts';
import { QUIZ } from '../../../../content/keepers.ts';
import { COSMETICS } from '../../../../content/wardrobe.ts';
import { cellarNoises } from '../../../cellar-noises.ts';
import { counted } from '../../format.ts';
import { Button, classes, Icon } from '../../kit/index.ts';
import { game, useView } from '../../link.ts';
import { WearHat } from '../wear-hat.tsx';
import { type Dealt, dealQuestion, unanswered } from './dealing.ts';
import { type Keeper, nextOf, type Say } from './keeper.ts';
import { QUESTIONS } from './questions.ts';

function Prizes({ answered }: { answered: number }) {
  return (
    <ul class="quiz-prizes" aria-label="Prizes">
      {Object.entries(QUIZ_PRIZES).map(
        ([count, hat]) =>
          hat && (
            <li key={hat} class={classes(answered >= Number(count) && 'won')}>
              <Icon name={`hat-${hat}`} />
              {answered >= Number(count) ? COSMETICS[hat].name : `${asOrdinal(Number(count))} right`}
            </li>
          ),
      )}
    </ul>
  );
}

function whyNoQuestion(sulking: boolean, left: number): string {
  if (sulking) return 'No more questions until you have cleared another wave.';
  if (left === 0) return 'You have answered everything that this keeper knows.';
  return `The rest are about things that you have yet to meet or breed: ${counted(left, 'question')}.`;
}

export function Quiz({ keeper: { id, lines }, say }: { keeper: Keeper; say: Say }) {
  const { next, answered, misses, sulking, left } = useView((view) => ({
    next: dealQuestion(view, id),
    answered: view.cellar.answered.length,
    misses: view.cellar.misses % QUIZ.misses,
    sulking: view.statistics.lifetime.wavesCleared < view.cellar.sulk,
    left: unanswered(view, id).length,
  }));
  // It stays on show, with its verdict, until the player goes on.
  const [last, setLast] = useState<(Dealt & { choice: number; right: boolean; prize?: HatId }) | null>(null);
  const shown = last ?? (sulking ? null : next);
  const box = useRef<HTMLDivElement>(null);
  // The button that had the focus has just gone, or been disabled.
  useLayoutEffect(() => box.current?.querySelector<HTMLElement>(last ? '.quiz-next' : 'h3')?.focus(), [last]);

  async function answer(dealt: Dealt, choice: number) {
    const right = choice === rightChoice(game.view.peek().cellar);
    const prize = right ? QUIZ_PRIZES[answered + 1] : undefined;
    setLast({ ...dealt, choice, right, prize });
    if (!(await game.send({ type: 'answer', question: dealt.question, choice })).ok) return setLast(null);
    cellarNoises.call(prize ? 'quizPrize' : right ? 'rightAnswer' : 'wrongAnswer');
    if (prize)
      say(`${nextOf(lines.right)} ${nextOf(lines.prize)} (New in the wardrobe: ${COSMETICS[prize].name}.)`, 'glad');
    else if (right) say(nextOf(lines.right), 'glad');
    else say(nextOf(misses + 1 === QUIZ.misses ? lines.sulk : lines.wrong), 'cross');
  }

  return (
    <div class="quiz" ref={box}>
      <h3 tabIndex={-1}>{shown ? QUESTIONS[shown.question].text : whyNoQuestion(sulking, left)}</h3>
      {shown && (
        <div class="quiz-choices">
          {shown.choices.map(({ name, icon }, choice) => (
            <Button
              key={name}
              icon={icon}
              class={classes(last?.choice === choice && (last.right ? 'right' : 'wrong'))}
              disabled={last !== null}
              onClick={() => answer(shown, choice)}
            >
              {name}
              {last?.choice === choice && (
                <Icon name={last.right ? 'ui-check' : 'ui-close'} label={last.right ? 'Right' : 'Wrong'} />
              )}
            </Button>
          ))}
        </div>
      )}
      <div class="quiz-foot">
        {last?.prize ? (
          <WearHat hat={last.prize} />
        ) : (
          <p>
            <b>
              {answered} of {QUIZ.questions} right.
            </b>{' '}
            {shown &&
              !sulking &&
              `A miss costs ${counted(CORKS.wrong, 'cork')}, and the ${misses + 1 === QUIZ.misses ? 'next' : asOrdinal(QUIZ.misses)} ends the quiz for a wave.`}
          </p>
        )}
        {last && (
          <Button tone="gold" class="quiz-next" onClick={() => setLast(null)}>
            Next
          </Button>
        )}
      </div>
      <Prizes answered={answered} />
    </div>
  );
}
