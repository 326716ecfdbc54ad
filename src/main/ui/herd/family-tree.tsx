import { breedName } from '../../../content/breeds.ts';
import type { Ancestor } from '../../../content/herd.ts';
import './family-tree.css';
import { rankOf } from '../../../content/genomes.ts';
import { Portrait } from './portrait.tsx';
import { RankStars } from './rank-stars.tsx';

/** By generation, in CSS pixels. */
const SIZES = [72, 60, 48];

function Branch({ member, depth }: { member: Ancestor; depth: number }) {
  const { name, genome, parents } = member;
  return (
    <li>
      <div class="relative">
        <Portrait looks={member} size={SIZES[Math.min(depth, SIZES.length - 1)]} />
        <b>{name}</b>
        <small aria-hidden="true">{breedName(genome)}</small>
        <RankStars rank={rankOf(genome)} />
      </div>
      {parents.length > 0 && (
        <ul aria-label={`Parents of ${name}`}>
          {parents.map((parent, at) => (
            <Branch key={at} member={parent} depth={depth + 1} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** A stud, under as many of its forebears as the herd remembers. */
export function FamilyTree({ stud }: { stud: Ancestor }) {
  if (stud.parents.length === 0) return <p class="quiet">{stud.name} came from the wild, and says nothing about it.</p>;
  return (
    <ul class="family-tree" aria-label="Family tree">
      <Branch member={stud} depth={0} />
    </ul>
  );
}
