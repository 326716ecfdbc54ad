import { useState } from 'preact/hooks';
import { HAT_IDS } from '../../../content/drawn-kinds.ts';
import { COATS, HABITS, MAX_STUD_NAME, type Stud } from '../../../content/herd.ts';
import { COSMETICS } from '../../../content/wardrobe.ts';
import { standingSquads } from '../../banners.ts';
import { studTitle } from '../../studs.ts';
import { DealButton } from '../deals/deal-button.tsx';
import { DEALS } from '../deals/deals.ts';
import { useDeal } from '../deals/use-deal.ts';
import { FamilyTree } from '../herd/family-tree.tsx';
import { SaveCard } from '../herd/save-card.tsx';
import { BreedHeroButton } from '../hero/buttons.tsx';
import { Button, Icon, repeats } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { BreedFacts, BreedTitle } from './breed-facts.tsx';
import { LeadButton, Prospects } from './leading.tsx';
import { Likeness } from './likeness.tsx';

const HEARTS = [0, 1, 2];

function Petting({ stud }: { stud: Stud }) {
  const [pats, setPats] = useState(0);
  function pet(): void {
    setPats(pats + 1);
    void game.send({ type: 'pet', stud: stud.id });
  }
  return (
    <button type="button" class="petting" aria-label={`Pet ${stud.name}`} {...repeats()} onClick={pet}>
      {/* A new key plays the wriggle again. */}
      <span key={pats} class={pats > 0 ? 'petted' : undefined}>
        <Likeness size="medium" looks={stud} hat={stud.hat} />
        {pats > 0 && HEARTS.map((at) => <Icon key={at} name="ui-heart" />)}
      </span>
      <small>Pet</small>
    </button>
  );
}

function Naming({ stud: { id, name } }: { stud: Stud }) {
  const [draft, setDraft] = useState(name);
  // Each letter counts at once, since closing the pen would lose a name that waited for Enter.
  function rename(typed: string): void {
    setDraft(typed);
    if (typed.trim() !== '') void game.send({ type: 'nameStud', stud: id, name: typed });
  }
  return (
    <input
      type="text"
      class="naming"
      aria-label="Name"
      value={draft}
      maxLength={MAX_STUD_NAME}
      spellcheck={false}
      autocomplete="off"
      onInput={({ currentTarget }) => rename(currentTarget.value)}
      onBlur={() => setDraft(draft.trim() || name)}
    />
  );
}

function Hats({ stud }: { stud: Stud }) {
  const wardrobe = useView((view) => view.rewards.journal.wardrobe);
  const hats = HAT_IDS.filter((hat) => wardrobe.includes(hat));
  return (
    <details>
      <summary>Hats</summary>
      {hats.length === 0 && <p class="small-print">You have none yet. The Pedlar sells them.</p>}
      <div class="hat-stand">
        {hats.map((hat) => (
          <Button
            key={hat}
            icon={`hat-${hat}`}
            aria-label={COSMETICS[hat].name}
            aria-pressed={stud.hat === hat}
            onClick={() => game.send({ type: 'dressStud', stud: stud.id, hat: stud.hat === hat ? null : hat })}
          />
        ))}
      </div>
    </details>
  );
}

function LetGo({ stud }: { stud: Stud }) {
  const deal = useDeal(DEALS.letStudGo(stud.id));
  const asks = {
    title: `Let ${stud.name} go?`,
    text: `${studTitle(stud)} will go off to the forest for good. Any squad that it leads keeps its breed.`,
    answer: 'Let it go',
  };
  return (
    <DealButton deal={deal} icon="ui-release" asks={asks}>
      Let go
    </DealButton>
  );
}

/** With a squad, it offers to lead only that one. */
export function StudCard({ stud, squad }: { stud: Stud; squad?: number }) {
  const { squads, fighting } = useView(({ army, wave }) => ({
    squads: squad === undefined ? standingSquads(army) : [squad],
    fighting: wave.phase === 'fight',
  }));
  return (
    <>
      <div class="stud-head">
        <Petting stud={stud} />
        <Naming stud={stud} />
        <p>
          <BreedTitle genome={stud.genome} />
        </p>
        <p class="small-print">
          {HABITS[stud.habit]}.{stud.coat && ` ${COATS[stud.coat].name} coat.`}
        </p>
      </div>
      <div class="lead-offers">
        {squads.map((one) => (
          <div key={one}>
            <LeadButton stud={stud} squad={one} />
            <Prospects squad={one} genome={stud.genome} />
          </div>
        ))}
        <BreedHeroButton stud={stud} />
      </div>
      {fighting && <p class="small-print">A squad takes a new breed at the next break.</p>}
      <BreedFacts genome={stud.genome} />
      <details>
        <summary>Family</summary>
        <FamilyTree stud={stud} />
      </details>
      <Hats stud={stud} />
      <div class="stud-actions">
        <SaveCard looks={stud} hat={stud.hat} name={stud.name} />
        <LetGo stud={stud} />
      </div>
    </>
  );
}
