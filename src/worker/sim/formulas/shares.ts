import { VICTORY_WAVE } from '../../../content/bosses.ts';
import { MOST_SHARED_SECONDS } from '../../../content/waves.ts';
import type { World } from '../state/world.ts';

/** What an effect that takes a share of an enemy's HP takes its share of. Unbounded, lava and blasts would beat any wave. */
export const sharedHp = ({ run, armyDamage }: World, hp: number): number =>
  run.wave > VICTORY_WAVE ? Math.min(hp, armyDamage * MOST_SHARED_SECONDS) : hp;
