import { ABILITIES, ABILITY_IDS, type AbilityId, CAST_REACH } from '../../../../content/abilities.ts';
import { SLIME } from '../../../../content/slimes.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue } from '../../effects/events.ts';
import { isTurn } from '../../formulas/time.ts';
import { createFound, touching } from '../../state/grid.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const found = createFound();
const CASTER_KINDS = ABILITY_IDS.map((id) => ABILITIES[id].casters.map((kind) => SLIME[kind]));

const maxCharges = (world: World, id: AbilityId): number => (id === 'charge' ? world.stats.chargeCount : 1);

/** A tower's crew has its hands full. */
export const canCast = ({ slimes }: World, ability: number, row: number): boolean =>
  slimes.tower[row] === 0 && CASTER_KINDS[ability].includes(slimes.kind[row]);

/** How well placed a slime is: enemies close to it count for most. */
function placing({ slimes, enemyGrid }: World, row: number): number {
  const around = (radius: number) => touching(enemyGrid, slimes.x[row], slimes.y[row], radius, found);
  return around(CAST_REACH / 2) * 4 + around(CAST_REACH);
}

/** The row of the slime that should wear the aura, or -1. It changes hands only for a clear gain, so it can be tapped. */
export function bestCaster(world: World, ability: number): number {
  const { slimes } = world;
  let best = rowOf(slimes, world.run.abilities[ABILITY_IDS[ability]].caster);
  if (best >= 0 && !canCast(world, ability, best)) best = -1;
  let toBeat = best < 0 ? -1 : placing(world, best) * 1.3;
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] === 0 || !canCast(world, ability, row)) continue;
    const value = placing(world, row);
    if (value <= toBeat) continue;
    best = row;
    toBeat = value;
  }
  return best;
}

function gainCharge(world: World, index: number): void {
  const ability = world.run.abilities[ABILITY_IDS[index]];
  ability.charges++;
  ability.chargeTicks = ability.charges < maxCharges(world, ABILITY_IDS[index]) ? ticks(world.stats.abilitySeconds) : 0;
  cue(world, CUE.abilityReady, 0, 0, 0, index);
}

function chooseCaster(world: World, index: number): void {
  const row = bestCaster(world, index);
  world.run.abilities[ABILITY_IDS[index]].caster = row < 0 ? 0 : world.slimes.id[row];
}

export function chargeAbilities(world: World): void {
  for (let index = 0; index < ABILITY_IDS.length; index++) {
    const ability = world.run.abilities[ABILITY_IDS[index]];
    if (!ability.owned) continue;
    const justCharged = ability.charges < maxCharges(world, ABILITY_IDS[index]) && --ability.chargeTicks <= 0;
    if (justCharged) gainCharge(world, index);
    const lostCaster = ability.caster !== 0 && rowOf(world.slimes, ability.caster) < 0;
    if (ability.charges > 0 && (justCharged || lostCaster || isTurn(world, index * 4, TICKS_PER_SECOND))) {
      chooseCaster(world, index);
    }
  }
}

/** Follows a command: an ability that is newly learnt, or whose wait has been cut to nothing, needs no tick to be ready. */
export function readyAbilities(world: World): void {
  ABILITY_IDS.forEach((id, index) => {
    const ability = world.run.abilities[id];
    if (ability.owned && ability.charges < maxCharges(world, id) && ability.chargeTicks <= 0) gainCharge(world, index);
    if (ability.charges > 0 && rowOf(world.slimes, ability.caster) < 0) chooseCaster(world, index);
  });
}
