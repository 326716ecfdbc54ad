import type { Drawing } from '../../../../../assets/kit/index.ts';
import { KEEPERS_WARES, type KeepersWareId } from '../../../../content/keepers.ts';
import { cellarNoises } from '../../../cellar-noises.ts';
import { Button, classes } from '../../kit/index.ts';
import { game, useView } from '../../link.ts';
import { Corks, corksHeld } from '../corks.tsx';
import { Sketch } from '../sketch.tsx';
import { type Keeper, nextOf, type Say } from './keeper.ts';
import { WARE_TEXT } from './ware-text.ts';

const BOSS_ABOUT = 'Not with a boss upstairs. It stays as it is until he has gone.';

interface WareCardProps {
  id: KeepersWareId;
  drawing: Drawing;
  keeper: Keeper;
  say: Say;
}

/** One button buys it and then switches it, so that the keyboard's focus has somewhere to stay. */
export function WareCard({ id, drawing, keeper: { lines }, say }: WareCardProps) {
  const { name, blurb, drawback, patter } = WARE_TEXT[id];
  const { price } = KEEPERS_WARES[id];
  const { owned, on, affordable } = useView((view) => ({
    owned: view.cellar.wares.includes(id),
    on: view.cellar.wares.includes(id) && !view.cellar.off.includes(id),
    affordable: corksHeld(view) >= price,
  }));

  async function press() {
    const verdict = await game.send({ type: 'ware', ware: id, on: !on });
    if (!verdict.ok) say(owned ? BOSS_ABOUT : nextOf(lines.poor), 'cross');
    else if (owned) say(nextOf(on ? lines.off : lines.on));
    else {
      cellarNoises.call('cork');
      say(patter, 'glad');
    }
  }

  return (
    <li class={classes('keeper-ware', owned && (on ? 'on' : 'off'))}>
      <Sketch drawing={drawing} />
      <div>
        <b>{name}</b>
        <p>{blurb}</p>
        {drawback && <p class="drawback">{drawback}</p>}
      </div>
      <Button tone={on ? 'gold' : !owned && affordable ? 'green' : undefined} onClick={press}>
        <span class="unseen">{owned ? `${name} is ` : `Buy ${name} for `}</span>
        {owned ? on ? 'On' : 'Off' : <Corks amount={price} />}
      </Button>
    </li>
  );
}
