import { CHALLENGE_WORDS, mightOf } from '../../../content/honours/challenge-words.ts';
import { CHALLENGES, type ChallengeId } from '../../../content/honours/challenges.ts';
import { MAPS } from '../../../content/maps/catalogue/index.ts';
import { Button, Dialog, type Question } from '../kit/index.ts';
import { game } from '../link.ts';
import { mapPicture } from '../map-picture.ts';
import { Problem, useTasks } from '../saves/parts.tsx';
import type { ScreenProps } from '../screens.ts';
import { type Attempt, goHome, play } from './attempts.ts';
import { Prize } from './prize.tsx';

function Terms({ id, won = false }: { id: ChallengeId; won?: boolean }) {
  const { blurb, advice } = CHALLENGE_WORDS[id];
  const { map, firstWave, goalWave } = CHALLENGES[id];
  return (
    <>
      <figure class="postcard short">
        <img src={mapPicture(map)} alt="" />
        <figcaption>
          <b>{MAPS[map].name}</b> Beat waves {firstWave} to {goalWave}
        </figcaption>
      </figure>
      <p class="challenge-rule">{blurb}</p>
      <p>
        {advice} {mightOf(id)}
      </p>
      <Prize of={id} kicker={won ? 'Already won' : 'Prize'} />
      <p class="quiet">You are given an army. Nothing from your ranch counts, and it waits unharmed.</p>
    </>
  );
}

const erasing = ({ id, wave }: Attempt): Question => ({
  title: 'Give up this attempt?',
  text: `Your attempt at ${CHALLENGE_WORDS[id].name} has come to wave ${wave}. It is erased.`,
  answer: 'Erase it and start',
});

export function StartCard({ id, kept, close }: ScreenProps & { id: ChallengeId; kept: Attempt | null }) {
  const { run, problem } = useTasks();
  const { name, icon } = CHALLENGE_WORDS[id];
  const begun = kept?.id === id;
  const actions = (
    <>
      <Button
        {...(!begun && { tone: 'gold', icon: 'ui-play' })}
        asks={kept ? erasing(kept) : false}
        onClick={() => run(() => play(id, true))}
      >
        {begun ? 'Start again' : 'Start'}
      </Button>
      {begun && (
        <Button tone="gold" icon="ui-play" onClick={() => run(() => play(id, false))}>
          Carry on from wave {kept.wave}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={name} icon={icon} size="small" actions={actions} onClose={close}>
      <Terms id={id} won={game.view.peek().rewards.challengesWon.includes(id)} />
      <Problem text={problem} />
    </Dialog>
  );
}

/** The same card, from inside the challenge. */
export function ChallengeInHand({ close }: ScreenProps) {
  const { run, problem } = useTasks();
  const { rewards, wave } = game.view.peek();
  if (!rewards.challenge) return null;
  const { id } = rewards.challenge;
  const actions = (
    <>
      <Button asks={erasing({ id, wave: wave.number })} onClick={() => run(() => play(id, true))}>
        Start again
      </Button>
      <Button icon="ui-house" onClick={() => run(goHome)}>
        Leave it for now
      </Button>
    </>
  );
  return (
    <Dialog
      title={CHALLENGE_WORDS[id].name}
      icon={CHALLENGE_WORDS[id].icon}
      size="small"
      actions={actions}
      onClose={close}
    >
      <Terms id={id} />
      <Problem text={problem} />
    </Dialog>
  );
}
