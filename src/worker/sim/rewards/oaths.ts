import { OATH_IDS } from '../../../content/oaths.ts';
import type { Handler } from '../commands/handler.ts';
import type { World } from '../state/world.ts';

export const oathsAreOpen = ({ profile }: World): boolean => profile.statistics.prestiges > 0;

/** Oaths are sworn and unsworn only in the Gene Lab, before the run that they bind. */
export const swear: Handler<'oath'> = (world, { oath, on }) => {
  const { run } = world;
  if (!oathsAreOpen(world)) return 'locked';
  if (run.phase !== 'lab') return 'notNow';
  run.oaths = OATH_IDS.filter((id) => (id === oath ? on : run.oaths.includes(id)));
  return null;
};
