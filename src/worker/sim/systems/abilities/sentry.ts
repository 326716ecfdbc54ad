import { SENTRY } from '../../../../content/abilities.ts';
import type { Point } from '../../../../content/geometry.ts';
import { apart } from '../../../../content/geometry.ts';
import { sentryPlace } from '../../../../content/maps/aiming.ts';
import { STRUCTURE } from '../../../../content/structures.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cueAt } from '../../effects/events.ts';
import { shootAt } from '../../effects/shots.ts';
import { addStructure } from '../../effects/structures.ts';
import type { Cast } from '../../formulas/ability-power.ts';
import { abilityDamage, enemiesAround } from '../../formulas/ability-power.ts';
import { bestEnemy } from '../../formulas/targeting.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import { removeRow } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

function raiseSentry(world: World, at: Point): void {
  const { structures } = world;
  const row = addStructure(world, 'sentry', at, 1);
  if (row < 0) return;
  structures.lifeTicks[row] = ticks(world.stats.sentrySeconds);
  cueAt(world, CUE.built, structures, row);
}

export function castSentry(world: World, _: number, at?: Point): Cast {
  const { x, y } = at ?? sentryPlace(world.field, 1);
  raiseSentry(world, { x, y });
  return {
    x,
    y,
    radius: 30,
    touched: enemiesAround(world, x, y, SENTRY.range).length,
  };
}

export function fireSentries(world: World): void {
  const { structures, stats } = world;
  let houseHasItsOwn = false;
  for (let row = 0; row < structures.end; row++) {
    if (structures.id[row] === 0 || structures.kind[row] !== STRUCTURE.sentry) continue;
    const x = structures.x[row];
    const y = structures.y[row];
    const isOwn = apart({ x, y }, sentryPlace(world.field, -1)) < 1;
    houseHasItsOwn ||= isOwn;
    if (structures.readiness[row] < 1) structures.readiness[row] += stats.sentryRate / TICKS_PER_SECOND;
    const enemy = structures.readiness[row] < 1 ? -1 : bestEnemy(world, 'house', x, y, SENTRY.range);
    if (enemy >= 0) {
      structures.readiness[row] -= 1;
      shootAt(world, SHOT_KIND.sentry, x, y, enemy, abilityDamage(world, 'sentry'), stats.sentryPierce);
    }
    if (isOwn && world.run.phase === 'fight') continue;
    if (structures.lifeTicks[row]-- > 1) continue;
    cueAt(world, CUE.structureGone, structures, row);
    removeRow(structures, row);
  }
  if (stats.houseSentry > 0 && world.run.phase === 'fight' && !houseHasItsOwn)
    raiseSentry(world, sentryPlace(world.field, -1));
}
