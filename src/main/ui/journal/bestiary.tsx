import { ENEMIES, ENEMY_KINDS, type EnemyKind } from '../../../content/enemies.ts';
import { TRAIT_IDS, type TraitId } from '../../../content/traits.ts';
import { enemyIcon } from '../../enemy-icon.ts';
import { Answers } from '../forecast/answers.tsx';
import { Icon, number } from '../kit/index.ts';
import { game } from '../link.ts';
import { wardTextOf } from '../ward-text.ts';

function Beast({ kind, beaten }: { kind: EnemyKind; beaten: number }) {
  const { name, blurb, hp, damage, speed } = ENEMIES[kind];
  return (
    <li>
      <span class="likeness">
        <Icon name={enemyIcon(kind)} />
      </span>
      <div>
        <div class="spread">
          <b>{name}</b>
          <small class="quiet">{number(beaten)} beaten</small>
        </div>
        <p>
          {blurb} {wardTextOf(kind)?.lore}
        </p>
        <small>
          {number(hp)} HP · {damage > 0 ? `${damage} damage` : 'harmless'} · speed {speed}
        </small>
      </div>
    </li>
  );
}

function Stranger({ kind }: { kind: EnemyKind }) {
  return (
    <li class="unknown">
      <span class="likeness">
        <Icon name={enemyIcon(kind)} />
      </span>
      <p>Not yet met. Enjoy that.</p>
    </li>
  );
}

function Traits({ known }: { known: readonly TraitId[] }) {
  if (known.length === 0) return null;
  return (
    <>
      <h3>
        Traits: {known.length} of {TRAIT_IDS.length}
      </h3>
      <ul class="entries columns">
        {TRAIT_IDS.filter((trait) => known.includes(trait)).map((trait) => (
          <li key={trait}>
            <Answers trait={trait} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function Bestiary() {
  const { rewards, statistics } = game.view.peek();
  const { bestiary, traitsKnown } = rewards.journal;
  return (
    <>
      <h3>
        Met: {bestiary.length} of {ENEMY_KINDS.length}
      </h3>
      <ul class="entries columns">
        {ENEMY_KINDS.map((kind) =>
          bestiary.includes(kind) ? (
            <Beast key={kind} kind={kind} beaten={statistics.lifetime[`kills.${kind}`]} />
          ) : (
            <Stranger key={kind} kind={kind} />
          ),
        )}
      </ul>
      <p class="quiet">These are their figures before the waves and the biome make them worse.</p>
      <Traits known={traitsKnown} />
    </>
  );
}
