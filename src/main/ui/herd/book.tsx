import { useState } from 'preact/hooks';
import { BREED_IDS, BREEDS, type BreedId } from '../../../content/breeds.ts';
import { PLAIN } from '../../../content/genomes.ts';
import { COAT_IDS, COATS, type CoatId } from '../../../content/herd.ts';
import { classes, Dialog } from '../kit/index.ts';
import { useView } from '../link.ts';
import type { ScreenProps } from '../screens.ts';
import './book.css';
import { CHAPTERS, genomeAt, prospectsOf } from './book-entries.ts';
import { BreedPage } from './book-page.tsx';
import { jellyStyle, Recipe } from './book-recipe.tsx';
import { Portrait } from './portrait.tsx';
import { RankStars } from './rank-stars.tsx';

interface TileProps {
  breed: BreedId;
  rank: number;
  inReach: boolean;
  open(): void;
}

function Tile({ breed, rank, inReach, open }: TileProps) {
  return (
    <li>
      <button
        type="button"
        class={classes('breed-tile', rank === 0 && 'missing', inReach && 'in-reach')}
        style={jellyStyle(breed)}
        aria-haspopup="dialog"
        onClick={open}
      >
        <span aria-hidden={rank > 0}>
          <Portrait looks={{ genome: genomeAt(breed, rank), coat: null }} silhouette={rank === 0} size={80} />
        </span>
        <b>{BREEDS[breed].name}</b>
        <Recipe breed={breed} />
        <RankStars rank={rank} />
        {inReach && (
          <span class={classes('tag', rank === 0 ? 'gold' : 'dim')}>{rank === 0 ? 'In reach' : 'Rank up'}</span>
        )}
      </button>
    </li>
  );
}

function Coats({ found }: { found: readonly CoatId[] }) {
  return (
    <ul class="entries columns">
      {COAT_IDS.map((coat) => (
        <li key={coat} class={classes(!found.includes(coat) && 'missing')}>
          <Portrait looks={{ genome: PLAIN, coat }} baby silhouette={!found.includes(coat)} size={56} />
          <div>
            <b>{COATS[coat].name}</b>
            <p>{found.includes(coat) ? COATS[coat].blurb : 'Any baby may hatch with it. Very few do.'}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Every breed and coat there is: those ever kept in colour, and the rest as shadows. */
export function HerdBook({ close }: ScreenProps) {
  const herd = useView(({ herd: { book, coats, studs, luck } }) => ({ book, coats, studs, luck }));
  const [page, setPage] = useState<BreedId | null>(null);
  const { book, coats } = herd;
  const prospects = prospectsOf(herd);
  const tally = (breeds: readonly BreedId[]) => `${breeds.filter((id) => book[id] > 0).length} of ${breeds.length}`;
  const near = [...prospects.keys()].filter((id) => book[id] === 0).length;
  return (
    <>
      <Dialog title="Herd book" icon="ui-book" class="herd-book" aside={<b>{tally(BREED_IDS)}</b>} onClose={close}>
        <p class="quiet">
          Keep a slime, and its breed is entered for good.
          {near > 0 && (
            <b class="within-reach"> Your studs could lay {near === 1 ? 'one that is' : `${near} that are`} missing.</b>
          )}
        </p>
        {CHAPTERS.map(({ name, breeds }) => (
          <section key={name}>
            <h3>
              {name}: {tally(breeds)}
            </h3>
            <ul class="breed-tiles">
              {breeds.map((id) => (
                <Tile key={id} breed={id} rank={book[id]} inReach={prospects.has(id)} open={() => setPage(id)} />
              ))}
            </ul>
          </section>
        ))}
        <section>
          <h3>
            Rare coats: {coats.length} of {COAT_IDS.length}
          </h3>
          <Coats found={coats} />
        </section>
      </Dialog>
      {page && <BreedPage breed={page} herd={herd} prospect={prospects.get(page)} close={() => setPage(null)} />}
    </>
  );
}
