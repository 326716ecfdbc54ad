import {
  RANCHERS_PER_MERGE,
  SLIME_KINDS,
  SLIMES,
  type SlimeKind,
  TARGETING_NAMES,
  TARGETING_RULES,
} from '../../../content/slimes.ts';
import { DEALS } from '../deals/deals.ts';
import { useDeal } from '../deals/use-deal.ts';
import { SlimeFacts } from '../field/inspection.tsx';
import { RESTOCK_TEXT } from '../field/orders.tsx';
import { figure, Icon, number, Select, Tip, useTooltip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { Card, ownedTally, strike } from './card.tsx';

const RULES = TARGETING_RULES.map((rule) => [rule, TARGETING_NAMES[rule]] as const);

function KindCard({ kind }: { kind: SlimeKind }) {
  const { count, targeting, ...figures } = useView((view) => view.army.kinds[kind]);
  const { name, blurb } = SLIMES[kind];
  const tip = (
    <Tip title={name} text={blurb}>
      <SlimeFacts {...figures} />
    </Tip>
  );
  return (
    <div class="card plain kind">
      <b class="card-name">{name}</b>
      <span class="card-art" {...useTooltip(tip)}>
        <Icon name={`slime-${kind}`} />
      </span>
      <span class="card-text">
        {number(Math.round(figures.hp))} HP
        {figures.damage > 0 && <span>{figure(figures.damage * figures.hitsPerSecond)} damage/s</span>}
      </span>
      <span class="card-tally">{ownedTally(count)}</span>
      {figures.damage > 0 ? (
        <Select
          label={`Whom a ${name} attacks`}
          value={targeting}
          options={RULES}
          onChange={(rule) => game.send({ type: 'targeting', kind, rule })}
        />
      ) : (
        <span class="card-foot">
          <small>Does not fight</small>
        </span>
      )}
    </div>
  );
}

function MergeCard() {
  const deal = useDeal(DEALS.merge());
  const ranchers = useView((view) => Math.min(RANCHERS_PER_MERGE, view.army.kinds.rancher.count));
  const { count, state, percent } = deal;
  return (
    <Card
      icon="ui-merge"
      name="Merge"
      text={`${count * RANCHERS_PER_MERGE} Ranchers become ${count === 1 ? 'a Warrior' : `${count} Warriors`}.`}
      state={state}
      percent={percent}
      foot={
        state === 'affordable' ? (
          <>{count > 1 && <small>×{count}</small>} Free</>
        ) : (
          `${ranchers} / ${RANCHERS_PER_MERGE}`
        )
      }
      onClick={() => strike(deal)}
    />
  );
}

function AutoRestockCard() {
  const on = useView((view) => view.army.restock.auto);
  return (
    <Card
      icon="ui-restock"
      name="Auto-restock"
      text="Replaces the fallen."
      tip={<Tip title="Auto-restock" text={`${RESTOCK_TEXT} It happens at every break.`} />}
      state="plain"
      armed={on}
      foot={on ? 'On' : 'Off'}
      onClick={() => game.send({ type: 'autoRestock', on: !on })}
    />
  );
}

export function Army() {
  const kinds = useView((view) => SLIME_KINDS.filter((kind) => view.army.kinds[kind].count > 0));
  return (
    <>
      <AutoRestockCard />
      <MergeCard />
      {kinds.map((kind) => (
        <KindCard key={kind} kind={kind} />
      ))}
    </>
  );
}
