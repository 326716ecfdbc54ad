import { CORK } from '../../../../assets/cast/cellar/wares.ts';
import { CORKS, corksOf } from '../../../content/corks.ts';
import type { View } from '../../../protocol/view.ts';
import { Tip, Tooltip } from '../kit/index.ts';
import { useView } from '../link.ts';
import { Sketch } from './sketch.tsx';

export const corksHeld = ({ cellar, statistics }: View): number => corksOf(cellar, statistics.lifetime);

export const Corks = ({ amount }: { amount: number }) => (
  <span class="price">
    <Sketch drawing={CORK} pixels={0.6} class="cellar-cork" />
    {amount}
    <span class="unseen"> corks</span>
  </span>
);

export const CORK_SOURCES = `Each King you beat rolls ${CORKS.king} corks down the stairs, and a right answer pays ${CORKS.right}.`;

export function CorkPurse() {
  const corks = useView(corksHeld);
  return (
    <Tooltip class="pill cellar-purse" tip={<Tip title="Corks" text={`The cellar’s only money. ${CORK_SOURCES}`} />}>
      <Corks key={corks} amount={corks} />
    </Tooltip>
  );
}
