import { TICKS_PER_SECOND } from '../../content/time.ts';
import type { HeroView } from '../../protocol/hero.ts';
import { heroDamage, heroHp, powersOnOffer } from '../sim/formulas/hero.ts';
import type { World } from '../sim/state/world.ts';

export function heroView(world: World): HeroView | null {
  if (!world.run.hero) return null;
  const { x, y, health, downTicks, orderTicks, stillTicks, looks, stud, powers } = world.run.hero;
  return {
    x,
    y,
    health,
    hp: heroHp(world),
    damagePerSecond: heroDamage(world),
    downSeconds: downTicks / TICKS_PER_SECOND,
    following: orderTicks === 0,
    running: orderTicks > 0 && stillTicks === 0,
    looks,
    stud,
    powers,
    offered: powersOnOffer(world),
  };
}
