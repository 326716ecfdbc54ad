// Which lanes of a wave after the victory bear two traits.

import { COMBINATION_CHANCE, COMBINATIONS, combinationsBy, debutAt } from '../../../content/maps/combinations.ts';
import type { MapId } from '../../../content/maps/spec.ts';
import { THEME_IDS, THEMES } from '../../../content/themes.ts';
import { chance, type Stream, shuffle } from '../maths/random.ts';
import type { LaneTheme } from './composing.ts';

export function combineTraits(stream: Stream, wave: number, map: MapId, themes: LaneTheme[]): LaneTheme[] {
  const known = combinationsBy(wave, map);
  if (known.length === 0) return themes;
  const debut = debutAt(wave, map);
  if (debut) {
    const [trait] = COMBINATIONS[debut].traits;
    const at = Math.max(
      0,
      themes.findIndex(({ theme }) => THEMES[theme].trait === trait),
    );
    const [theme] = THEME_IDS.filter((id) => THEMES[id].trait === trait);
    return themes.with(at, { theme, bearers: 1, combination: debut });
  }
  return themes.map((lane) => {
    const combination = shuffle(stream, [...known]).find(
      (id) => COMBINATIONS[id].traits[0] === THEMES[lane.theme].trait,
    );
    return chance(stream, COMBINATION_CHANCE) && combination ? { ...lane, combination } : lane;
  });
}
