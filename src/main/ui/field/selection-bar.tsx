import type { ComponentChildren } from 'preact';
import { asPercent } from '../../../content/blurbs.ts';
import { type Price, REFUND_SHARE } from '../../../content/economy.ts';
import type { IconName } from '../../../content/icons.ts';
import { EVOLVED_KINDS, type EvolvedKind, RANCHERS_PER_MERGE, SLIMES } from '../../../content/slimes.ts';
import { BUILDABLE_KINDS, STRUCTURES } from '../../../content/structures.ts';
import { selection, tool } from '../../game.ts';
import { named } from '../control-names.ts';
import type { Inspected } from '../deals/deal.ts';
import { DealButton, DealPrice } from '../deals/deal-button.tsx';
import { DEALS, eatersIn } from '../deals/deals.ts';
import { useDeal } from '../deals/use-deal.ts';
import { counted } from '../format.ts';
import { Button, Icon, Select, Tip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { isUnlocked, REVEALED } from '../revealed.ts';
import { toggleTool } from './armed-tool.tsx';
import { type Membership, membershipOf, transfers } from './groups.ts';
import { useInspections } from './inspection.tsx';
import { StructureFacts, structureEffect, structureTitle } from './structure-facts.tsx';

const RELEASE_TEXT = `They leave for good, and ${asPercent(REFUND_SHARE)} of their token price comes back.`;

function deselect(): void {
  selection.value = [];
}

function Bar({ icon, title, children }: { icon: IconName; title: string; children: ComponentChildren }) {
  return (
    <section class="selection box" aria-label="Selection">
      <div class="selection-head">
        <Icon name={icon} />
        <b>{title}</b>
        <Button icon="ui-close" aria-label="Deselect" onClick={deselect} />
      </div>
      <div class="selection-actions">{children}</div>
    </section>
  );
}

function GroupChoice({ ids }: { ids: number[] }) {
  const squads = useView((view) => view.army.squads);
  const current = membershipOf(squads, ids);
  return (
    <Select<Membership>
      label="Group"
      value={current}
      options={[
        ...(current === 'mixed' ? [['mixed', 'Mixed groups'] as const] : []),
        ['none', 'No group'],
        ...squads.map((_, index) => [index, `Group ${index + 1}`] as const),
      ]}
      onChange={(to) => transfers(squads, ids, to).map((command) => game.send(command))}
    />
  );
}

interface SlimesProps {
  slimes: Inspected<'slime'>[];
}

function Evolve({ to, slimes }: SlimesProps & { to: EvolvedKind }) {
  const deal = useDeal(DEALS.evolveSelected(to, slimes));
  return (
    <DealButton icon={`slime-${to}`} deal={deal}>
      <span class="unseen">Evolve to </span>
      {SLIMES[to].name} {deal.count > 1 && `×${deal.count}`}
    </DealButton>
  );
}

function Merge({ slimes }: SlimesProps) {
  const deal = useDeal(DEALS.mergeSelected(slimes));
  if (deal.refusal) return null;
  return (
    <DealButton icon="ui-merge" deal={deal}>
      Merge {deal.count * RANCHERS_PER_MERGE} Ranchers
    </DealButton>
  );
}

function Release({ slimes }: SlimesProps) {
  const deal = useDeal(DEALS.release(slimes));
  const question = {
    title: `Release ${titleOf(slimes, 'this ')}?`,
    text: RELEASE_TEXT,
    answer: (
      <>
        Let go <DealPrice deal={deal} />
      </>
    ),
  };
  return (
    <DealButton
      icon="ui-release"
      tip={<Tip title="Release" text={RELEASE_TEXT} />}
      asks={question}
      deal={deal}
      onDone={deselect}
    >
      Release
    </DealButton>
  );
}

function titleOf(slimes: SlimesProps['slimes'], article = ''): string {
  const [{ kind }] = slimes;
  const noun = slimes.every((slime) => slime.kind === kind) ? SLIMES[kind].name : 'slime';
  return slimes.length === 1 ? article + noun : counted(slimes.length, noun);
}

function Slimes({ slimes }: SlimesProps) {
  const { foods, merges, squads, lent } = useView((view) => ({
    lent: view.horde !== null,
    foods: EVOLVED_KINDS.filter((to) => view.offers.evolutions[to].lockedBy === null),
    merges: isUnlocked(view, 'shop'),
    squads: REVEALED.formation(view),
  }));
  const ids = slimes.map(({ id }) => id);
  return (
    <Bar icon={`slime-${slimes[0].kind}`} title={titleOf(slimes)}>
      {foods.map((to) => eatersIn(slimes, to).length > 0 && <Evolve key={to} to={to} slimes={slimes} />)}
      {merges && <Merge slimes={slimes} />}
      {slimes.some((slime) => slime.posted) && (
        <Button icon="ui-flag" onClick={() => game.send({ type: 'dismiss', ids })}>
          To formation
        </Button>
      )}
      {squads && <GroupChoice ids={ids} />}
      {!lent && <Release slimes={slimes} />}
    </Bar>
  );
}

interface StructureProps {
  structure: Inspected<'structure'>;
}

function Upgrade({ structure: { id, kind, level, pay }, cost }: StructureProps & { cost: Price }) {
  const deal = useDeal(DEALS.upgrade(id, cost));
  const tip = !pay && <Tip title={`Level ${level + 1}`} text={structureEffect(kind, level + 1)} />;
  return (
    <DealButton icon="ui-up" tip={tip} deal={deal} {...named('upgrade')}>
      {level === 0 ? 'Restore' : 'Upgrade'}
    </DealButton>
  );
}

function Sell({ structure: { id, kind, refund } }: StructureProps) {
  const deal = useDeal(DEALS.sell(id, refund));
  const question = {
    title: `Sell this ${STRUCTURES[kind].name}?`,
    text: 'It is pulled down, and only part of its price comes back.',
    answer: (
      <>
        Sell it <DealPrice deal={deal} />
      </>
    ),
  };
  return (
    <DealButton icon="ui-release" asks={question} deal={deal} onDone={deselect}>
      Sell
    </DealButton>
  );
}

/** It asks no question, since the moment is everything. */
function DropBridge({ id }: { id: number }) {
  const rises = useView((view) => view.horde !== null);
  return (
    <>
      <p class="note">All who are on it fall, slimes too. {rises ? 'It soon rises again.' : 'It is never rebuilt.'}</p>
      <Button tone="gold" icon="structure-winch" onClick={() => game.send({ type: 'dropBridge', id })}>
        Drop the bridge
      </Button>
    </>
  );
}

function OneStructure({ structure }: StructureProps) {
  const { id, kind, upgrade, pay } = structure;
  const built = BUILDABLE_KINDS.find((one) => one === kind);
  return (
    <Bar icon={`structure-${kind}`} title={structureTitle(structure)}>
      {pay && (
        <div>
          <StructureFacts of={structure} />
        </div>
      )}
      {upgrade && <Upgrade structure={structure} cost={upgrade} />}
      {built && (
        <Button icon="ui-target" onClick={() => toggleTool({ type: 'relocate', id, kind: built })}>
          Move
        </Button>
      )}
      {built && <Sell structure={structure} />}
      {kind === 'winch' && <DropBridge id={id} />}
    </Bar>
  );
}

function Selected({ ids }: { ids: number[] }) {
  const inspections = useInspections(ids);
  const [first] = inspections;
  if (first?.family === 'structure') return <OneStructure structure={first} />;
  const slimes = inspections.filter((one) => one.family === 'slime');
  return slimes.length > 0 ? <Slimes slimes={slimes} /> : null;
}

/** It gives way to a tool in hand, whose prompt is in the news. */
export function SelectionBar() {
  return !tool.value && selection.value.length > 0 ? <Selected ids={selection.value} /> : null;
}
