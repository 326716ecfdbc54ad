import { signal } from '@preact/signals';
import { announce, Icon, Rewards } from '../kit/index.ts';
import { toastIsShown } from '../kit/toasts.tsx';
import type { ReachedGoal } from './reached.ts';

const STAMP_MS = { bare: 1400, withText: 3200 };
/** The rest of a flurry is left to the journal. */
const MOST_WAITING = 4;

const queue = signal<ReachedGoal[]>([]);

function showFirst(): void {
  const [goal] = queue.peek();
  if (!goal) return;
  setTimeout(
    () => {
      // A toast may have hidden it, so it waits its turn.
      if (!toastIsShown()) queue.value = queue.peek().slice(1);
      showFirst();
    },
    goal.text ? STAMP_MS.withText : STAMP_MS.bare,
  );
}

/** Every goal that is reached is stamped in the news, one after another. */
export function stampGoal(goal: ReachedGoal): void {
  announce(goal.text ? `Goal reached: ${goal.name}. ${goal.text}` : 'Goal reached.');
  if (queue.peek().length > MOST_WAITING) return;
  queue.value = [...queue.peek(), goal];
  if (queue.peek().length === 1) showFirst();
}

export function Stamp() {
  const [goal] = queue.value;
  if (!goal) return null;
  return (
    <div key={goal.name} class="stamp" aria-hidden="true">
      <Icon name="ui-check" />
      <p>
        <b>{goal.name}</b> {goal.text}
      </p>
      <Rewards reward={goal.reward} />
    </div>
  );
}
