import { debutAt } from '../../../../content/maps/combinations.ts';
import { STORY } from '../../../../content/story.ts';
import { talesAt } from '../../../../content/tales.ts';
import { notify } from '../../effects/events.ts';
import { isOnFixedTerms } from '../../state/profile.ts';
import type { World } from '../../state/world.ts';

/** Each beat of the story, and each combination of traits, is told of once, at a break. */
export function tellTales(world: World): void {
  const { run, profile } = world;
  if (run.wave > profile.storyWave && STORY[run.wave]) notify(world, { type: 'story', wave: run.wave });
  const combination = debutAt(run.wave, run.site.map);
  if (combination && !profile.combinationsKnown.includes(combination)) {
    profile.combinationsKnown.push(combination);
    notify(world, { type: 'newCombination', combination });
  }
  profile.storyWave = Math.max(profile.storyWave, run.wave);
  if (isOnFixedTerms(profile)) return;
  for (const tale of talesAt(run.biome, run.wave, profile.mutations.length)) {
    if (profile.tales.includes(tale)) continue;
    profile.tales.push(tale);
    notify(world, { type: 'tale', tale });
  }
}
