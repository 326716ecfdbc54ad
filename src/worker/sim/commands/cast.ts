import { ABILITY_IDS, type AbilityId, MASTERY, masteryLevel } from '../../../content/abilities.ts';
import type { Point } from '../../../content/geometry.ts';
import { judgeAim } from '../../../content/maps/aiming.ts';
import type { Refusal } from '../../../content/text.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { cue, notify } from '../effects/events.ts';
import { count } from '../effects/statistics.ts';
import { fire } from '../effects/triggers.ts';
import type { Cast } from '../formulas/ability-power.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { castFrost, castShove, castSlam, castVortex } from '../systems/abilities/blasts.ts';
import { castBubble } from '../systems/abilities/bubble.ts';
import { castCharge, dashLength } from '../systems/abilities/charge.ts';
import { bestCaster, canCast } from '../systems/abilities/charging.ts';
import { castSentry } from '../systems/abilities/sentry.ts';
import { crackIce } from '../systems/bosses/regent.ts';
import { reapEnemies } from '../systems/enemies/death.ts';
import { runTriggers } from '../systems/triggers/run.ts';
import type { Handler } from './handler.ts';

const CASTS: Record<AbilityId, (world: World, caster: number, at?: Point) => Cast | null> = {
  shove: castShove,
  bubble: castBubble,
  charge: castCharge,
  slam: castSlam,
  frost: castFrost,
  vortex: castVortex,
  sentry: castSentry,
};

function gainMastery(world: World, ability: AbilityId, touched: number): void {
  const { masteryXp } = world.profile;
  const before = masteryLevel(masteryXp[ability]);
  masteryXp[ability] += touched >= MASTERY.bigCastTouches ? MASTERY.bigCastXp : MASTERY.castXp;
  const level = masteryLevel(masteryXp[ability]);
  if (level > before) notify(world, { type: 'mastery', ability, level });
}

/** The row of the slime that casts, or -1 for the house. */
function casterFor(world: World, ability: AbilityId, at?: Point): number | Refusal {
  const { slimes, field, run } = world;
  const index = ABILITY_IDS.indexOf(ability);
  if (!at) {
    const row = bestCaster(world, index);
    return row < 0 && ability !== 'sentry' ? 'noCaster' : row;
  }
  const casters = rowsOf(slimes)
    .filter((row) => canCast(world, index, row))
    .map((row) => ({ row, x: slimes.x[row], y: slimes.y[row] }));
  const { caster, refusal } = judgeAim(ability, at, {
    field,
    penLevel: run.penLevel,
    casters,
    dash: dashLength(world),
  });
  return refusal ?? caster?.row ?? -1;
}

export const cast: Handler<'cast'> = (world, { ability, at }) => {
  const { slimes } = world;
  const state = world.run.abilities[ability];
  const index = ABILITY_IDS.indexOf(ability);
  if (!state.owned) return 'locked';
  if (state.charges === 0) return 'charging';
  const caster = casterFor(world, ability, at);
  if (typeof caster === 'string') return caster;
  const from =
    caster < 0 ? { ...world.field.house, id: 0 } : { x: slimes.x[caster], y: slimes.y[caster], id: slimes.id[caster] };
  const result = CASTS[ability](world, caster, at);
  if (!result) return at ? 'nothingThere' : 'noTarget';
  if (--state.charges === 0) state.caster = 0;
  if (state.chargeTicks === 0) state.chargeTicks = ticks(world.stats.abilitySeconds);
  cue(world, CUE.cast, result.x, result.y, from.id, index, result.radius, from.x, from.y);
  crackIce(world);
  count(world, 'casts');
  gainMastery(world, ability, result.touched);
  fire(world, 'cast', result.x, result.y, world.armyDamage);
  runTriggers(world);
  reapEnemies(world);
  return null;
};
