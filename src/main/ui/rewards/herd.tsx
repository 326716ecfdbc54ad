import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { warn } from '../../game.ts';
import { hasHerd } from '../../studs.ts';
import { named } from '../control-names.ts';
import { Button, Icon, Tip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { usualVisit, visitPen } from '../pen-visit.ts';

/** The herd's one control on the main screen. Its badge counts what waits, and nothing that waits is ever lost. */
export function HerdButton() {
  const { shown, clutches, wilds } = useView((view) => ({
    shown: hasHerd(view),
    clutches: view.herd.nests.filter(({ clutch }) => clutch).length,
    wilds: view.herd.wild?.waiting ?? 0,
  }));
  if (!shown) return null;
  const news = clutches > 0 ? 'Eggs are ready to hatch' : wilds > 0 ? 'A wild slime is at the gate' : undefined;
  return (
    <Button
      class="tray-herd"
      aria-label={news ? `Visit the herd: ${clutches + wilds} waiting. ${news}` : 'Visit the herd'}
      aria-haspopup="dialog"
      tip={<Tip title="The herd" text={news} />}
      {...named('herd')}
      onClick={() => visitPen(usualVisit(game.view.peek().herd))}
    >
      <Icon name="ui-nest" />
      {news && <b class="badge">{clutches + wilds}</b>}
    </Button>
  );
}

/** What the herd says over the field is fetched when the first wild slime comes. */
export function HerdSigns() {
  const shown = useView(hasHerd);
  const [loaded, setLoaded] = useState<{ HerdSigns: ComponentType }>();
  useEffect(() => {
    if (!shown) return;
    import('../pen/signs.tsx').then(setLoaded, () =>
      warn('herd', 'The herd could not be loaded. Check the connection, then reload the page.'),
    );
  }, [shown]);
  return shown && loaded ? <loaded.HerdSigns /> : null;
}
