import { potencyOf } from '../../../content/genomes.ts';
import { STRAINS } from '../../../content/strains.ts';
import { TRAIT_IDS, TRAITS, type TraitId } from '../../../content/traits.ts';
import type { View } from '../../../protocol/view.ts';
import { standingSquads } from '../../banners.ts';
import { secondStock, strainStock } from '../forecast/wording.ts';
import { counted } from '../format.ts';

/** A trait is blamed if it took this share of the last hearts. */
const BLAMED_SHARE = 0.3;

export interface TraitAdvice {
  trait: TraitId;
  cause: string;
  advice: string[];
}

/** The next step towards having the answer on their path. */
function stepFor(view: View, trait: TraitId): string {
  const { answer } = TRAITS[trait];
  const { name } = STRAINS[answer];
  const squads = standingSquads(view.army);
  const wearing = squads.filter((squad) => potencyOf(view.herd.squads[squad].worn.genome, answer) > 0);
  if (wearing.length === squads.length) return `It was not enough: breed ${name} with ${name}, for a higher rank.`;
  if (wearing.length > 0) return 'See that it stands on their path.';
  return strainStock(view, trait).owned ? 'Make it a squad’s leader before the wave.' : '';
}

function secondAnswerOf(view: View, trait: TraitId): string {
  const stock = secondStock(view, trait);
  const owned = stock.filter((one) => one.owned).map(({ name, have }) => `${name} (${have})`);
  const had = owned.length > 0 ? new Intl.ListFormat('en-GB').format(owned) : 'none';
  return `${TRAITS[trait].second.blurb} You had ${had}.`;
}

/** The trait that took most of the last hearts, what answers it, and whether the player had that. */
export function traitAdviceOf(view: View): TraitAdvice | undefined {
  const { raiderTraits } = view.rewards.journal;
  const heartsOf = (trait: TraitId) => raiderTraits.filter((other) => other === trait).length;
  const [trait] = TRAIT_IDS.toSorted((a, b) => heartsOf(b) - heartsOf(a));
  if (heartsOf(trait) < Math.max(1, raiderTraits.length * BLAMED_SHARE)) return undefined;
  const { name, answer, undoing } = TRAITS[trait];
  return {
    trait,
    cause: `${name} enemies took ${counted(heartsOf(trait), 'heart')}.`,
    advice: [
      `${STRAINS[answer].name} ${undoing}. ${strainStock(view, trait).text} ${stepFor(view, trait)}`.trim(),
      secondAnswerOf(view, trait),
    ],
  };
}
