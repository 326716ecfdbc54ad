import type { ComponentChildren } from 'preact';
import { RANKS, rankOf } from '../../../content/achievements.ts';
import { wordingOf } from '../contracts/wording.ts';
import { Amount, Button, classes, Icon, number, Progress, Rewards } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { type GoalEntry, goalsOf, isReached } from './goals.ts';

function Rank({ tokens }: { tokens: number }) {
  const rank = rankOf(tokens);
  const next = RANKS[rank + 1];
  return (
    <div class="rank">
      <Icon name="ui-trophy" />
      <div>
        <span class="kicker">
          Rank {rank + 1} of {RANKS.length}
        </span>
        <b>{RANKS[rank].name}</b>
        {next && <Progress share={tokens / next.tokens} label="The next rank" />}
        <p class="quiet">
          <Amount currency="tokens" amount={tokens} /> earned in all.{' '}
          {next ? `${next.name} at ${number(next.tokens)}.` : 'There is nothing above this.'}
        </p>
      </div>
    </div>
  );
}

function Goal({ goal, children }: { goal: GoalEntry; children?: ComponentChildren }) {
  const { name, blurb, icon, done, amount, pays, medal } = goal;
  const reached = isReached(goal);
  return (
    <li class={classes('goal-entry', medal, reached && 'earned')}>
      <span class="medal">
        <Icon name={icon} />
      </span>
      <div>
        <b>{name}</b>
        <p>{blurb}</p>
        {!reached && (
          <>
            <Progress share={done / amount} label={name} />
            <p class="spread">
              {typeof pays === 'string' ? <span>{pays}</span> : <Rewards reward={pays} />}
              <span>
                {number(done)}/{number(amount)}
              </span>
            </p>
          </>
        )}
      </div>
      {reached && <Icon name="ui-check" label="Reached" class="tick" />}
      {children}
    </li>
  );
}

function Contract() {
  const contract = useView((view) => view.rewards.contract);
  if (!contract) return null;
  const { name, task, icon } = wordingOf(contract);
  const { done, amount } = contract.type === 'contract' ? contract : { done: 0, amount: 1 };
  return (
    <ul class="entries">
      <Goal goal={{ name: `Contract: ${name}`, blurb: task, icon, done, amount, pays: contract.reward }}>
        {contract.type === 'contract' && (
          <Button aria-label="Swap the contract" onClick={() => game.send({ type: 'skipContract' })}>
            Swap
          </Button>
        )}
      </Goal>
    </ul>
  );
}

function Section({ title, goals }: { title: string; goals: GoalEntry[] }) {
  if (goals.length === 0) return null;
  return (
    <>
      <h3>
        {title}: {goals.length}
      </h3>
      <ul class="entries columns">
        {goals.map((goal) => (
          <Goal key={goal.name} goal={goal} />
        ))}
      </ul>
    </>
  );
}

export function GoalsPage() {
  const view = game.view.peek();
  const { thisRun, forGood, reached } = goalsOf(view);
  return (
    <>
      <Contract />
      <Section title="Still to do in this run" goals={thisRun} />
      {!view.rewards.fixedTerms && <Rank tokens={view.statistics.lifetime.tokensEarned} />}
      <Section title="Still to do in any run" goals={forGood} />
      <Section title="Reached" goals={reached} />
    </>
  );
}
