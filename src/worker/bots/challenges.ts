import type { Rules } from '../../content/honours/challenges.ts';
import { TICKS_PER_SECOND, ticks } from '../../content/time.ts';
import { challengeIsWon, forbids, rulesOf } from '../sim/formulas/challenges.ts';
import { isLive } from '../sim/formulas/time.ts';
import type { World } from '../sim/state/world.ts';
import { decide } from './bot.ts';
import { BUILDS, type Build } from './builds.ts';
import { act } from './campaign.ts';

const LONGEST_TICKS = ticks(60 * 60);

export interface ChallengeRecord {
  won: boolean;
  seconds: number;
  /** The last that it cleared, and the hearts that it had left. */
  wave: number;
  hearts: number;
}

/** The same player, who has read the rule and does not ask for what it forbids. */
const within = (build: Build, { barred = [], noRecruits, oneSquad, potLuck }: Rules): Build => ({
  ...build,
  ...(barred.includes('warrior') && { ranchersUntil: Number.POSITIVE_INFINITY }),
  ...(barred.includes('breeder') && { breeders: 0 }),
  ...(noRecruits && { fill: 0 }),
  ...(oneSquad && { blobSpot: BUILDS.blob.blobSpot }),
  ...(potLuck && { breeds: false }),
});

/** One attempt at a world from `createChallenge`, with no retry. */
export function playChallenge(world: World, build: Build): ChallengeRecord {
  const player = within(build, rulesOf(world));
  while (isLive(world)) {
    if (world.tick > LONGEST_TICKS)
      throw new Error(`The bot is stuck on wave ${world.run.wave} of ${world.profile.challenge}.`);
    const command = decide(world, player);
    act(world, command && !forbids(world, command) ? command : null);
    world.notices.length = 0;
  }
  const { statistics, hearts } = world.run;
  return { won: challengeIsWon(world), seconds: world.tick / TICKS_PER_SECOND, wave: statistics.bestWave, hearts };
}
