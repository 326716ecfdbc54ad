import { PRIZE_WORDS } from '../../../content/honours/challenge-words.ts';
import { CHALLENGES, type ChallengeId } from '../../../content/honours/challenges.ts';
import { Icon } from '../kit/index.ts';
import './challenges.css';

export function Prize({ of, kicker }: { of: ChallengeId; kicker: string }) {
  const { icon, name, blurb } = PRIZE_WORDS[CHALLENGES[of].prize];
  return (
    <div class="challenge-prize">
      <Icon name={icon} />
      <p>
        <span class="kicker">{kicker}</span>
        <b>{name}</b>
        {blurb}
      </p>
    </div>
  );
}
