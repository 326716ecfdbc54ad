import { CHALLENGE_WORDS } from '../../../content/honours/challenge-words.ts';
import { CHALLENGES } from '../../../content/honours/challenges.ts';
import { Button, Icon, Progress, Tip } from '../kit/index.ts';
import { useView } from '../link.ts';
import { openScreen } from '../screens.ts';

/** It stands where the contract would, which a challenge does not have. */
export function ChallengeGoal() {
  const { id, beaten } = useView(({ rewards, statistics }) => ({
    id: rewards.challenge?.id,
    beaten: statistics.run.bestWave,
  }));
  if (!id) return null;
  const { name, blurb, icon } = CHALLENGE_WORDS[id];
  const { firstWave, goalWave } = CHALLENGES[id];
  const [done, waves, task] = [beaten - firstWave + 1, goalWave - firstWave + 1, `Beat wave ${goalWave}`];
  return (
    <section class="contract box" aria-label="Challenge">
      <Icon name={icon} />
      <div class="contract-name">
        <span class="kicker">Challenge</span>
        <b>{name}</b>
      </div>
      <p>{task}</p>
      <div class="contract-progress">
        <Progress share={done / waves} label={task} />
        <b>
          {done}/{waves}
        </b>
      </div>
      <Button
        class="to-goals"
        aria-label={`${name}: the rule`}
        aria-haspopup="dialog"
        tip={<Tip title={name} text={blurb} />}
        onClick={() => openScreen('challenge')}
      />
    </section>
  );
}
