import { FUSION_IDS, FUSIONS, fusionsAmong } from '../../../content/fusions.ts';
import type { IconName } from '../../../content/icons.ts';
import { RELIC_IDS, RELICS } from '../../../content/relics.ts';
import { SYNERGIES, SYNERGY_IDS, type SynergyId } from '../../../content/synergies.ts';
import { classes, Icon } from '../kit/index.ts';
import { game } from '../link.ts';

const SYNERGY_ICONS: Record<SynergyId, IconName> = {
  triangle: 'skill-breedingFrenzy',
  shieldWall: 'skill-legion',
  lighthouses: 'slime-crystal',
  eclipse: 'slime-shadow',
  gardenParty: 'structure-fountain',
};

export function Finds() {
  const { relics, synergies, journal } = game.view.peek().rewards;
  const { relicsKnown, fusionsKnown, synergiesKnown } = journal;
  const known = [...relics, ...relicsKnown.filter((id) => !relics.includes(id))];
  const hinted = FUSION_IDS.filter((id) => FUSIONS[id].of.some((part) => known.includes(part)));
  return (
    <>
      <h3>
        Relics tried: {known.length} of {RELIC_IDS.length}
      </h3>
      <ul class="entries columns">
        {known.map((id) => (
          <li key={id}>
            <Icon name={`relic-${id}`} />
            <div>
              <div class="spread">
                <b>{RELICS[id].name}</b>
                {relics.includes(id) && <span class="tag gold">Held</span>}
              </div>
              <p>
                {RELICS[id].blurb} <span class="curse">{RELICS[id].curse}</span>
              </p>
            </div>
          </li>
        ))}
      </ul>
      <div class="unknown shadows">
        {RELIC_IDS.map((id) => known.includes(id) || <Icon key={id} name={`relic-${id}`} />)}
      </div>
      <h3>
        Pairs that combine: {fusionsKnown.length} of {FUSION_IDS.length}
      </h3>
      <ul class="entries columns">
        {hinted.map((id) => {
          const { name, blurb, of } = FUSIONS[id];
          const found = fusionsKnown.includes(id);
          const parts = of.map((part) => (known.includes(part) ? RELICS[part].name : 'something untried'));
          return (
            <li key={id} class={classes(!found && 'unknown')}>
              <Icon name={`fusion-${id}`} />
              <div>
                <div class="spread">
                  <b>{found ? name : 'Not yet made'}</b>
                  {fusionsAmong(relics).includes(id) && <span class="tag gold">Held</span>}
                </div>
                <p>
                  From {parts.join(' and ')}. {found && blurb}
                </p>
              </div>
            </li>
          );
        })}
      </ul>
      {hinted.length < FUSION_IDS.length && (
        <p class="quiet">A pair is listed once you have tried one of its relics.</p>
      )}
      <h3>
        Hidden synergies: {synergiesKnown.length} of {SYNERGY_IDS.length}
      </h3>
      <ul class="entries columns">
        {SYNERGY_IDS.map((id) => {
          const { name, blurb, rumour } = SYNERGIES[id];
          const found = synergiesKnown.includes(id);
          return (
            <li key={id} class={classes(!found && 'unknown')}>
              <Icon name={SYNERGY_ICONS[id]} />
              <div>
                <div class="spread">
                  <b>{found ? name : 'A rumour'}</b>
                  {synergies.includes(id) && <span class="tag gold">At work</span>}
                </div>
                <p>{found ? blurb : rumour}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
