import { BREED_IDS, BREEDS, type BreedId, strainsOfBreed } from '../../../content/breeds.ts';
import { STRAINS } from '../../../content/strains.ts';
import { Select } from '../kit/index.ts';
import { useView } from '../link.ts';
import { genomeAt, strainsLacking } from './book-entries.ts';
import { Portrait } from './portrait.tsx';

function titleOf(breed: BreedId): string {
  const strains = strainsOfBreed(breed).map((strain) => STRAINS[strain].name);
  return strains.length === 2 ? `${BREEDS[breed].name} (${strains.join(' + ')})` : BREEDS[breed].name;
}

/** What the Foreman is to breed towards. He knows only what is in the herd book. */
export function BreedGoal({ breed, onChange }: { breed: BreedId | undefined; onChange(breed?: BreedId): void }) {
  const { book, studs } = useView(({ herd: { book, studs } }) => ({ book, studs }));
  const known = BREED_IDS.filter((id) => book[id] > 0 || id === breed);
  if (known.length === 0) return null;
  const options = [[undefined, 'Nothing'] as const, ...known.map((id) => [id, titleOf(id)] as const)];
  const lacking = breed ? strainsLacking(breed, studs).map((strain) => STRAINS[strain].name) : [];
  return (
    <>
      <div class="row">
        <span>Breed towards</span>
        {breed && <Portrait looks={{ genome: genomeAt(breed, book[breed]), coat: null }} size={44} />}
        <Select<BreedId | undefined> label="Breed towards" value={breed} options={options} onChange={onChange} />
      </div>
      {breed && (
        <p class="quiet">
          Between waves he pairs studs, keeps babies, and lets spare studs go.
          {lacking.length > 0 && ` No stud here carries ${lacking.join(' or ')} yet.`}
        </p>
      )}
    </>
  );
}
