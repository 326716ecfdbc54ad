import { ABILITY_IDS } from '../../../../content/abilities.ts';
import { isBoss } from '../../../../content/enemies.ts';
import { MACHINE_IDS, MACHINES } from '../../../../content/keepers.ts';
import type { Effect } from '../../../../content/stats.ts';
import { ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { burst, freezeEnemy, hurtEnemy } from '../../effects/damage.ts';
import { dropBaby } from '../../effects/drops.ts';
import { cue } from '../../effects/events.ts';
import { warmNests } from '../../effects/herd.ts';
import { earn } from '../../effects/purse.ts';
import { steadyIncome } from '../../formulas/pay.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import type { Firing } from '../../state/firings.ts';
import { createFound, touching } from '../../state/grid.ts';
import { rowOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import {
  changeHearts,
  chill,
  healArmy,
  payInterest,
  payShareOfWave,
  payTokens,
  recruit,
  smite,
} from './wide-effects.ts';

const found = createFound();
const MACHINE_EFFECTS = MACHINE_IDS.map((id): Effect => MACHINES[id].triggers[0].effect);

function chain(world: World, x: number, y: number, radius: number, damage: number, from: number): void {
  const { enemies } = world;
  let nearest = -1;
  for (let at = touching(world.enemyGrid, x, y, radius, found) - 1; at >= 0; at--) {
    const row = found[at];
    if (row === from || enemies.hp[row] <= 0) continue;
    if (nearest < 0 || distanceTo(enemies, row, x, y) < distanceTo(enemies, nearest, x, y)) nearest = row;
  }
  if (nearest < 0) return;
  cue(world, CUE.chain, x, y, 0, 0, 0, enemies.x[nearest], enemies.y[nearest]);
  hurtEnemy(world, nearest, damage, SHOT_KIND.effect);
}

function cause(world: World, { effect, x, y, amount, enemy: id }: Firing): void {
  const enemy = rowOf(world.enemies, id);
  const machine = MACHINE_EFFECTS.indexOf(effect);
  if (machine >= 0) cue(world, CUE.cellar, x, y, 0, machine + 1);
  switch (effect.type) {
    case 'gain': {
      const paid = effect.currency === 'tokens' || effect.currency === 'essence';
      const gain = paid ? effect.amount * world.stats.income : effect.amount;
      earn(world, effect.currency, gain);
      if (paid) cue(world, effect.currency === 'tokens' ? CUE.bountyTokens : CUE.bountyEssence, x, y, 0, 0, gain);
      break;
    }
    case 'babies':
      for (let baby = 0; baby < effect.count; baby++) dropBaby(world, x + baby * 18 - 9, y);
      break;
    case 'chain':
      chain(world, x, y, effect.radius, amount * effect.share, enemy);
      break;
    case 'burst':
      burst(world, x, y, effect.radius, amount * effect.share, enemy);
      break;
    case 'freeze':
      // Not bosses: a hundred slimes would keep one frozen for ever.
      if (enemy >= 0 && !isBoss(world.enemies.kind[enemy])) freezeEnemy(world, enemy, effect.seconds);
      break;
    case 'recharge':
      for (const id of ABILITY_IDS) {
        const ability = world.run.abilities[id];
        if (ability.chargeTicks > 0) ability.chargeTicks = Math.max(1, ability.chargeTicks - ticks(effect.seconds));
      }
      break;
    case 'smite':
      smite(world, x, y, amount * effect.share);
      break;
    case 'chill':
      chill(world, effect.seconds);
      break;
    case 'heal':
      healArmy(world, effect.share);
      break;
    case 'hearts':
      changeHearts(world, effect.amount);
      break;
    case 'recruit':
      recruit(world, effect.kind, x, y);
      break;
    case 'wages':
      payTokens(world, x, y, steadyIncome(world) * effect.seconds);
      break;
    case 'warmth':
      warmNests(world, effect.amount);
      break;
    case 'bounty':
      payShareOfWave(world, x, y, effect.share);
      break;
    case 'interest':
      payInterest(world, x, y, effect.share);
      break;
  }
}

/** Carries out every queued trigger, in the order in which they went off. Says whether there were any. */
export function runTriggers(world: World): boolean {
  const { firings } = world;
  if (firings.count === 0) return false;
  for (let at = 0; at < firings.count; at++) cause(world, firings.records[at]);
  firings.count = 0;
  return true;
}
