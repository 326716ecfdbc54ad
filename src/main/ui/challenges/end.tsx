import { useState } from 'preact/hooks';
import { CHALLENGE_WORDS } from '../../../content/honours/challenge-words.ts';
import { CHALLENGES } from '../../../content/honours/challenges.ts';
import { counted, formatDuration } from '../format.ts';
import { Button, Dialog } from '../kit/index.ts';
import { game } from '../link.ts';
import { Problem, useTasks } from '../saves/parts.tsx';
import { goHome, play } from './attempts.ts';
import { Prize } from './prize.tsx';

export function ChallengeEnd() {
  const [{ rewards, wave, hearts, runSeconds }] = useState(game.view.peek());
  const { run, problem } = useTasks();
  if (!rewards.challenge) return null;
  const { id, won } = rewards.challenge;
  const { name, blurb, advice } = CHALLENGE_WORDS[id];
  const { firstWave, goalWave } = CHALLENGES[id];
  const home = (
    <Button tone={won ? 'gold' : undefined} icon="ui-house" onClick={() => run(goHome)}>
      {won ? 'Take it home' : 'Back to the ranch'}
    </Button>
  );
  const again = () => run(() => play(id, true));
  if (won) {
    const actions = (
      <>
        <Button onClick={again}>Play again</Button>
        {home}
      </>
    );
    return (
      <Dialog title="Challenge won!" icon="medal-gold" size="small" actions={actions}>
        <p class="challenge-rule">{name}</p>
        <p>
          {blurb} And still you beat wave {goalWave}, in {formatDuration(runSeconds)}, with {counted(hearts, 'heart')}{' '}
          left.
        </p>
        <Prize of={id} kicker="Yours for good" />
        <Problem text={problem} />
      </Dialog>
    );
  }
  const erasing = {
    title: 'Start again?',
    text: `This attempt is erased, and a new one starts at wave ${firstWave}.`,
    answer: 'Erase it and start',
  };
  return (
    <Dialog title="The house has fallen" icon="ui-heartEmpty" size="small" class="grim">
      <p>
        <b>{name}</b> ended on wave {wave.number} of {goalWave}. Your own ranch is unharmed.
      </p>
      <p>{advice}</p>
      <div class="challenge-ways">
        <Button tone="gold" icon="ui-swords" onClick={() => game.send({ type: 'retry' })}>
          Retry wave {wave.number}
        </Button>
        <Button icon="ui-restock" asks={erasing} onClick={again}>
          Start again
        </Button>
        {home}
      </div>
      <Problem text={problem} />
    </Dialog>
  );
}
