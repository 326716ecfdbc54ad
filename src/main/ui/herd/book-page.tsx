import { useState } from 'preact/hooks';
import { BREEDS, type BreedId, signatureRank, strainsOfBreed } from '../../../content/breeds.ts';
import { TOP_RANK } from '../../../content/genomes.ts';
import { COATS, type CoatId } from '../../../content/herd.ts';
import { CHALLENGE_WORDS } from '../../../content/honours/challenge-words.ts';
import { challengeFor } from '../../../content/honours/challenges.ts';
import { STRAINS } from '../../../content/strains.ts';
import { TRAIT_UNDONE_BY, TRAITS } from '../../../content/traits.ts';
import { percentOf } from '../format.ts';
import { Button, classes, Dialog, Entries, type Entry } from '../kit/index.ts';
import { game } from '../link.ts';
import { type BookView, genomeAt, type Prospect, recipeOf, strainsLacking } from './book-entries.ts';
import { jellyStyle, Recipe } from './book-recipe.tsx';
import { Portrait } from './portrait.tsx';
import { RankStars } from './rank-stars.tsx';
import { SaveCard } from './save-card.tsx';

interface PageProps {
  breed: BreedId;
  herd: BookView;
  prospect: Prospect | undefined;
  close(): void;
}

function talentsOf(breed: BreedId): Entry[] {
  const strains = strainsOfBreed(breed);
  const { move, prize } = BREEDS[breed];
  const { prizes } = game.view.peek().rewards;
  const answers = strains.map((strain): Entry => {
    const trait = TRAIT_UNDONE_BY[strain];
    const { name, blurb } = STRAINS[strain];
    return {
      icon: `trait-${trait}`,
      title: `Answers ${TRAITS[trait].name}`,
      text: `${name} ${TRAITS[trait].undoing}. ${blurb}`,
    };
  });
  if (!move) return answers;
  const title = strains.length === 2 ? `Reaction: ${move.name}` : `At rank ${signatureRank(prizes)}: ${move.name}`;
  if (prize && !prizes.includes(prize)) {
    const text = `It is the prize of a challenge, ${CHALLENGE_WORDS[challengeFor(prize)].name}.`;
    return [{ icon: 'ui-lock', title, text }, ...answers];
  }
  return [{ icon: 'ability-slam', title, text: move.blurb }, ...answers];
}

/** What to do next about a breed. */
function adviceOn({ breed, herd, prospect }: PageProps): string {
  const rank = herd.book[breed];
  if (prospect) {
    const [mother, father] = prospect.pair;
    const prize = rank === 0 ? 'one' : 'a better one';
    return `A clutch of ${mother.name} and ${father.name} has a ${Math.max(1, percentOf(prospect.chance))}% chance of ${prize}.`;
  }
  if (rank === TOP_RANK) return 'There is none finer.';
  const lacking = strainsLacking(breed, herd.studs).map((strain) => STRAINS[strain].name);
  if (lacking.length > 0)
    return `No stud here carries ${lacking.join(' or ')}. Wild slimes and mutations bring new strains.`;
  const [first, second] = recipeOf(breed);
  if (rank > 0) return 'A strain may rise a rank when a baby takes it from both parents.';
  return `It needs ${STRAINS[first].name} from one parent, and ${second ? STRAINS[second].name : 'no strain'} from the other.`;
}

export function BreedPage(props: PageProps) {
  const { breed, herd, close } = props;
  const [coat, setCoat] = useState<CoatId | null>(null);
  const rank = herd.book[breed];
  const looks = { genome: genomeAt(breed, rank), coat };
  const actions = rank > 0 && <SaveCard looks={looks} />;
  return (
    <Dialog title={BREEDS[breed].name} icon="ui-book" class="breed-page" onClose={close} actions={actions}>
      <div class={classes('breed-picture', rank === 0 && 'missing')} style={jellyStyle(breed)}>
        <Portrait looks={looks} silhouette={rank === 0} size={176} />
        <Recipe breed={breed} named />
        {rank > 0 ? <RankStars rank={rank} /> : <span class="tag dim">Not found yet</span>}
      </div>
      <div class="breed-notes">
        <p>{adviceOn(props)}</p>
        <Entries entries={talentsOf(breed)} />
        {rank > 0 && herd.coats.length > 0 && (
          <div class="coat-choice">
            Try a coat
            {herd.coats.map((id) => (
              <Button key={id} aria-pressed={id === coat} onClick={() => setCoat(id === coat ? null : id)}>
                {COATS[id].name}
              </Button>
            ))}
          </div>
        )}
      </div>
    </Dialog>
  );
}
