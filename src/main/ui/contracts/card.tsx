import { useEffect } from 'preact/hooks';
import type { ContractView } from '../../../protocol/journal.ts';
import { announce, Button, classes, Icon, Progress, type Question, Rewards, Tip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { wordingOf } from './wording.ts';

const SKIP_ALL: Question = {
  title: 'Skip every lesson?',
  text: 'The lessons that are left will not come back, nor will the tokens that they pay. Help, in the menu, stays.',
  answer: 'Skip them all',
};

function Card({ contract, onOpen }: { contract: ContractView; onOpen(): void }) {
  const { name, task, icon } = wordingOf(contract);
  const skip = () => game.send({ type: 'skipContract' });
  useEffect(() => announce(`Contract: ${task}`), [task]);
  return (
    <section class={classes('contract box', contract.type === 'lesson' && 'lesson')} aria-label="Contract">
      <Icon name={icon} />
      <div class="contract-name">
        <span class="kicker">Contract</span>
        <b>{name}</b>
      </div>
      <p>{task}</p>
      {contract.type === 'contract' && (
        <div class="contract-progress">
          <Progress share={contract.done / contract.amount} label={task} />
          <b>
            {contract.done}/{contract.amount}
          </b>
        </div>
      )}
      <Rewards reward={contract.reward} />
      {contract.type === 'lesson' && (
        <div class="contract-actions">
          <Button aria-label="Skip this lesson" onClick={skip}>
            Skip
          </Button>
          <Button aria-label="Skip all lessons" asks={SKIP_ALL} onClick={() => game.send({ type: 'skipLessons' })}>
            Skip all
          </Button>
        </div>
      )}
      {contract.type === 'contract' && (
        <Button
          class="to-goals"
          aria-label="Goals"
          aria-haspopup="dialog"
          tip={<Tip title="Goals" text="This contract, and all else that there is to aim for." />}
          onClick={onOpen}
        />
      )}
    </section>
  );
}

/** The goal in hand. Once the lessons are over, it is also the way to all the others. */
export function ContractCard({ onOpen }: { onOpen(): void }) {
  const contract = useView((view) => view.rewards.contract);
  return contract && <Card contract={contract} onOpen={onOpen} />;
}
