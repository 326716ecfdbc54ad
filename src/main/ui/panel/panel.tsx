import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import type { IconName } from '../../../content/icons.ts';
import type { Offer, View } from '../../../protocol/view.ts';
import { named } from '../control-names.ts';
import { Button, Choice, classes } from '../kit/index.ts';
import { useView } from '../link.ts';
import { newTabs } from '../notices/arrivals.ts';
import { REVEALED } from '../revealed.ts';
import { RewardsHeld } from '../rewards/slot.tsx';
import { chosenTab, LOT_SIZES, type LotSize, lotSize, panelOpen, showTab, TAB_IDS, type TabId } from '../screens.ts';
import { Army } from './army.tsx';
import { Fold } from './fold.tsx';
import { Prestige } from './prestige.tsx';
import { Rail } from './rail.tsx';
import { Shop } from './shop.tsx';
import { Skills } from './skills.tsx';
import { Upgrades } from './upgrades.tsx';

interface Tab {
  name: string;
  icon: IconName;
  Cards: ComponentType;
  /** How many things in it are waiting to be had. */
  waiting?(view: View): number;
}

const affordable = (offers: Offer[]): number => offers.filter((offer) => offer.refusal === null).length;

const TABS: Record<TabId, Tab> = {
  shop: { name: 'Shop', icon: 'ui-token', Cards: Shop },
  upgrades: {
    name: 'Upgrades',
    icon: 'ui-up',
    Cards: Upgrades,
    waiting: ({ offers }) =>
      affordable([offers.pen, ...Object.values(offers.training), ...Object.values(offers.abilities)]),
  },
  army: { name: 'Army', icon: 'ui-swords', Cards: Army },
  skills: {
    name: 'Skills',
    icon: 'ui-skill',
    Cards: Skills,
    waiting: ({ offers }) => affordable(Object.values(offers.skills)),
  },
  prestige: {
    name: 'Prestige',
    icon: 'ui-crown',
    Cards: Prestige,
    waiting: ({ prestige }) => Number(prestige.open) + Number(prestige.ascension.open),
  },
};

const LOT_NAMES: Record<LotSize, string> = { one: '×1', ten: '×10', max: 'Max' };

function TabButton({ id, current }: { id: TabId; current: boolean }) {
  const { name, icon, waiting } = TABS[id];
  const count = useView((view) => waiting?.(view) ?? 0);
  const isNew = newTabs.value.includes(id);
  useEffect(() => {
    if (isNew && current) newTabs.value = newTabs.peek().filter((other) => other !== id);
  }, [isNew, current]);
  return (
    <Button
      class={classes('tab', isNew && 'new')}
      icon={icon}
      role="tab"
      {...named(`tab:${id}`)}
      aria-selected={current}
      onClick={() => showTab(id)}
    >
      <span class="tab-name">{name}</span>
      {count > 0 && (
        <b class="badge" aria-hidden="true">
          {id === 'prestige' ? '!' : count}
        </b>
      )}
    </Button>
  );
}

function stepTabs(event: KeyboardEvent): void {
  const { previousElementSibling, nextElementSibling } = event.target as Element;
  const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
  next.click();
}

export function Panel() {
  const { tabs, lots } = useView((view) => ({
    tabs: TAB_IDS.filter((id) => REVEALED[id](view)),
    lots: REVEALED.lotSizes(view),
  }));
  const open = panelOpen.value;
  const current = tabs.includes(chosenTab.value) ? chosenTab.value : 'shop';
  const { name, Cards } = TABS[current];
  return (
    <>
      <div class="strip">
        <div class="tabs" role="tablist" aria-label="Panel" onKeyDown={stepTabs}>
          {tabs.map((id) => (
            <TabButton key={id} id={id} current={open && id === current} />
          ))}
        </div>
        <RewardsHeld />
        <span class="strip-end">
          {open && (lots || lotSize.value !== 'one') && (
            <Choice
              label="Buy"
              options={LOT_SIZES}
              value={lotSize.value}
              nameOf={(size) => LOT_NAMES[size]}
              onChoose={(size) => {
                lotSize.value = size;
              }}
            />
          )}
          <Fold />
        </span>
      </div>
      <div class={classes('panel-body', !open && 'folded')} role="tabpanel" aria-label={name}>
        {open && (
          <Rail key={current} dense={current === 'shop'}>
            <Cards />
          </Rail>
        )}
      </div>
    </>
  );
}
