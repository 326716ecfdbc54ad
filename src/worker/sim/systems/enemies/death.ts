import { FIRST_KILL_TOKENS, LOOT } from '../../../../content/economy.ts';
import { ENEMY, ENEMY_KINDS, isBoss } from '../../../../content/enemies.ts';
import { STRAYS } from '../../../../content/herd.ts';
import { PICKUP } from '../../../../content/pickups.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import { CUE } from '../../../../protocol/events.ts';
import { drop, dropEssence } from '../../effects/drops.ts';
import { cue, cueAt } from '../../effects/events.ts';
import { freeWild } from '../../effects/herd.ts';
import { earn } from '../../effects/purse.ts';
import { count } from '../../effects/statistics.ts';
import { fire } from '../../effects/triggers.ts';
import { isHorde } from '../../formulas/ground.ts';
import { biomeFactor } from '../../formulas/pay.ts';
import { sharedHp } from '../../formulas/shares.ts';
import { between, chance } from '../../maths/random.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import { removeRow } from '../../state/table.ts';
import type { World } from '../../state/world.ts';
import { fellBoss } from '../bosses/fight.ts';
import { releaseVenom } from '../strains/pulse.ts';
import { split } from './corrupted-slime.ts';
import { pop } from './puffball.ts';
import { runDown } from './thief.ts';

const KILLS_OF = ENEMY_KINDS.map((kind) => `kills.${kind}` as const);

function dropLoot(world: World, row: number): void {
  const { enemies, run, stats } = world;
  const x = enemies.x[row];
  const y = enemies.y[row];
  const luck = between(run.lootStream, 1 - LOOT.spread, 1 + LOOT.spread);
  const elite = enemies.lastBlow[row] === SHOT_KIND.elite ? 1 + LOOT.eliteBonus : 1;
  const essence = enemies.essence[row] * stats.essenceDrop * stats.income * biomeFactor(world) * luck * elite;
  if (essence > 0) dropEssence(world, x, y, essence);
  if (run.hearts < HOUSE.hearts && chance(run.lootStream, LOOT.heartChance))
    drop(world, PICKUP.heart, x + 16, y + 6, 1);
  if (run.tally.kills === 0) {
    earn(world, 'tokens', FIRST_KILL_TOKENS * stats.income);
    cue(world, CUE.bountyTokens, x, y, 0, 0, FIRST_KILL_TOKENS * stats.income);
  }
}

/** Deaths are gathered here, so that no system has an enemy vanish from under its own loop. */
export function reapEnemies(world: World): void {
  const { enemies, run } = world;
  for (let row = 0; row < enemies.end; row++) {
    if (enemies.id[row] === 0 || enemies.hp[row] > 0) continue;
    const kind = enemies.kind[row];
    cueAt(world, CUE.enemyDies, enemies, row, enemies.size[row]);
    if (!isHorde(world)) dropLoot(world, row);
    run.tally.kills++;
    count(world, 'kills');
    count(world, KILLS_OF[kind]);
    count(world, 'champions', enemies.champion[row]);
    fire(world, 'kill', enemies.x[row], enemies.y[row], sharedHp(world, enemies.maxHp[row]), row);
    if (run.mark === enemies.id[row]) {
      count(world, 'markedKills');
      fire(world, 'markedKill', enemies.x[row], enemies.y[row], sharedHp(world, enemies.maxHp[row]), row);
    }
    if (enemies.venomous[row] > 0) releaseVenom(world, row);
    if (enemies.champion[row] === 1 && !isHorde(world) && run.statistics.champions % STRAYS.championsForOne === 0) {
      freeWild(world, 'champion', enemies.x[row], enemies.y[row]);
    }
    if (kind === ENEMY.corruptedSlime) split(world, row);
    if (kind === ENEMY.puffball) pop(world, row);
    if (kind === ENEMY.thief) runDown(world, row);
    if (isBoss(kind)) fellBoss(world, row);
    removeRow(enemies, row);
  }
}
