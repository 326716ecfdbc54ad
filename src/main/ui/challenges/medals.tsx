import { MEDAL_WORDS, METAL_WORDS } from '../../../content/honours/medal-words.ts';
import { METALS, medalsOf, metalOf } from '../../../content/honours/medals.ts';
import type { MapId } from '../../../content/maps/spec.ts';
import { classes, Icon } from '../kit/index.ts';
import { useView } from '../link.ts';
import './challenges.css';

/** What each metal asks, which is the same on every map. */
export const MedalKey = () => (
  <ul class="medal-key" aria-label="Medals">
    {METALS.map((metal) => (
      <li key={metal}>
        <Icon name={`medal-${metal}`} label={METAL_WORDS[metal].name} />
        {METAL_WORDS[metal].asks}
      </li>
    ))}
    <li class="quiet">Each medal wins its bonus for good, on every map.</li>
  </ul>
);

/** Spans, since the picker has it inside a label. */
export function MapMedals({ map }: { map: MapId }) {
  const held = useView((view) => view.rewards.medals);
  return (
    <span class="map-medals">
      {medalsOf(map).map((id) => {
        const [metal, won] = [metalOf(id), held.includes(id)];
        return (
          <span key={id} class={classes(won && 'won')}>
            <Icon name={`medal-${metal}`} label={`${METAL_WORDS[metal].name}, ${won ? 'won' : 'not won'}:`} />
            {MEDAL_WORDS[id].blurb}
          </span>
        );
      })}
    </span>
  );
}
