import { signal } from '@preact/signals';
import { Amount, Button, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import { atPeace } from '../peace.ts';
import { genesInSight } from '../prestige/gene-sum.ts';
import { openScreen } from '../screens.ts';

const answeredSeed = signal<number | null>(null);

/** A first prestige is offered between fights, until the player has looked or declined. */
export function PrestigeOffer() {
  const offer = useView(
    (view) =>
      view.prestige.open &&
      view.statistics.lifetime.prestiges === 0 &&
      atPeace(view) && { seed: view.seed, genes: genesInSight(view) },
  );
  if (!offer || offer.seed === answeredSeed.value) return null;
  const dismiss = () => {
    answeredSeed.value = offer.seed;
  };
  function look() {
    dismiss();
    openScreen('prestige');
  }
  return (
    <div class="prompt box">
      <Icon name="ui-crown" />
      <p>
        <b>Prestige is open.</b> A new life would pay <Amount currency="genes" amount={offer.genes} />
      </p>
      <Button tone="gold" aria-haspopup="dialog" onClick={look}>
        Look
      </Button>
      <Button onClick={dismiss}>Later</Button>
    </div>
  );
}
