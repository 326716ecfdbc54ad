import { ABILITIES } from '../../../content/abilities.ts';
import type { IconName } from '../../../content/icons.ts';
import { EVOLUTIONS, type EvolvedKind, SLIME_KINDS, SLIMES } from '../../../content/slimes.ts';
import { STRUCTURES } from '../../../content/structures.ts';
import type { ArmyView } from '../../../protocol/view.ts';
import { hasBanners, squadName, standingSquads } from '../../banners.ts';
import { type Tool, tool } from '../../game.ts';
import { bannerIcon } from '../banner-icon.ts';
import { Button, Facts, Icon, Price, Tip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { sameData } from '../same-data.ts';

/** Who can eat a food: "Rancher or Warrior". */
const eatersOf = (to: EvolvedKind): string =>
  SLIME_KINDS.filter((kind) => kind in EVOLUTIONS[to].from)
    .map((kind) => SLIMES[kind].name)
    .join(' or ');

function promptOf(armed: Tool, army: ArmyView): [IconName, string] {
  switch (armed.type) {
    case 'feed':
      return [`slime-${armed.to}`, `Pick a ${eatersOf(armed.to)} to feed`];
    case 'build':
    case 'relocate': {
      const { name, role } = STRUCTURES[armed.kind];
      const row = armed.type === 'build' && role === 'barrier' ? ', or drag out a row' : '';
      return [`structure-${armed.kind}`, `Pick a ${role === 'tower' ? 'stone pad' : 'place'} for the ${name}${row}`];
    }
    case 'recruit':
      return [`slime-${armed.kind}`, `Pick a place for the ${SLIMES[armed.kind].name}`];
    case 'cast':
      return [`ability-${armed.ability}`, `Pick where to cast ${ABILITIES[armed.ability].name}`];
    case 'flag':
      if (!hasBanners(army)) return ['ui-flag', 'Pick where the formation stands'];
      return [
        bannerIcon(armed.squad),
        `Pick where ${standingSquads(army).includes(armed.squad) ? `the ${squadName(armed.squad)}` : 'a new squad'} stands`,
      ];
  }
}

/** Takes up a tool, or puts it down if it is in hand already. */
export function toggleTool(wanted: Tool): void {
  tool.value = isArmed(wanted) ? null : wanted;
}

export const isArmed = (wanted: Tool): boolean => sameData(tool.value, wanted);

/** What a food costs, by the kind that eats it. */
export function FoodPrices({ to }: { to: EvolvedKind }) {
  const facts = SLIME_KINDS.map((kind) => {
    const amount = EVOLUTIONS[to].from[kind];
    return (
      amount !== undefined &&
      ([`From a ${SLIMES[kind].name}`, <Price key={kind} currency="essence" amount={amount} />] as const)
    );
  });
  return <Facts facts={facts} />;
}

function BannerActions({ squad }: { squad: number }) {
  const planted = useView(({ army }) => hasBanners(army) && Boolean(army.banners[squad]?.at));
  if (!planted) return null;
  function furl(): void {
    tool.value = null;
    void game.send({ type: 'flag', to: null, squad });
  }
  const text = squad === 0 ? 'The squad finds its own ground again.' : 'Its slimes join the other squads.';
  return (
    <Button tip={<Tip title="Furl the banner" text={text} />} onClick={furl}>
      Furl
    </Button>
  );
}

function Prompt({ armed }: { armed: Tool }) {
  const [icon, prompt] = useView(({ army }) => promptOf(armed, army));
  return (
    <div class="prompt in-hand box">
      <Icon name={icon} />
      <p role="status">
        <b>{prompt}</b>
      </p>
      {armed.type === 'feed' && <FoodPrices to={armed.to} />}
      {armed.type === 'flag' && <BannerActions squad={armed.squad} />}
      <Button onClick={() => toggleTool(armed)}>Cancel</Button>
    </div>
  );
}

export const ToolInHand = () => tool.value && <Prompt armed={tool.value} />;
