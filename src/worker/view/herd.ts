import { ENEMIES } from '../../content/enemies.ts';
import { FORECAST_WAVES } from '../../content/themes.ts';
import type { HerdView, LaneForecast, WaveForecast } from '../../protocol/herd.ts';
import { outlooksOf } from '../sim/formulas/forecast.ts';
import { isBenchmark } from '../sim/formulas/ground.ts';
import * as herd from '../sim/formulas/herd.ts';
import { bannersOpen } from '../sim/formulas/squads.ts';
import type { WavePlan } from '../sim/state/wave-plan.ts';
import type { World } from '../sim/state/world.ts';

export function herdView(world: World): HerdView {
  const { studs, wilds, leaders } = world.run.herd;
  return {
    studs,
    room: herd.studRoom(world),
    nests: herd.openNests(world),
    luck: herd.luckOf(world),
    wild: wilds.length > 0 ? { from: wilds[0], genomes: herd.wildGenomes(world), waiting: wilds.length } : null,
    squads: leaders
      .slice(0, bannersOpen(world))
      .map((leader, squad) => ({ ...leader, price: isBenchmark(world) ? 0 : herd.leadPrice(world, squad) })),
    partingTokens: herd.partingTokens(world),
    heirs: herd.heirsOf(world).map(({ id }) => id),
    heirRoom: herd.heirRoom(world),
    book: world.profile.herdBook,
    coats: world.profile.coatsKnown,
  };
}

function laneForecast({ spawns, lanes, themes }: WavePlan, lane: number): LaneForecast {
  const roster: LaneForecast['roster'] = [];
  for (const { kind, trait } of spawns.filter((spawn) => spawn.lane === lane)) {
    const bodies = ENEMIES[kind].pack ?? 1;
    const entry = roster.find((one) => one.kind === kind && one.trait === trait);
    if (entry) entry.count += bodies;
    else roster.push({ kind, trait, count: bodies });
  }
  return { lane, theme: themes[lanes.indexOf(lane)] ?? null, roster: roster.sort((a, b) => b.count - a.count) };
}

export const forecastView = (world: World): WaveForecast[] =>
  outlooksOf(world, FORECAST_WAVES).map(({ field, plan }) => ({
    wave: plan.wave,
    site: field.site,
    boss: plan.boss,
    weather: plan.weather,
    lanes: [...new Set(plan.spawns.map(({ lane }) => lane))].sort().map((lane) => laneForecast(plan, lane)),
  }));
