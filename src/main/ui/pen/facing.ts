import type { TraitId } from '../../../content/traits.ts';
import type { View } from '../../../protocol/view.ts';
import { REVEALED } from '../revealed.ts';

export interface Facing {
  trait: TraitId;
  wave: number;
}

/** The traits forecast for the paths that a squad stands on, soonest first. The close-up hides the signposts. */
export function facedBy(view: View, squad: number): Facing[] {
  if (!REVEALED.forecast(view)) return [];
  const all = view.forecast.flatMap(({ wave, lanes }) =>
    lanes.flatMap(({ squads, question, combination }) =>
      [question, combination].flatMap((asked) => (asked && squads.includes(squad) ? { trait: asked.trait, wave } : [])),
    ),
  );
  return all.filter(({ trait }, at) => all.findIndex((other) => other.trait === trait) === at);
}
