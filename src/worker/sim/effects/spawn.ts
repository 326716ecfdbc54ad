import { BROOD_SAC, CHAMPION, ENEMY, ENEMY_KINDS, ENEMY_SPECS } from '../../../content/enemies.ts';
import { THEMES } from '../../../content/themes.ts';
import { WEAR } from '../../../content/traits.ts';
import { damageFactorOf, healthFactorOf, surplusOf } from '../../../content/waves.ts';
import { CUE } from '../../../protocol/events.ts';
import { rulesOf } from '../formulas/challenges.ts';
import { biomeFactor, essenceOf } from '../formulas/pay.ts';
import { enemyRadius } from '../formulas/sizes.ts';
import { place } from '../maths/geometry.ts';
import { addRow } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { cueAt, notify } from './events.ts';

export function meet(world: World, kind: number): void {
  const { bestiary } = world.profile;
  if (bestiary.includes(ENEMY_KINDS[kind])) return;
  bestiary.push(ENEMY_KINDS[kind]);
  notify(world, { type: 'newEnemy', kind: ENEMY_KINDS[kind] });
}

/** An enemy at this wave's strength. Gives its row, or -1 if the field is full. */
export function spawnEnemy(world: World, kind: number, x: number, y: number, lane: number): number {
  const { enemies, stats, plan } = world;
  const row = addRow(enemies);
  if (row < 0) return row;
  const spec = ENEMY_SPECS[kind];
  const surplus = surplusOf(plan.wave);
  const hp = spec.pack
    ? spec.hp
    : spec.hp * healthFactorOf(plan.wave) * surplus * biomeFactor(world) * stats.enemyHealth;
  enemies.kind[row] = kind;
  enemies.hp[row] = enemies.maxHp[row] = hp;
  enemies.damage[row] = spec.damage * damageFactorOf(plan.wave) * stats.enemyDamage;
  enemies.essence[row] = essenceOf(kind, plan.wave);
  enemies.size[row] = 1;
  enemies.lane[row] = lane;
  enemies.hidden[row] = spec.hidden ? WEAR.whole : 0;
  enemies.armoured[row] = spec.armoured ? WEAR.whole : 0;
  // Hatchlings and minions are in no plan.
  const { theme } = rulesOf(world);
  const trait = theme && THEMES[theme].trait;
  if (trait && !spec.boss) enemies[trait][row] = WEAR.whole;
  place(enemies, row, x, y);
  // It may act before `settle` has measured it, and the row's last tenant is not part of a save.
  world.enemyGrid.radius[row] = enemyRadius(world, row);
  cueAt(world, CUE.enemySpawns, enemies, row);
  meet(world, kind);
  return row;
}

/** Makes an enemy stronger or weaker, and its drop with it. */
export function rescale({ enemies }: World, row: number, factor: number, size: number): void {
  if (row < 0) return;
  enemies.hp[row] = enemies.maxHp[row] *= factor;
  enemies.essence[row] *= factor;
  enemies.size[row] = size;
}

export function crownChampion(world: World, row: number): void {
  if (row < 0) return;
  rescale(world, row, CHAMPION.factor, CHAMPION.size);
  world.enemies.champion[row] = 1;
}

const HATCHLING_SIZE = 0.75;

export function hatchSpider(world: World, x: number, y: number, lane: number): void {
  rescale(world, spawnEnemy(world, ENEMY.spider, x, y, lane), BROOD_SAC.spiderHealth, HATCHLING_SIZE);
}
