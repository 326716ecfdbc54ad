import type { BreedId } from '../../../content/breeds.ts';
import { JELLIES } from '../../../content/jelly.ts';
import { STRAINS } from '../../../content/strains.ts';
import { cssColour } from '../kit/cosmetic.tsx';
import { Icon } from '../kit/index.ts';
import { recipeOf } from './book-entries.ts';

/** The two colours that a breed's tile and card are painted in. */
export function jellyStyle(breed: BreedId) {
  const [one, other] = recipeOf(breed).map((strain) => cssColour(JELLIES[strain ?? 'plain'].body));
  return { '--one': one, '--other': other };
}

/** Its two signs, with their names in sight or for screen readers alone. */
export function Recipe({ breed, named }: { breed: BreedId; named?: boolean }) {
  return (
    <span class="recipe">
      {recipeOf(breed).map((strain, at) => (
        <span key={at}>
          {at > 0 && '+'}
          <Icon name={strain ? `strain-${strain}` : 'pickup-baby'} />
          <span class={named ? '' : 'unseen'}>{strain ? STRAINS[strain].name : 'Plain'}</span>
        </span>
      ))}
    </span>
  );
}
