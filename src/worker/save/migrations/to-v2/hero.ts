import { HERO } from '../../../../content/hero.ts';
import { fieldAt } from '../../../../content/maps/catalogue/index.ts';
import { siteOn } from '../../../../content/maps/spec.ts';
import { createHero } from '../../../sim/state/hero.ts';
import { isTree } from '../../schema/tree.ts';
import type { Step } from '../parts/step.ts';
import { fieldsOf } from '../parts/step.ts';

/** A run that is past the Brood Mother has the hero, but an old replay shows none. */
export const addHero: Step = (save, purpose) => {
  Object.assign(save.profile as object, { loadout: [] });
  for (const { run } of fieldsOf(save)) {
    const counts = isTree(run.statistics) ? run.statistics : {};
    const past = Number(counts.bestWave) >= HERO.wave || Number(counts['kills.broodMother']) > 0;
    run.hero = past && purpose === 'play' ? createHero(fieldAt(siteOn('millbrook')).yard) : null;
    if (run.hero) counts.heroes = 1;
  }
};
