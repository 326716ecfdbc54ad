import { describe, expect, it } from 'vitest';
import { FUSION_IDS, FUSIONS, fusionsAmong, fusionWith, unfused } from '../../../../content/fusions.ts';
import { hurtSlime } from '../../effects/wounds.ts';
import { luckOf } from '../../formulas/herd.ts';
import { relicsOnOffer } from '../../formulas/pedlar.ts';
import * as t from '../../testing/index.ts';

const holding = (relics) => t.arena({ wave: 2, run: { penLevel: 3, relics: [...relics] } });

function markAndKill(world) {
  const row = t.putEnemy(world, 'spider', 400, 200, 1000);
  t.order(world, { type: 'mark', id: world.enemies.id[row] });
  t.kill(world, row);
}

function cast(world) {
  Object.assign(world.run.abilities.slam, { owned: true, charges: 1 });
  t.order(world, { type: 'cast', ability: 'slam' });
}

const harmNear = (distance, action) => (world) => {
  const dummy = t.putDummy(world, 400 + distance, 200);
  action(world);
  return t.hpLost(world, dummy);
};

/** Each is greater with the pair than with either of its relics alone. */
const MEASURES = {
  sheriffStar: harmNear(60, markAndKill),
  gamekeeper(world) {
    Object.assign(world.run.abilities.slam, { owned: true, chargeTicks: 900 });
    t.putDummy(world, 100, 100);
    markAndKill(world);
    return 900 - world.run.abilities.slam.chargeTicks;
  },
  pocketTempest(world) {
    t.putDummy(world);
    t.putDummy(world, 460, 200);
    t.putSlime(world, 'warrior');
    return t.only(t.play(world, 40), 'chain').length;
  },
  luckyFuse: harmNear(75, (world) => {
    for (let kills = 0; kills < 60; kills++) t.kill(world, t.putEnemy(world, 'spider', 400, 200));
  }),
  hedgehog: harmNear(40, (world) => {
    hurtSlime(world, t.putBystander(world, 'warrior', 400, 200), 1e6);
    t.play(world, 0.1);
  }),
  grannyCure(world) {
    const row = t.putSlime(world, 'elite');
    t.putDummy(world);
    world.slimes.health[row] = 0.3;
    cast(world);
    return world.slimes.health[row];
  },
  singingKettle: ({ stats }) => stats.leaps * stats.nestWarmth,
  grandfatherClock(world) {
    t.putSlime(world, 'elite');
    t.putDummy(world);
    const far = t.putEnemy(world, 'spider', 150, 120);
    for (let casts = 0; casts < FUSIONS.grandfatherClock.triggers[0].every; casts++) cast(world);
    return world.enemies.frozenTicks[far];
  },
  blackSheep: (world) => luckOf(world).babies * luckOf(world).coat,
};

describe('a pair of relics', () => {
  it.each(FUSION_IDS)('%s does what neither of its two does', (id) => {
    const alone = FUSIONS[id].of.map((relic) => MEASURES[id](holding([relic])));
    expect(MEASURES[id](holding(FUSIONS[id].of))).toBeGreaterThan(Math.max(...alone));
  });

  it('takes a relic that another pair wants, and keeps it', () => {
    const relics = ['spyglass', 'huntingHorn', 'wantedPoster'];
    expect([fusionsAmong(relics), unfused(relics)]).toEqual([['gamekeeper'], ['wantedPoster']]);
    expect(fusionWith(relics.slice(0, 2), 'wantedPoster')).toBeUndefined();
  });

  it('is made as the second is taken, and goes in the journal', () => {
    const world = t.atBreak({ wave: 31 });
    world.run.statistics.bestWave = 90;
    const pairOnOffer = () => FUSION_IDS.find((id) => relicsOnOffer(world).includes(FUSIONS[id].of[1]));
    while (!pairOnOffer()) t.order(world, { type: 'relic', relic: null });
    const fusion = pairOnOffer();
    const [first, relic] = FUSIONS[fusion].of;
    world.run.relics = [first];
    t.order(world, { type: 'relic', relic });
    expect(world.profile.fusionsKnown).toEqual([fusion]);
    expect(world.notices).toContainEqual(expect.objectContaining({ type: 'fusion', fusion }));
  });
});
