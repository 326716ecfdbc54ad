import { breedName } from '../../../content/breeds.ts';
import type { Stud } from '../../../content/herd.ts';
import { squadTitle, studById } from '../../studs.ts';
import { DealPrice } from '../deals/deal-button.tsx';
import { DEALS } from '../deals/deals.ts';
import { useDeal } from '../deals/use-deal.ts';
import { anchorAt, Bubble } from '../kit/bubble.tsx';
import { Tip } from '../kit/index.ts';
import { useTopLayer } from '../kit/top-layer.ts';
import { useView } from '../link.ts';
import { carriedStud, type Landing } from '../pen-visit.ts';
import { Prospects } from './leading.tsx';
import { Likeness } from './likeness.tsx';
import { ousted } from './notes.tsx';
import { Odds } from './odds.tsx';

/** Clear of the stud, and of the finger that holds it. */
const CLEARANCE = 56;

function LeadHint({ stud, squad }: { stud: Stud; squad: number }) {
  const deal = useDeal(DEALS.lead(squad, stud));
  const { title, when } = useView((view) => ({
    title: squadTitle(view, squad),
    when: view.wave.phase === 'fight' ? ' at the next break' : '',
  }));
  return (
    <Tip title={`Lead the ${title}`} text={`They all become ${breedName(stud.genome)}${when}.`}>
      <Prospects squad={squad} genome={stud.genome} />
      <p class={deal.refusal ? 'note' : undefined}>
        {deal.refusal && 'It needs '}
        {deal.amount > 0 ? <DealPrice deal={deal} /> : 'Free'}
      </p>
    </Tip>
  );
}

function Hint({ stud, over }: { stud: Stud; over: Landing | null }) {
  const herd = useView((view) => view.herd);
  if (over && 'squad' in over) return <LeadHint stud={stud} squad={over.squad} />;
  const mate = over && 'mate' in over && studById(herd, over.mate);
  if (!mate) return <p>{over ? 'Nest here, then choose a mate' : 'Drop on a stud to pair, or on a squad to lead'}</p>;
  return (
    <Tip title={`Pair with ${mate.name}`} text={ousted(herd, [stud.id, mate.id]) ?? undefined}>
      <Odds pair={[stud, mate]} />
    </Tip>
  );
}

function Dangling({ stud, x, y }: { stud: Stud; x: number; y: number }) {
  return (
    <div ref={useTopLayer()} class="dangling" popover="manual" style={{ translate: `${x}px ${y}px` }}>
      <Likeness size="medium" looks={stud} hat={stud.hat} />
    </div>
  );
}

/** The stud in the player's hand, on the field or in the close-up, and what dropping it would do. */
export function Carried() {
  const carried = carriedStud.value;
  const stud = useView(({ herd }) => studById(herd, carried?.stud));
  if (!carried || !stud) return null;
  return (
    <>
      <Dangling stud={stud} x={carried.x} y={carried.y} />
      <Bubble class="tooltip drop-hint" anchor={anchorAt(carried.x, carried.y, CLEARANCE)}>
        <Hint stud={stud} over={carried.over} />
      </Bubble>
    </>
  );
}
