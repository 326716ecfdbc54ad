import { LESSON_IDS } from '../../content/contracts.ts';
import { HOUSE } from '../../content/ranch.ts';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import type { Command } from '../../protocol/commands.ts';
import type { World } from '../sim/state/world.ts';
import { tendStuds } from './breeding.ts';
import type { Build } from './builds.ts';
import { labWork } from './genetics.ts';
import { openFinds, postSquads } from './ground.ts';
import { leadHero } from './hero.ts';
import { visitPedlar } from './pedlar.ts';
import { nextPurchase } from './shopping.ts';
import { react, reposition, sweep } from './tactics.ts';

/** A person's pace: at most two actions a second. */
export const ACTION_TICKS = TICKS_PER_SECOND / 2;

/** After a stray heart, a player who is still comfortable switches tempo back on. */
function resumeTempo({ run, profile }: World): Command | null {
  const comfortable =
    run.phase === 'break' && run.hearts >= HOUSE.hearts - 2 && run.summary !== null && run.summary.slimesLost < 3;
  return !run.tempo && comfortable && profile.statistics.prestiges > 0 ? { type: 'tempo', on: true } : null;
}

/** The one thing that a player of this build would do now. It only looks; the caller applies the command. */
export function decide(world: World, build: Build): Command | null {
  if (world.run.phase === 'lab') return labWork(world);
  if (!build.manages) return null;
  return (
    (build.moves ? postSquads(world, build) : null) ??
    react(world, build) ??
    leadHero(world, build) ??
    tendStuds(world, build) ??
    sweep(world, true) ??
    visitPedlar(world, build) ??
    nextPurchase(world, build) ??
    (build.moves ? (reposition(world) ?? openFinds(world)) : null) ??
    sweep(world, false) ??
    resumeTempo(world) ??
    (world.profile.lessons.length < LESSON_IDS.length ? { type: 'skipLessons' } : null)
  );
}
