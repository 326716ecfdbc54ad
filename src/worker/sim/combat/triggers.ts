import { ABILITY_IDS } from '../../../content/abilities.ts';
import { isBoss } from '../../../content/enemies.ts';
import type { StatisticId } from '../../../content/statistics.ts';
import type { Effect, Moment } from '../../../content/stats.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { cue } from '../cues.ts';
import { dropBaby } from '../economy/drops.ts';
import { earn } from '../economy/purse.ts';
import { distanceTo } from '../geometry.ts';
import { createFound, touching } from '../grid.ts';
import { chance } from '../random.ts';
import { SHOT_KIND } from '../state/bodies.ts';
import type { World } from '../state/world.ts';
import { freezeEnemy, hurtEnemy } from './damage.ts';
import { changeHearts, chill, healArmy, payInterest, payShareOfWave, recruit, smite } from './favours.ts';

const found = createFound();

/** What a trigger's `every` counts. */
const OCCASIONS: Record<Moment, StatisticId> = {
  hit: 'hits',
  kill: 'kills',
  pickup: 'pickups',
  wave: 'wavesCleared',
  fall: 'slimesLost',
  cast: 'casts',
  markedKill: 'markedKills',
  baby: 'babies',
  call: 'wavesCalledEarly',
  land: 'moves',
  raid: 'heartsLost',
};

/** Hurts every enemy that touches the circle, but for the row `spared`. */
export function burst(world: World, x: number, y: number, radius: number, damage: number, spared = -1): void {
  cue(world, CUE.burst, x, y, 0, 0, radius);
  for (let at = touching(world.enemyGrid, x, y, radius, found) - 1; at >= 0; at--) {
    if (found[at] !== spared) hurtEnemy(world, found[at], damage, SHOT_KIND.effect);
  }
}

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

function cause(world: World, effect: Effect, x: number, y: number, amount: number, enemy: number): void {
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
    case 'bounty':
      payShareOfWave(world, x, y, effect.share);
      break;
    case 'interest':
      payInterest(world, x, y, effect.share);
      break;
  }
}

/** Sets off the triggers of a moment. `amount` is what their shares are of, and `enemy` is the row involved, if any. */
export function fire(world: World, moment: Moment, x: number, y: number, amount = 0, enemy = -1): void {
  const { run } = world;
  const triggers = world.triggers[moment];
  for (let at = 0; at < triggers.length; at++) {
    const trigger = triggers[at];
    if (trigger.every !== undefined && run.statistics[OCCASIONS[moment]] % trigger.every !== 0) continue;
    if (trigger.chance !== undefined && !chance(run.combatStream, trigger.chance)) continue;
    cause(world, trigger.effect, x, y, amount, enemy);
  }
}
