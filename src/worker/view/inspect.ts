import { ENEMY_KINDS } from '../../content/enemies.ts';
import { OUTPOST_KINDS } from '../../content/fixtures.ts';
import { SLIME_KINDS } from '../../content/slimes.ts';
import { ZONE_KINDS } from '../../content/stats.ts';
import { MAX_STRUCTURE_LEVEL, STRUCTURE_KINDS } from '../../content/structures.ts';
import type { Inspection } from '../../protocol/view.ts';
import { refundOf } from '../sim/formulas/army.ts';
import { figuresOf } from '../sim/formulas/circumstances.ts';
import { outpostPay, salePrice, specOf, upgradePrice } from '../sim/formulas/structures.ts';
import { traitsOf } from '../sim/formulas/traits.ts';
import { rowOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';

export function inspect(world: World, id: number): Inspection | null {
  const { slimes, enemies, structures } = world;
  const slime = rowOf(slimes, id);
  if (slime >= 0) {
    const { hp, hitsPerSecond, speed, damage, range } = figuresOf(world, slime);
    return {
      family: 'slime',
      kind: SLIME_KINDS[slimes.kind[slime]],
      hp,
      hitsPerSecond,
      speed,
      damage,
      range,
      health: slimes.health[slime],
      zone: ZONE_KINDS[slimes.zone[slime]],
      posted: slimes.posted[slime] === 1,
      refund: refundOf(world, slime),
      genome: world.breeds[slimes.breed[slime]].genome,
    };
  }
  const enemy = rowOf(enemies, id);
  if (enemy >= 0) {
    return {
      family: 'enemy',
      kind: ENEMY_KINDS[enemies.kind[enemy]],
      hp: enemies.hp[enemy],
      maxHp: enemies.maxHp[enemy],
      damage: enemies.damage[enemy],
      champion: enemies.champion[enemy] === 1,
      feasted: enemies.gorged[enemy] === 1,
      traits: traitsOf(world, enemy),
    };
  }
  const built = rowOf(structures, id);
  if (built < 0 || specOf(world, built).role === 'sentry') return null;
  const kind = STRUCTURE_KINDS[structures.kind[built]];
  const outpost = OUTPOST_KINDS.find((one) => one === kind);
  return {
    family: 'structure',
    kind,
    level: structures.level[built],
    health: structures.health[built],
    upgrade: upgradePrice(world, built),
    refund: salePrice(world, built),
    pay: outpost
      ? Array.from({ length: MAX_STRUCTURE_LEVEL + 1 }, (_, level) => outpostPay(world, outpost, level))
      : null,
  };
}
