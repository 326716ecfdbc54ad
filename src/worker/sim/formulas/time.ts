import type { World } from '../state/world.ts';
import { challengeIsWon } from './challenges.ts';

/** True once in every `period` ticks, on a different tick for each row, so that costly checks are spread out. */
export const isTurn = (world: World, row: number, period: number): boolean => (world.tick + row) % period === 0;

/** Whether time passes on the field. It stands still after a defeat, in the Gene Lab and once a challenge is won. */
export const isLive = (world: World): boolean =>
  world.run.phase !== 'defeat' && world.run.phase !== 'lab' && !challengeIsWon(world);

/** In a break or its countdown, while the wave can still be called early. */
export const isBetweenWaves = ({ run }: World): boolean => run.phase === 'break' || run.phase === 'countdown';
