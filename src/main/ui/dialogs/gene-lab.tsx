import { GENE_IDS, GENES, type GeneId, isStackable } from '../../../content/genes.ts';
import { DEALS } from '../deals/deals.ts';
import { Amount, Button, Dialog, Select } from '../kit/index.ts';
import { LevelFacts } from '../kit/level-facts.tsx';
import { Purse } from '../kit/purse.tsx';
import { geneFigures } from '../level-figures.ts';
import { game, useView } from '../link.ts';
import { lifePay } from '../notices/news.ts';
import { OfferCard } from '../panel/card.tsx';
import { genesInSight } from '../prestige/gene-sum.ts';
import { REVEALED } from '../revealed.ts';
import { openScreen, type ScreenProps } from '../screens.ts';
import { GENE_PLACES } from '../trees/places.ts';
import { Needs, needsText, Tree } from '../trees/tree.tsx';
import { Keystones } from './keystones.tsx';

function GeneCard({ id, owned }: { id: GeneId; owned: GeneId[] }) {
  const { name, blurb, requires, maxLevel } = GENES[id];
  const lacking = requires.filter((need) => !owned.includes(need)).map((need) => GENES[need].name);
  return (
    <OfferCard
      class="gene"
      icon={`gene-${id}`}
      name={name}
      text={
        <>
          {blurb} {lacking.length > 0 && <span class="gene-needs">{needsText(lacking)}</span>}
        </>
      }
      tip={
        <>
          <p>{blurb}</p>
          <LevelFacts figures={(view) => geneFigures(view, id)} />
          <Needs names={requires.map((need) => GENES[need].name)} />
        </>
      }
      deal={DEALS.gene(id)}
      tally={(level) => maxLevel > 1 && (Number.isFinite(maxLevel) ? `${level}/${maxLevel}` : `Lv ${level}`)}
      done={maxLevel > 1 ? 'Max' : 'Owned'}
    />
  );
}

function Slots({ owned }: { owned: GeneId[] }) {
  const slots = useView((view) => view.prestige.slots);
  if (slots.length === 0) return null;
  return (
    <div class="slots">
      <h3>Gene slots: a free level each</h3>
      {slots.map((held, slot) => {
        const fitting = owned.filter((id) => isStackable(id) && (id === held || !slots.includes(id)));
        return (
          <Select<GeneId | null>
            key={slot}
            label={`Slot ${slot + 1}`}
            value={held}
            options={[[null, 'Empty'], ...fitting.map((id) => [id, GENES[id].name] as const)]}
            onChange={(gene) => game.send({ type: 'fillSlot', slot, gene })}
          />
        );
      })}
    </div>
  );
}

function LifePay() {
  const { genes, milestone } = lifePay.value;
  if (genes === 0) return null;
  return (
    <p class="lead">
      That life earned <Amount currency="genes" amount={genes} />
      {milestone && (
        <span class="footnote">
          and {milestone.name}, <Amount currency="genes" amount={milestone.genes} /> more
        </span>
      )}
    </p>
  );
}

/** For a player with no genes yet, who is only looking. */
function Forecast() {
  const { open, par, genes } = useView((view) => ({
    open: view.prestige.open,
    par: view.prestige.par,
    genes: genesInSight(view),
  }));
  return (
    <p class="lead">
      A prestige {open ? 'now' : `at wave ${par}`} would pay <Amount currency="genes" amount={genes} />
      <span class="footnote">What you buy here outlives the ranch.</span>
    </p>
  );
}

function LoadoutButton() {
  const taken = useView((view) => view.statistics.lifetime.prestiges > 0 && view.loadout.length);
  return taken === false ? null : (
    <Button icon="ability-slam" aria-haspopup="dialog" onClick={() => openScreen('loadout')}>
      Loadout{taken > 0 && <b class="badge">{taken}</b>}
    </Button>
  );
}

function AscensionButton() {
  const open = useView((view) => view.prestige.ascension.open);
  return (
    <Button
      tone={open ? 'green' : undefined}
      icon="ui-core"
      aria-haspopup="dialog"
      onClick={() => openScreen('ascension')}
    >
      Ascension
    </Button>
  );
}

export function GeneLab({ close }: ScreenProps) {
  const { owned, looking, ascends, betweenLives, foreman, oaths } = useView((view) => ({
    owned: GENE_IDS.filter((id) => view.offers.genes[id].owned > 0),
    looking: !view.prestige.lab,
    ascends: REVEALED.ascension(view),
    betweenLives: view.wave.phase === 'lab',
    foreman: view.prestige.foreman !== null,
    oaths: view.rewards.oaths?.length,
  }));
  const actions = betweenLives ? (
    <>
      <LifePay />
      <Button icon="ui-gear" aria-label="Menu" onClick={() => openScreen('menu')} />
      {foreman && (
        <Button icon="ui-foreman" onClick={() => openScreen('foreman')}>
          Foreman
        </Button>
      )}
      {ascends && <AscensionButton />}
      <LoadoutButton />
      {oaths !== undefined && (
        <Button icon="ui-oath" onClick={() => openScreen('oaths')}>
          Oaths{oaths > 0 && <b class="badge">{oaths}</b>}
        </Button>
      )}
      <Button tone="gold" icon="ui-play" aria-haspopup="dialog" onClick={() => openScreen('maps')}>
        Choose a map
      </Button>
    </>
  ) : looking ? (
    <Forecast />
  ) : (
    ascends && <AscensionButton />
  );
  return (
    <Dialog
      title="Gene Lab"
      icon="ui-gene"
      size="large"
      class="lab"
      aside={<Purse currency="genes" />}
      actions={actions}
      onClose={betweenLives ? undefined : close}
    >
      <Keystones />
      <Slots owned={owned} />
      <Tree class="full" places={GENE_PLACES} specs={GENES} owned={owned} gap={0.12}>
        {(id) => <GeneCard id={id} owned={owned} />}
      </Tree>
    </Dialog>
  );
}
