import { medalsFor } from '../../../../content/honours/medals.ts';
import { notify } from '../../effects/events.ts';
import { isOnFixedTerms } from '../../state/profile.ts';
import type { World } from '../../state/world.ts';

/** For the wave that has just been cleared. The break that follows puts their bonuses in force. */
export function awardMedals(world: World): void {
  const { run, profile } = world;
  if (isOnFixedTerms(profile)) return;
  const feat = { wave: run.wave, heartsLost: run.statistics.heartsLost, oaths: run.oaths.length };
  for (const medal of medalsFor(run.site.map, feat)) {
    if (profile.medals.includes(medal)) continue;
    profile.medals.push(medal);
    notify(world, { type: 'medal', medal });
  }
}
