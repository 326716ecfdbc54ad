import { idsOf, recordOf } from '../../../content/catalogue.ts';
import type { Sheet } from '../kit/sheet.ts';
import { cast } from './abilities.ts';
import { blocked, burst, chain, dodge, freeze, heal, hit, mothPulse, swing, wound } from './blows.ts';
import { cellarStirs } from './cellar.ts';
import { crownFlight } from './crowns.ts';
import { bossDeath, enemyDeath, enemyStain, revival, slimeFall } from './deaths.ts';
import {
  critFigure,
  damageFigure,
  essenceBounty,
  gainFigure,
  mendFigure,
  tokenBounty,
  wavePay,
  woundFigure,
} from './figures.ts';
import { feast, freedom, loot, outpostPay, restoration, rubble, splinters } from './fixtures.ts';
import { opening, planting, plunge, warp } from './ground.ts';
import { fondness, newcomer } from './herd.ts';
import { HERO_STYLES } from './hero.ts';
import { arrival, bossArrival, hazardLanding, roar, shatter } from './impacts.ts';
import { luckyCoin } from './lucky-coin.ts';
import { move } from './moves.ts';
import { createPool, drawPool, type EffectStyle, type Pool } from './pool.ts';
import { birth, collection, dust, evolution, houseBlow, loss, penGrowth, welcome } from './ranch.ts';
import { rebreeding } from './rebreeding.ts';
import { arc, leap, strainHit } from './strains.ts';
import { cannonSmoke, shotBurst } from './towers.ts';
import { digging, ricochet, traitLoss, venomCloud } from './traits.ts';
import { wardFall, worldBossBlow } from './world-bosses.ts';

// biome-ignore format: one line to a family, in drawing order, with the figures on top
const STYLES = {
  enemyStain, hazardLanding, arrival, bossArrival, roar, shatter, worldBossBlow, wardFall,
  dust, welcome, evolution, rubble, splinters, birth, collection, loss, penGrowth, fondness, newcomer, cellarStirs,
  opening, planting, plunge, warp, feast, freedom, restoration, cannonSmoke, shotBurst,
  enemyDeath, bossDeath, slimeFall, revival, rebreeding, cast,
  digging, venomCloud, traitLoss, ricochet, move, leap, arc, strainHit,
  burst, mothPulse, heal, freeze, blocked, dodge, chain, swing, wound, hit,
  ...HERO_STYLES,
  tokenBounty, essenceBounty, mendFigure, woundFigure, damageFigure, critFigure, gainFigure, houseBlow, wavePay,
  outpostPay, loot, luckyCoin, crownFlight,
};

export type EffectName = keyof typeof STYLES;
export type Pools = Record<EffectName, Pool>;
const NAMES = idsOf(STYLES);

/** Among thousands, so many times more of these are shown: a duel's worth would be lost on such a field. */
const IN_A_THRONG: Partial<Record<EffectName, number>> = { arc: 16, leap: 8, enemyDeath: 4, plunge: 4 };

const multiplied = (style: EffectStyle, times = 1): EffectStyle => ({
  ...style,
  limit: style.limit * times,
  gapTicks: style.gapTicks && style.gapTicks / times,
});

export const createPools = (thronged: boolean): Pools =>
  recordOf(NAMES, (name) => createPool(multiplied(STYLES[name], thronged ? IN_A_THRONG[name] : 1)));

export function drawEffects(sheet: Sheet, pools: Pools): void {
  for (const name of NAMES) drawPool(sheet, pools[name]);
}
