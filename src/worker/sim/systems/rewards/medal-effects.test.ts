import { describe, expect, it } from 'vitest';
import { PLAIN, purebred, rankOf } from '../../../../content/genomes.ts';
import { MEDAL_WORDS } from '../../../../content/honours/medal-words.ts';
import { MAP_MEDALS, MEDAL_IDS } from '../../../../content/honours/medals.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import { strikeSlime } from '../../effects/wounds.ts';
import * as t from '../../testing/index.ts';
import { KNOLLS } from '../../testing/meadow.ts';
import * as probe from '../../testing/probes.ts';
import { tendHerd } from '../herd/tend.ts';

const RICH = { tokens: 1e5, essence: 1000 };
const arena = (setting) => t.arena({ wave: 2, purse: RICH, ...setting, run: { penLevel: 3, ...setting.run } });
const atBreak = (setting) => t.atBreak({ wave: 9, purse: RICH, ...setting });
const charged = (ability) => (setting) => t.readyToCast(ability, 0, setting);

/** The same scene, played without the medal and with it. */
const both = (id, measure, open = arena) => [[], [id]].map((medals) => measure(open({ profile: { medals } })));
const stated = (id) => MAP_MEDALS[id].modifiers[0];

/** A medal that multiplies what is measured by its percentage. `within` allows for rounding, or for luck. */
const scales =
  (measure, open = arena, within = 0.005) =>
  (id) => {
    const [without, holding] = both(id, measure, open);
    expect(Math.abs(holding / without - 1 - stated(id).percent / 100)).toBeLessThan(within);
  };

/** A medal that adds its figure to what is measured. */
const adds =
  (measure, open = arena, within = 0.005) =>
  (id) => {
    const [without, holding] = both(id, measure, open);
    expect(Math.abs(holding - without - stated(id).add)).toBeLessThan(within);
  };

const cost = (currency, world, command) => -t.gainIn(world, currency, () => t.order(world, command));
const shareOf = (tries, happens) => Array.from({ length: tries }, happens).filter(Boolean).length / tries;

function pairedNest(world) {
  const studs = [t.putStud(world, purebred('ember')), t.putStud(world, purebred('ember'))];
  t.order(world, { type: 'pair', nest: 0, studs });
  return world.run.herd.nests[0];
}

function strideOfASlime(world) {
  const row = t.putSlime(world, 'warrior', 300, 240);
  // Out to fight, which it does on foot: an order would be answered with a leap.
  t.putDummy(world, 300, 130);
  const strides = Array.from({ length: 30 }, () => {
    const from = world.slimes.y[row];
    t.play(world, t.ONE_TICK);
    return from - world.slimes.y[row];
  });
  return Math.max(...strides);
}

function recruitsUntilFull(world) {
  while (t.refusal(world, { type: 'buy', kind: 'rancher', count: 1 }) === null) world.run.purse.tokens = RICH.tokens;
  return world.slimes.count;
}

function slam(world) {
  const dummy = t.putDummy(world, 760, 390);
  t.castNow(world, 'slam');
  return dummy;
}

const EFFECTS = {
  'millbrook.bronze': scales(t.tokensASecond),
  'millbrook.silver'(id) {
    scales(probe.hitOf('warrior', KNOLLS[0].x, KNOLLS[0].y))(id);
    scales((world) => t.blowOf(world, 'crystal', 930, 125), t.valley)(id);
    expect(new Set(both(id, probe.hitOf('warrior'))).size).toBe(1);
  },
  'millbrook.gold': scales(probe.wavePay, (setting) => t.arena({ wave: 9, ...setting }), 0.02),
  'drovers.bronze': scales(
    (world) => cost('tokens', world, { type: 'build', kind: 'barrier', at: { x: 400, y: 200 } }),
    atBreak,
    0.03,
  ),
  'drovers.silver': scales(strideOfASlime, arena, 0.03),
  'drovers.gold': adds(recruitsUntilFull),
  'witchRing.bronze': scales((world) => {
    const dummy = slam(world);
    t.play(world, 2);
    return t.hpLost(world, dummy);
  }, charged('slam')),
  'witchRing.silver': scales((world) => {
    slam(world);
    return t.next(world, 'abilityReady', 99).seconds;
  }, charged('slam')),
  'witchRing.gold': scales(
    (world) => {
      const dummy = t.putDummy(t.bred(['ember1', 'rime1'], world));
      for (let hit = 0; hit < 20_000; hit++) t.landHit(world, dummy, 1);
      return world.run.statistics.breedMoves;
    },
    arena,
    0.12,
  ),
  'rootcoil.bronze': scales((world) => {
    const row = t.putSlime(world, 'warrior');
    world.slimes.health[row] = 0.05;
    t.winWave(world);
    return world.slimes.health[row] - 0.05;
  }),
  'rootcoil.silver': adds((world) => {
    const biter = t.putDummy(world, 100, 100);
    strikeSlime(world, t.putBystander(world, 'warrior'), 1, biter);
    return t.hpLost(world, biter) / t.blowOf(arena({}), 'warrior');
  }),
  'rootcoil.gold'(id) {
    const [{ every, effect }] = MAP_MEDALS[id].triggers;
    const [without, holding] = both(id, (world) => {
      world.run.hearts = 2;
      for (let wave = 0; wave < every; wave++) t.winWave(world);
      return world.run.hearts;
    });
    expect(holding - without).toBe(effect.amount);
  },
  'ebbingFords.bronze'(id) {
    for (const kind of ['baby', 'essence'])
      scales((world) => {
        t.putPickup(world, kind);
        return t.playUntil(world, () => t.pickupsOf(world, kind).length === 0);
      })(id);
  },
  'ebbingFords.silver': scales(probe.essenceDropped),
  'ebbingFords.gold': scales((world) => t.paceOf(world, 'spider'), arena, 0.02),
  'twoLanterns.bronze': scales((world) => {
    const nest = pairedNest(world);
    nest.warmth = 0;
    t.winWave(world);
    return nest.warmth;
  }),
  'twoLanterns.silver': scales(
    (world) => {
      t.putStud(world, purebred('ember'));
      t.putArmy(world, { rancher: 40 });
      return cost('essence', world, { type: 'lead', squad: 0, stud: t.putStud(world, purebred('rime')) });
    },
    atBreak,
    0.02,
  ),
  'twoLanterns.gold': adds(
    (world) => {
      const nest = pairedNest(world);
      return shareOf(2000, () => {
        Object.assign(nest, { warmth: 1, clutch: null });
        tendHerd(world);
        return rankOf(nest.clutch.babies[0].genome) > 1;
      });
    },
    atBreak,
    0.03,
  ),
  'wanderingGates.bronze': scales((world) => -cost('tokens', world, { type: 'callWave' }), t.atBreak, 0.1),
  'wanderingGates.silver': adds(
    (world) => {
      const row = t.putBystander(world, 'warrior');
      return shareOf(4000, () => {
        world.slimes.health[row] = 1;
        strikeSlime(world, row, 1, -1);
        return world.slimes.health[row] === 1;
      });
    },
    arena,
    0.02,
  ),
  'wanderingGates.gold': scales((world) => {
    world.run.goldenSlimeTicks = 0;
    return t.playUntil(world, () => t.pickupsOf(world, 'goldenSlime').length > 0, 600);
  }),
  'lastSpans.bronze'(id) {
    const [without, holding] = both(id, (world) => {
      const [plain, marked] = [t.putDummy(t.bred(PLAIN, world)), t.putDummy(world, 300)];
      t.order(world, { type: 'mark', id: world.enemies.id[marked] });
      return t.landHit(world, marked) / t.landHit(world, plain);
    });
    expect(holding - without).toBeCloseTo(stated(id).add);
  },
  'lastSpans.silver'(id) {
    const lacking = (hearts) => (setting) => arena({ ...setting, run: { hearts: HOUSE.hearts - hearts } });
    for (const hearts of [0, 4]) {
      const [without, holding] = both(id, probe.hitOf('warrior'), lacking(hearts));
      expect(holding / without).toBeCloseTo(1 + hearts * stated(id).add);
    }
  },
  'lastSpans.gold'(id) {
    scales(probe.kingHp)(id);
    expect(new Set(both(id, probe.spiderHp)).size).toBe(1);
  },
};

describe('a medal', () => {
  it.each(MEDAL_IDS.map((id) => [MEDAL_WORDS[id].name, id]))('%s does what it says', (_, id) => {
    EFFECTS[id](id);
    expect(MEDAL_WORDS[id].blurb).not.toContain('{');
  });
});
