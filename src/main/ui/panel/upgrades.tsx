import { ABILITIES, ABILITY_IDS, type AbilityId } from '../../../content/abilities.ts';
import { isLeftBehind } from '../../../content/loadout.ts';
import { PENS } from '../../../content/ranch.ts';
import { SLIMES } from '../../../content/slimes.ts';
import { TRAINING, TRAINING_IDS } from '../../../content/training.ts';
import { DEALS } from '../deals/deals.ts';
import { AbilityDetails } from '../field/ability-bar.tsx';
import { Facts } from '../kit/index.ts';
import { Change, LevelFacts } from '../kit/level-facts.tsx';
import { trainingFigures } from '../level-figures.ts';
import { useView } from '../link.ts';
import { levelTally, OfferCard } from './card.tsx';

function PenCard() {
  const level = useView((view) => view.penLevel);
  const now = PENS[level];
  const next = PENS[level + 1] ?? now;
  const change = (from: number, to: number) => <Change now={`${from}`} next={`${to}`} when="next" />;
  return (
    <OfferCard
      control="pen"
      icon="ui-pen"
      name={next.name}
      text={`Room for ${next === now ? now.capacity : `${next.capacity - now.capacity} more`}, and ${next.tokensPerSecond}/s.`}
      tip={
        <Facts
          facts={[
            ['Room, before bonuses', change(now.capacity, next.capacity)],
            ['Tokens a second', change(now.tokensPerSecond, next.tokensPerSecond)],
          ]}
        />
      }
      deal={DEALS.pen()}
      tally={levelTally}
    />
  );
}

function AbilityCard({ id }: { id: AbilityId }) {
  const { name, casters } = ABILITIES[id];
  return (
    <OfferCard
      icon={`ability-${id}`}
      name={name}
      text={`The ${casters.length > 0 ? SLIMES[casters[0]].name : 'house'}’s ability.`}
      tip={<AbilityDetails id={id} />}
      deal={DEALS.ability(id)}
      done="Learnt"
    />
  );
}

export function Upgrades() {
  const abilities = useView(({ offers, loadout }) => {
    const taken = ABILITY_IDS.filter((id) => !isLeftBehind(loadout, id));
    const onSale = taken.filter((id) => offers.abilities[id].lockedBy === null);
    return onSale.length > 0 ? onSale : taken.slice(0, 1);
  });
  return (
    <>
      <PenCard />
      {TRAINING_IDS.map((id) => (
        <OfferCard
          key={id}
          icon={`training-${id}`}
          name={TRAINING[id].name}
          control={`training:${id}`}
          text={TRAINING[id].blurb}
          tip={
            <>
              <p>{TRAINING[id].blurb}</p>
              <LevelFacts figures={(view) => trainingFigures(view, id)} />
            </>
          }
          deal={DEALS.training(id)}
          tally={levelTally}
        />
      ))}
      {abilities.map((id) => (
        <AbilityCard key={id} id={id} />
      ))}
    </>
  );
}
