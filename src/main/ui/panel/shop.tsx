import { FOOD } from '../../../content/economy.ts';
import {
  EVOLVED_KINDS,
  type EvolvedKind,
  RECRUITS,
  type Recruit,
  SLIMES,
  type SlimeKind,
} from '../../../content/slimes.ts';
import { BUILDABLE_KINDS, type BuildableKind, STRUCTURES } from '../../../content/structures.ts';
import { TOWER_KINDS } from '../../../content/towers.ts';
import { UNLOCKS } from '../../../content/unlocks.ts';
import type { Offer, View } from '../../../protocol/view.ts';
import { selection, type Tool } from '../../game.ts';
import type { Inspected } from '../deals/deal.ts';
import { DEALS } from '../deals/deals.ts';
import { FoodPrices, isArmed } from '../field/armed-tool.tsx';
import { SlimeFacts, useInspections } from '../field/inspection.tsx';
import { structureEffect } from '../field/structure-facts.tsx';
import { Facts } from '../kit/index.ts';
import { useView } from '../link.ts';
import { isUnlocked } from '../revealed.ts';
import { OfferCard, ownedTally } from './card.tsx';
import { onShow } from './on-show.ts';

function KindTip({ kind }: { kind: SlimeKind }) {
  const figures = useView((view) => view.army.kinds[kind]);
  return (
    <>
      <p>{SLIMES[kind].blurb}</p>
      <SlimeFacts {...figures} />
    </>
  );
}

function RecruitCard({ kind }: { kind: Recruit }) {
  return (
    <OfferCard
      control={`slime:${kind}`}
      icon={`slime-${kind}`}
      name={SLIMES[kind].name}
      text={SLIMES[kind].blurb}
      tip={<KindTip kind={kind} />}
      deal={DEALS.recruit(kind)}
      repeatable
      tally={ownedTally}
    />
  );
}

function FoodCard() {
  const tip = `Trades tokens for ${FOOD.essence} essence. The price rises with each helping, until the next wave.`;
  return (
    <OfferCard
      icon="ui-food"
      name="Food"
      control="food"
      text={`Gives ${FOOD.essence} essence.`}
      tip={<p>{tip}</p>}
      deal={DEALS.food()}
      done="Sold out"
    />
  );
}

function EvolutionCard({ to, selected }: { to: EvolvedKind; selected: Inspected<'slime'>[] }) {
  const feed: Tool = { type: 'feed', to };
  return (
    <OfferCard
      control={`slime:${to}`}
      icon={`slime-${to}`}
      name={SLIMES[to].name}
      text={SLIMES[to].blurb}
      tip={
        <>
          <KindTip kind={to} />
          <FoodPrices to={to} />
        </>
      }
      deal={isArmed(feed) ? DEALS.foodInHand(to) : DEALS.evolution(to, selected)}
      tally={ownedTally}
      armed={isArmed(feed)}
    />
  );
}

function EvolutionCards({ kinds }: { kinds: EvolvedKind[] }) {
  const selected = useInspections(selection.value).filter((one) => one.family === 'slime');
  return kinds.map((to) => <EvolutionCard key={to} to={to} selected={selected} />);
}

function StructureCard({ kind }: { kind: BuildableKind }) {
  const spec = STRUCTURES[kind];
  const build: Tool = { type: 'build', kind };
  return (
    <OfferCard
      control={`structure:${kind}`}
      icon={`structure-${kind}`}
      name={spec.name}
      text={spec.blurb}
      tip={
        <>
          <p>
            {spec.blurb} {spec.role === 'tower' && 'It stands on a stone pad, and a slime climbs up to crew it.'}
          </p>
          <Facts facts={spec.strength.map((_, index) => [`Level ${index + 1}`, structureEffect(kind, index + 1)])} />
          {spec.reach > 0 && <Facts facts={[[spec.role === 'tower' ? 'Range' : 'Reach', spec.reach]]} />}
        </>
      }
      deal={DEALS.structure(kind)}
      tally={ownedTally}
      armed={isArmed(build)}
    />
  );
}

function stockOf(view: View) {
  const { recruits, evolutions, structures, food } = view.offers;
  // A prize tower is locked by no unlock, and a challenge may keep anything off the shelves.
  const onSale = ({ refusal }: Offer) => refusal !== 'locked' && refusal !== 'challenge';
  const progress = ({ lockedBy }: Offer) => lockedBy && view.unlocks[lockedBy];
  return {
    recruits: RECRUITS.filter((kind) => onSale(recruits[kind])),
    // Until the full shop opens, nothing is teased.
    evolutions: onShow(EVOLVED_KINDS, (kind) => progress(evolutions[kind])).filter(
      (kind) => (isUnlocked(view, 'shop') && evolutions[kind].lockedBy !== null) || onSale(evolutions[kind]),
    ),
    food: onSale(food),
    full: isUnlocked(view, 'shop'),
    structures: [...new Set([...TOWER_KINDS, ...BUILDABLE_KINDS])].filter((kind) => onSale(structures[kind])),
  };
}

export function Shop() {
  const stock = useView(stockOf);
  return (
    <>
      {stock.recruits.map((kind) => (
        <RecruitCard key={kind} kind={kind} />
      ))}
      <EvolutionCards kinds={stock.evolutions} />
      {stock.food && <FoodCard />}
      {stock.structures.map((kind) => (
        <StructureCard key={kind} kind={kind} />
      ))}
      {!stock.full && <p class="vacancy">{UNLOCKS.shop.hint} and there will be more to buy.</p>}
    </>
  );
}
