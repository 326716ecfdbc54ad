import { PRESTIGE } from '../../content/prestige.ts';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import { rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { decide } from './bot.ts';
import { BUILDS } from './builds.ts';
import { act, asFarAsItCan, beginAgain, playRun } from './campaign.ts';

const BUILD = BUILDS.balanced;

/** Plays until `enough`, then releases every slime and calls each wave until the house falls. */
function throwRun(world: World, enough: () => boolean): void {
  while (world.run.phase === 'lab' || (world.run.phase !== 'defeat' && !enough())) act(world, decide(world, BUILD));
  while (world.run.phase !== 'defeat') {
    const ids = rowsOf(world.slimes).map((row) => world.slimes.id[row]);
    act(world, world.run.phase === 'break' ? { type: 'callWave' } : { type: 'release', ids });
  }
}

/** Ways to spend one run. Every one but `playOn` is a short cut that must not pay. */
export const LOOPS = {
  playOn(world: World) {
    playRun(world, BUILD, asFarAsItCan);
    beginAgain(world);
  },
  resetAtWave20(world: World) {
    playRun(world, BUILD, () => true);
    beginAgain(world);
  },
  loseOnPurpose(world: World) {
    throwRun(
      world,
      () => world.run.statistics.bestWave >= PRESTIGE.wave && world.run.statistics.crownsGathered >= PRESTIGE.crowns,
    );
    beginAgain(world);
  },
  startOver(world: World) {
    throwRun(world, () => world.run.purse.crowns >= 3 && world.run.phase === 'break');
    act(world, { type: 'startOver' });
  },
  /** Loses just after the wave 20 King, to fall back and meet him again. */
  fallBack(world: World) {
    throwRun(world, () => world.run.statistics.bestWave >= PRESTIGE.wave);
    act(world, { type: 'fallBack' });
    playRun(world, BUILD, ({ run }) => run.wave > PRESTIGE.wave);
    beginAgain(world);
  },
};

export type LoopName = keyof typeof LOOPS;

/** Repeats a loop, spending its genes as it goes, until a run ends after `minutes`. */
export function genesPerHour(world: World, loop: LoopName, minutes: number): number {
  const [fromTick, fromGenes] = [world.tick, world.profile.statistics.genesEarned];
  const minutesPlayed = () => (world.tick - fromTick) / TICKS_PER_SECOND / 60;
  while (minutesPlayed() < minutes) LOOPS[loop](world);
  return ((world.profile.statistics.genesEarned - fromGenes) * 60) / minutesPlayed();
}
