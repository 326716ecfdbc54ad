import { GOLDEN_SLIME } from '../../../content/economy.ts';
import type { IconName } from '../../../content/icons.ts';
import { Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';

function Boon({ icon, name, detail }: { icon: IconName; name: string; detail?: string }) {
  return (
    <span class="chip boon">
      <Icon name={icon} />
      <b>{name}</b>
      {detail && <span>{detail}</span>}
    </span>
  );
}

/** What is in force for the moment. */
export function Boons() {
  const { rally, boost, streak } = useView((view) => ({
    rally: Math.ceil(view.wave.rallySeconds),
    boost: Math.ceil(view.boostSeconds),
    streak: Math.round(view.streak * 10) / 10,
  }));
  return (
    <>
      {game.paused.value && <Boon icon="ui-pause" name="Paused" />}
      {rally > 0 && <Boon icon="ui-rally" name="Rally" detail={`${rally} s`} />}
      {boost > 0 && <Boon icon="pickup-goldenSlime" name={`Income ×${GOLDEN_SLIME.boost}`} detail={`${boost} s`} />}
      {streak > 1 && <Boon icon="pickup-baby" name={`Streak ×${streak.toFixed(1)}`} />}
    </>
  );
}
