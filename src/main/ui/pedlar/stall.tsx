import { useState } from 'preact/hooks';
import { REMARKS } from '../../../content/patter.ts';
import type { RelicId } from '../../../content/relics.ts';
import { Button, Dialog, Icon, type Question } from '../kit/index.ts';
import { Purse } from '../kit/purse.tsx';
import { game, useView } from '../link.ts';
import { openScreen, type ScreenProps } from '../screens.ts';
import { Chat, Hats } from './chat.tsx';
import { greetingOf } from './greeting.ts';
import { RelicCard } from './relic-card.tsx';

const TAKE_NONE: Question = {
  title: 'Take no relic?',
  text: 'They are free, and this call is used up either way. To choose another time, press Later.',
  answer: 'Send him off',
};

export function Stall({ close }: ScreenProps) {
  const [line, setLine] = useState(() => greetingOf(game.view.peek()));
  const [deal, setDeal] = useState<{ offer: RelicId[]; held: RelicId[]; taken: RelicId | null } | null>(null);
  const { relics, held, waiting, fixedTerms, hasClothes } = useView(({ rewards }) => ({
    relics: rewards.pedlar.relics,
    held: rewards.relics,
    waiting: rewards.pedlar.waiting,
    fixedTerms: rewards.fixedTerms,
    hasClothes: rewards.journal.wardrobe.length > 0,
  }));

  async function take(relic: RelicId | null) {
    // At once, so that a double click cannot also pick from his next three.
    setDeal({ offer: relics, held, taken: relic });
    const { ok } = await game.send({ type: 'relic', relic });
    if (ok) setLine(relic ? REMARKS.sold : REMARKS.declined);
    else setDeal(null);
  }

  const actions = (
    <>
      {hasClothes && <Button onClick={() => openScreen('wardrobe')}>Wardrobe</Button>}
      {!deal && waiting > 0 && (
        <Button asks={TAKE_NONE} onClick={() => take(null)}>
          Take none
        </Button>
      )}
      {deal && waiting > 0 ? (
        <Button key="more" tone="gold" onClick={() => setDeal(null)}>
          Next lot ({waiting} to go)
        </Button>
      ) : (
        <Button key="leave" tone={deal ? 'gold' : undefined} onClick={close}>
          {deal ? 'Good day' : 'Later'}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title="The Pedlar"
      icon="ui-relic"
      class="stall"
      aside={<Purse currency="tokens" />}
      actions={actions}
      onClose={close}
    >
      <div class="patter">
        <Icon name="ui-pedlar" />
        <p role="status">{line}</p>
      </div>
      <div class="relics">
        {(deal?.offer ?? relics).map((id) => (
          <RelicCard
            key={id}
            id={id}
            held={deal?.held ?? held}
            fate={!deal ? 'offered' : deal.taken === id ? 'taken' : 'left'}
            onTake={() => take(id)}
          />
        ))}
      </div>
      {!fixedTerms && (
        <div class="sundries">
          <Chat onReply={setLine} />
          <Hats onReply={setLine} />
        </div>
      )}
    </Dialog>
  );
}
