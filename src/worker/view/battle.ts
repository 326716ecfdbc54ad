import { ABILITIES, type AbilityId } from '../../content/abilities.ts';
import { BOSSES } from '../../content/bosses.ts';
import { recordOf } from '../../content/catalogue.ts';
import { ENEMY_KINDS } from '../../content/enemies.ts';
import { isPenOnly, SLIME, SLIME_KINDS, SQUAD_COUNT } from '../../content/slimes.ts';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import type { AbilityView, ArmyView, BossView, WaveView } from '../../protocol/view.ts';
import { arenaOf, strandedCount } from '../sim/formulas/arena.ts';
import { capacityOf } from '../sim/formulas/army.ts';
import { bossKindOf, isEnraged } from '../sim/formulas/bosses.ts';
import { earlyPay, secondsToWave } from '../sim/formulas/countdown.ts';
import { threatenedRows } from '../sim/formulas/danger.ts';
import { isBenchmark } from '../sim/formulas/ground.ts';
import { restockBill, restockPlan } from '../sim/formulas/restock.ts';
import { bannersOpen, squadRows } from '../sim/formulas/squads.ts';
import { isBetweenWaves } from '../sim/formulas/time.ts';
import { isUnderground } from '../sim/formulas/traits.ts';
import { weatherOf } from '../sim/formulas/weather.ts';
import { rowOf, rowsOf } from '../sim/state/table.ts';
import { bodiesIn } from '../sim/state/wave-plan.ts';
import type { World } from '../sim/state/world.ts';
import { abilityFigures } from './ability-figures.ts';
import { watchView } from './ground.ts';
import { reserveOf } from './guards.ts';

export function waveView(world: World): WaveView {
  const { run, plan } = world;
  const roster = ENEMY_KINDS.map((kind) => ({
    kind,
    count: bodiesIn(plan.spawns.filter((spawn) => spawn.kind === kind)),
  }));
  return {
    number: run.wave,
    phase: run.phase,
    secondsLeft: secondsToWave(world),
    earlyTokens: earlyPay(world),
    lanes: plan.lanes,
    watch: watchView(world),
    roster: roster.filter(({ count }) => count > 0),
    remaining: world.enemies.count + bodiesIn(plan.spawns.slice(run.spawned)),
    weather: weatherOf(world),
    boss: plan.boss,
    rallySeconds: run.rallyTicks / TICKS_PER_SECOND,
    summary: isBetweenWaves(world) ? run.summary : null,
  };
}

export function bossView(world: World): BossView | null {
  const { enemies, run } = world;
  const row = run.boss ? rowOf(enemies, run.boss.id) : -1;
  if (!run.boss || row < 0) return null;
  const kind = bossKindOf(world, row);
  const maxHp = enemies.maxHp[row];
  const { phase, shieldHp, ward } = run.boss;
  const shield = shieldHp / (maxHp * (BOSSES[kind].phases[phase]?.shield ?? 1));
  return {
    kind,
    hp: enemies.hp[row],
    maxHp,
    shield,
    ward,
    phase,
    enraged: isEnraged(world, row),
    arena: arenaOf(world),
    stranded: strandedCount(world),
  };
}

export function armyView(world: World): ArmyView {
  const { slimes, enemies, run, profile } = world;
  // The benchmark's thousands are all posted, and nobody reads their ids.
  const rows = isBenchmark(world) ? [] : rowsOf(slimes);
  const idsWhere = (test: (row: number) => boolean) => rows.filter(test).map((row) => slimes.id[row]);
  return {
    count: slimes.count,
    capacity: capacityOf(world),
    kinds: recordOf(SLIME_KINDS, (kind, index) => {
      const { hp, damage, hitsPerSecond, range, speed, count } = world.figures[index];
      return { hp, damage, hitsPerSecond, range, speed, count, targeting: profile.targeting[kind] };
    }),
    posted: idsWhere((row) => slimes.posted[row] === 1 && slimes.tower[row] === 0 && !isPenOnly(slimes.kind[row])),
    crews: idsWhere((row) => slimes.tower[row] !== 0),
    burrowed: (isBenchmark(world) ? [] : rowsOf(enemies))
      .filter((row) => isUnderground(world, row))
      .map((row) => enemies.id[row]),
    squads: Array.from({ length: SQUAD_COUNT }, (_, squad) => idsWhere((row) => slimes.squad[row] === squad + 1)),
    flag: run.banners[0],
    banners: run.banners.slice(0, bannersOpen(world)).map((at, squad) => {
      const ids = isBenchmark(world) ? [] : squadRows(world, squad).map((row) => slimes.id[row]);
      return { at, count: ids.length, ids };
    }),
    recruitTo: run.recruitTo,
    reserve: isBenchmark(world) ? 0 : reserveOf(world),
    scatterSeconds: run.scatterTicks / TICKS_PER_SECOND,
    threatened: threatenedRows(world).length > 0,
    restock: { ...restockBill(world), now: restockPlan(world).bill, auto: profile.autoRestock },
  };
}

export function abilityView(world: World, id: AbilityId): AbilityView {
  const { owned, charges, chargeTicks, caster } = world.run.abilities[id];
  const { casters } = ABILITIES[id];
  return {
    owned,
    charges,
    caster,
    secondsLeft: chargeTicks / TICKS_PER_SECOND,
    secondsTotal: world.stats.abilitySeconds,
    hasCaster: casters.length === 0 || casters.some((kind) => world.figures[SLIME[kind]].count > 0),
    xp: world.profile.masteryXp[id],
    ...abilityFigures(world, id),
  };
}
