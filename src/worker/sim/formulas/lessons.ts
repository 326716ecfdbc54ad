import { LESSON_IDS, LESSONS, type LessonId, type LessonSpec } from '../../../content/contracts.ts';
import type { UnlockId } from '../../../content/unlocks.ts';
import type { Herd } from '../state/herd.ts';
import { isOnFixedTerms } from '../state/profile.ts';
import type { World } from '../state/world.ts';

export const meetsNeed = ({ run }: World, needs?: UnlockId): boolean => !needs || run.unlocks.includes(needs);

const HERD_HAS: Record<NonNullable<LessonSpec['whileHerdHas']>, (herd: Herd) => boolean> = {
  wild: ({ wilds }) => wilds.length > 0,
  // The second may still be at the gate, where nothing else would send a new player.
  mates: ({ studs, wilds }) => studs.length >= 1 && studs.length + wilds.length >= 2,
  clutch: ({ nests }) => nests.some(({ clutch }) => clutch !== null),
  youngster: ({ studs, leaders }) => studs.some(({ id, generation }) => generation > 1 && leaders[0].stud !== id),
};

/** While there is a lesson, it stands in for the contract. */
export function currentLesson(world: World): LessonId | null {
  if (isOnFixedTerms(world.profile)) return null;
  for (let at = 0; at < LESSON_IDS.length; at++) {
    const id = LESSON_IDS[at];
    const { needs, whileHerdHas } = LESSONS[id];
    if (world.profile.lessons.includes(id) || !meetsNeed(world, needs)) continue;
    if (!whileHerdHas || HERD_HAS[whileHerdHas](world.run.herd)) return id;
  }
  return null;
}
