import { POINTS } from '../../../content/economy.ts';
import { MILESTONE_IDS, MILESTONES } from '../../../content/milestones.ts';
import { Dialog, Icon, Progress, Rewards } from '../kit/index.ts';
import { useView } from '../link.ts';
import type { ScreenProps } from '../screens.ts';

export function Milestones({ close }: ScreenProps) {
  const progress = useView((view) => view.milestones);
  return (
    <Dialog title="Milestones" icon="ui-trophy" onClose={close}>
      <ul class="entries columns">
        {MILESTONE_IDS.map((id) => {
          const { name, blurb, reward } = MILESTONES[id];
          const reached = progress[id] >= 1;
          return (
            <li key={id}>
              <Icon name={reached ? 'ui-check' : 'ui-trophy'} label={reached ? 'Reached' : ''} />
              <div>
                <div class="spread">
                  <b>{name}</b>
                  <Rewards reward={{ ...reward, points: POINTS.milestone }} />
                </div>
                <p>{blurb}</p>
                {!reached && <Progress share={progress[id]} label={name} />}
              </div>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
