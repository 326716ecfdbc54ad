import { useState } from 'preact/hooks';
import { RELICS, type RelicId } from '../../../content/relics.ts';
import '../herd/heirlooms.css';
import { Button, Icon, Tip } from '../kit/index.ts';
import { game } from '../link.ts';

/** The choice of a relic to outlive this life, for a player with the gene. */
export function Keepsake() {
  // As it was when asked about: while the screen fades, the world behind is already new.
  const [{ prestige, rewards }] = useState(game.view.peek());
  const [kept, setKept] = useState(prestige.keepsake);
  if (!kept) return null;

  async function choose(relic: RelicId) {
    if ((await game.send({ type: 'keepsake', relic })).ok) setKept(relic);
  }

  const { name, blurb, curse } = RELICS[kept];
  return (
    <>
      <fieldset class="heirlooms keepsakes">
        <legend>
          <h3>Keepsake: one relic comes with you</h3>
        </legend>
        {rewards.relics.map((id) => (
          <Button
            key={id}
            aria-pressed={id === kept}
            aria-label={RELICS[id].name}
            tip={
              <Tip title={RELICS[id].name} text={RELICS[id].blurb}>
                {RELICS[id].curse && <p class="curse">{RELICS[id].curse}</p>}
              </Tip>
            }
            onClick={() => choose(id)}
          >
            <Icon name={`relic-${id}`} />
          </Button>
        ))}
      </fieldset>
      <p role="status">
        <b>{name}.</b> {blurb} <span class="curse">{curse}</span>
      </p>
    </>
  );
}
