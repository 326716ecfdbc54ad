import { useState } from 'preact/hooks';
import { breedName } from '../../../content/breeds.ts';
import { aRankLower, rankOf } from '../../../content/genomes.ts';
import { Button } from '../kit/index.ts';
import { game } from '../link.ts';
import './heirlooms.css';
import { Portrait } from './portrait.tsx';
import { RankStars } from './rank-stars.tsx';

/** The choice of studs that outlive this life, each shown as it would arrive in the next. */
export function Heirlooms() {
  // As it was when asked about: while the screen fades, the world behind is already new.
  const [{ studs, heirRoom, heirs: atFirst }] = useState(game.view.peek().herd);
  const [heirs, setHeirs] = useState(atFirst);
  if (studs.length === 0 || heirRoom === 0) return null;

  /** No place is left empty, so a new choice takes that of the oldest. */
  async function choose(id: number) {
    const chosen = [id, ...heirs.filter((heir) => heir !== id)].slice(0, heirRoom);
    if ((await game.send({ type: 'heirs', studs: chosen })).ok) setHeirs(chosen);
  }

  return (
    <fieldset class="heirlooms">
      <legend>
        <h3>
          {heirRoom === 1 ? 'Heirloom: one stud comes' : `Heirlooms: ${heirRoom} studs come`} with you, a rank lower
        </h3>
      </legend>
      {studs.map(({ id, name, genome, coat, hat }) => (
        <Button key={id} aria-pressed={heirs.includes(id)} onClick={() => choose(id)}>
          <span aria-hidden="true">
            <Portrait looks={{ genome: aRankLower(genome), coat }} hat={hat} size={52} />
          </span>
          <b>{name}</b>
          <small>{breedName(genome)}</small>
          <RankStars rank={rankOf(aRankLower(genome))} />
        </Button>
      ))}
    </fieldset>
  );
}
