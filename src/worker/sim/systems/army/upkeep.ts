import { zoneAt } from '../../../../content/maps/placement.ts';
import { PACK_TACTICS_STACKS } from '../../../../content/skills.ts';
import { NEARBY } from '../../../../content/slimes.ts';
import { STRUCTURE_SPECS } from '../../../../content/structures.ts';
import { TICKS_PER_SECOND } from '../../../../content/time.ts';
import { ZONE } from '../../../../content/zones.ts';
import { refit } from '../../effects/figures.ts';
import { healSlime } from '../../effects/wounds.ts';
import { figuresOf } from '../../formulas/circumstances.ts';
import { isTurn } from '../../formulas/time.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { World } from '../../state/world.ts';
import { endBubble } from '../abilities/bubble.ts';
import { sicken } from '../strains/pulse.ts';

const found = createFound();
const SURVEY_TICKS = 10;

/** Notes the slime's zone, its neighbours and the structures that help it. */
export function survey(world: World, row: number): void {
  const { slimes, structures, run } = world;
  const x = slimes.x[row];
  const y = slimes.y[row];
  slimes.zone[row] = ZONE[zoneAt(world.field, run.penLevel, x, y)];
  if (world.stats.packDamage > 0) {
    const others = touching(world.slimeGrid, x, y, NEARBY - world.slimeGrid.radius[row], found) - 1;
    slimes.pack[row] = Math.max(0, Math.min(PACK_TACTICS_STACKS, others));
  }
  slimes.damageBoost[row] = slimes.breedingBoost[row] = slimes.payBoost[row] = 0;
  for (let near = 0; near < structures.end; near++) {
    if (structures.id[near] === 0) continue;
    const { gives, reach, strength } = STRUCTURE_SPECS[structures.kind[near]];
    if (gives === null || distanceTo(structures, near, x, y) > reach) continue;
    const boost = gives === 'damage' ? slimes.damageBoost : gives === 'pay' ? slimes.payBoost : slimes.breedingBoost;
    boost[row] = Math.max(boost[row], Math.round(strength[structures.level[near] - 1] * 100));
  }
  refit(world, row);
}

export function tendSlimes(world: World): void {
  const { slimes, stats } = world;
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] === 0) continue;
    if (slimes.holdTicks[row] > 0) slimes.holdTicks[row]--;
    if (slimes.stunTicks[row] > 0) slimes.stunTicks[row]--;
    if (slimes.slowTicks[row] > 0) slimes.slowTicks[row]--;
    if (slimes.evolveTicks[row] > 0) slimes.evolveTicks[row]--;
    if (slimes.combatTicks[row] > 0) slimes.combatTicks[row]--;
    if (slimes.venomTicks[row] > 0) sicken(world, row);
    if (slimes.reviveTicks[row] > 0) slimes.reviveTicks[row]--;
    if (slimes.bubbleTicks[row] > 0 && --slimes.bubbleTicks[row] === 0) endBubble(world, row);
    if (isTurn(world, row, SURVEY_TICKS)) survey(world, row);
    if (stats.regeneration > 0 && isTurn(world, row, TICKS_PER_SECOND)) {
      const mayHeal = slimes.combatTicks[row] === 0 || figuresOf(world, row).stats.regeneratesInCombat > 0;
      if (mayHeal) healSlime(world, row, stats.regeneration);
    }
  }
}
