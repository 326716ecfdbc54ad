import { useState } from 'preact/hooks';
import { BIOMES } from '../../../content/biomes.ts';
import { PRESTIGE } from '../../../content/prestige.ts';
import { biomePicture } from '../biome-picture.ts';
import { Heirlooms } from '../herd/heirlooms.tsx';
import { Amount, Button, classes, Dialog, Entries, Facts, number, Price } from '../kit/index.ts';
import { game } from '../link.ts';
import { beginNewLife } from '../notices/new-life.tsx';
import { geneLinesOf, genesInSight, milestoneGenes } from '../prestige/gene-sum.ts';
import { nextLifeOf } from '../prestige/next-life.ts';
import { openScreen, type ScreenProps } from '../screens.ts';
import { Changes } from './changes.tsx';
import { Keepsake } from './keepsake.tsx';

const signed = (genes: number): string => `${genes < 0 ? '−' : '+'}${number(Math.abs(genes))}`;

/** Before a prestige is open, this is a look ahead. */
export function PrestigeDialog({ close }: ScreenProps) {
  // The figures stay as they were asked about while the screen fades, though the world behind is already new.
  const [view] = useState(game.view.peek());
  const { open, par, parCost, nextBiome, atPar, keepsake } = view.prestige;
  const world = BIOMES[nextBiome];
  const actions = (
    <>
      <Button icon="ui-gene" aria-haspopup="dialog" onClick={() => openScreen('geneLab')}>
        What genes buy
      </Button>
      <Button onClick={close}>Keep playing</Button>
      {open && (
        <Button tone="gold" icon="ui-crown" onClick={() => beginNewLife({ type: 'prestige' })}>
          Prestige now
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Prestige" icon="ui-crown" onClose={close} actions={actions}>
      {!open && (
        <p>
          It opens once you have beaten wave {PRESTIGE.wave} and gathered {PRESTIGE.crowns} crowns.
        </p>
      )}
      <div class="columns">
        <figure class={classes('postcard', keepsake && 'short')}>
          <img src={biomePicture(nextBiome)} alt={`The ranch in the ${world.name}`} />
          <figcaption>
            <span class="kicker">{nextBiome === view.biome ? 'Once more in the' : 'The next world'}</span>
            <b>{world.name}</b> {world.blurb}
          </figcaption>
        </figure>
        <div class="sum">
          <Facts
            facts={[
              ...geneLinesOf(view).map(([name, genes]) => [name, signed(genes)] as const),
              [
                open ? 'Genes' : `At wave ${par}`,
                <Price key="total" currency="genes" amount={genesInSight(view)} gain />,
              ],
            ]}
          />
        </div>
      </div>
      {open && parCost > 0 && (
        <p>
          Going on to wave {par} would pay <Amount currency="genes" amount={atPar.genes + milestoneGenes(view)} />, with
          this army and pen.
        </p>
      )}
      {open && <Keepsake />}
      {open && <Heirlooms />}
      <Entries entries={nextLifeOf(view)} />
      <Changes
        resets={`The waves, your slimes, tokens, essence and crowns, the pen, structures, training, abilities, skills and ${keepsake ? 'every relic but the keepsake' : 'relics'}.`}
        stays="Genes and all that they buy, gene slots, paths, ability mastery and your records."
      />
    </Dialog>
  );
}
