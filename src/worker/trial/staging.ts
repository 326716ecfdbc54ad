// Turns what happens in a bout into the field's own cues, which the scene and the sound already know.

import { HAZARD } from '../../content/bosses.ts';
import { CUE } from '../../protocol/events.ts';
import type { BoutEvent } from '../../protocol/trial.ts';
import { cue, cueAt } from '../sim/effects/events.ts';
import { STANCE } from '../sim/state/bodies.ts';
import { clearTable } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import type { Arena } from './arena.ts';

const HITS: readonly number[] = [CUE.enemyHit, CUE.enemyCrit, CUE.enemyBurns];
const SHOWN_HIT_TICKS = 20;

/**
 * The army's hits since cue `from` are thinned, and its strains leave no marks, or they would bury the King and the
 * player's own blows. Those that are left show what he really took.
 */
export function thinHits({ cues, tick }: World, from: number, factor: number): void {
  const columns = [cues.kind, cues.id, cues.detail, cues.value, cues.x, cues.y, cues.toX, cues.toY];
  let kept = from;
  for (let at = from; at < cues.count; at++) {
    const isHit = HITS.includes(cues.kind[at]);
    if (cues.kind[at] === CUE.strainHit || (isHit && tick % SHOWN_HIT_TICKS > 2)) continue;
    if (isHit) cues.value[at] *= factor;
    for (const column of columns) column[kept] = column[at];
    kept++;
  }
  cues.count = kept;
}

export function stage({ world, row, at, radius }: Arena, event: BoutEvent): void {
  const { enemies, slimes } = world;
  const slam = () => cue(world, CUE.hazardLands, at.x, at.y, 0, HAZARD.slam, radius * 2.4);
  switch (event.type) {
    case 'warned':
      cueAt(world, CUE.enemyWindsUp, enemies, row);
      break;
    case 'suffered':
      cueAt(world, CUE.enemyAttacks, enemies, row);
      if (event.attack === 'toll') slam();
      break;
    case 'phase':
      cue(world, CUE.bossPhase, at.x, at.y, enemies.id[row], 1);
      break;
    case 'won':
      enemies.hp[row] = 0;
      break;
    case 'lost':
      slam();
      clearTable(world.shots);
      enemies.stance[row] = STANCE.resting;
      slimes.stunTicks.fill(1, 0, slimes.end);
  }
}
