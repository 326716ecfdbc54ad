import { describe, expect, it } from 'vitest';
import { BIOME_STEP } from '../../../../content/biomes.ts';
import { AWAY, GOLDEN_SLIME, LOOT } from '../../../../content/economy.ts';
import { isBaby, PICKUPS } from '../../../../content/pickups.ts';
import { viewOf } from '../../../view/index.ts';
import { dropBaby } from '../../effects/drops.ts';
import { clearTable } from '../../state/table.ts';
import {
  arena,
  babyWorth,
  essenceFrom,
  gainIn,
  gapsOf,
  idsOfRows,
  kill,
  loseWave,
  lying,
  newRun,
  next,
  only,
  order,
  pickupsOf,
  play,
  playUntil,
  putArmy,
  putBoss,
  putEnemy,
  putPickup,
  putSlime,
  refusal,
  tokensASecond,
  winWave,
} from '../../testing/index.ts';

const take = (world, ...rows) => order(world, { type: 'collect', ids: idsOfRows(world.pickups, rows) });

describe('passive income', () => {
  it('is (0.5 × Breeders + pen) × (1 + 0.25 × Token Boost)', () => {
    const world = arena({ genes: { tokenBoost: 2 }, run: { penLevel: 2 } });
    putArmy(world, { breeder: 4, rancher: 3 });
    expect(viewOf(world).tokensPerSecond).toBe(7.5);
    expect(tokensASecond(world)).toBeCloseTo(7.5);
  });

  it.each([
    ['tokens', 999_999],
    ['essence', 99_999],
    ['crowns', 999],
  ])('%s stop at %d', (currency, cap) => {
    const world = arena({ purse: { [currency]: cap - 1 } });
    take(world, putPickup(world, { tokens: 'baby', essence: 'essence', crowns: 'crown' }[currency], 5));
    expect(world.run.purse[currency]).toBe(cap);
  });
});

describe('a kill', () => {
  it('pays 10 tokens if it is the first of its wave', () => {
    const world = arena();
    const paid = () => gainIn(world, 'tokens', () => kill(world, putEnemy(world, 'spider')));
    expect([paid(), paid()]).toEqual([10, 0]);
    winWave(world);
    expect(paid()).toBe(10);
  });

  it('drops base × (1 + 0.05 w) essence, give or take 20%, with its fractions', () => {
    const world = arena({ wave: 10 });
    const drops = Array.from({ length: 400 }, () => {
      clearTable(world.pickups);
      return essenceFrom(world, 'wolf') / (5 * 1.5);
    });
    expect(Math.min(...drops)).toBeCloseTo(0.8);
    expect(Math.max(...drops)).toBeCloseTo(1.2);
    expect(drops.reduce((sum, drop) => sum + drop) / 400).toBeCloseTo(1, 1);
  });

  it('drops 25% more if an Elite made it', () => {
    const killedBy = (kind) => {
      const world = arena();
      putSlime(world, kind);
      putEnemy(world, 'spider', 400, 200, 1);
      next(world, 'enemyDies');
      return lying(world, 'essence');
    };
    expect(killedBy('elite') / killedBy('veteran')).toBeCloseTo(1.25);
  });

  it('drops more in a darker biome', () => {
    expect(essenceFrom(arena({ run: { biome: 3 } })) / essenceFrom(arena())).toBeCloseTo(1 + 3 * BIOME_STEP);
  });

  it('joins a drop that landed with it, losing nothing', () => {
    const dropped = (secondX) => {
      const world = arena();
      kill(world, putEnemy(world, 'spider'), putEnemy(world, 'spider', secondX));
      return [world.pickups.count, lying(world, 'essence')];
    };
    expect(dropped(410)).toEqual([1, dropped(600)[1]]);
    expect(dropped(600)[0]).toBe(2);
  });

  it('drops a heart now and then while the house is hurt, and never while it is whole', () => {
    const heartsIn1000 = (hearts) => {
      const world = arena({ run: { hearts } });
      let dropped = 0;
      for (let kills = 0; kills < 1000; kills += 50) {
        kill(world, ...Array.from({ length: 50 }, () => putEnemy(world, 'spider')));
        dropped += pickupsOf(world, 'heart').length;
        clearTable(world.pickups);
      }
      return dropped;
    };
    const expected = 1000 * LOOT.heartChance;
    expect(Math.abs(heartsIn1000(9) - expected)).toBeLessThanOrEqual(2.2 * Math.sqrt(expected));
    expect(heartsIn1000(10)).toBe(0);
  });
});

describe('a pickup', () => {
  it.each([
    ['baby', 10],
    ['essence', 8],
    ['crown', 15],
    ['heart', 12],
  ])('a %s lasts %d s', (kind, seconds) => {
    const world = arena();
    putPickup(world, kind);
    expect(next(world, 'pickupLost').seconds).toBeCloseTo(seconds);
  });

  it('can be taken only once', () => {
    const world = arena();
    const id = world.pickups.id[putPickup(world, 'essence', 3)];
    order(world, { type: 'collect', ids: [id, id] });
    expect(refusal(world, { type: 'collect', ids: [id] })).toBe('gone');
    expect(world.run.purse.essence).toBe(3);
  });

  it('a heart heals one, up to ten', () => {
    const world = arena({ run: { hearts: 8 } });
    take(world, putPickup(world, 'heart'));
    expect(world.run.hearts).toBe(9);
    take(world, putPickup(world, 'heart'), putPickup(world, 'heart'));
    expect(world.run.hearts).toBe(10);
  });

  it('a missed crown drops again at each break until it is taken', () => {
    const world = arena({ wave: 10 });
    kill(world, putBoss(world, 'slimeKing'));
    for (let missed = 0; missed < 2; missed++) {
      playUntil(world, () => lying(world, 'crown') === 0);
      winWave(world);
      expect(lying(world, 'crown')).toBe(3);
    }
    take(world, ...pickupsOf(world, 'crown'));
    winWave(world);
    expect([world.run.purse.crowns, lying(world, 'crown')]).toEqual([3, 0]);
  });
});

describe('babies', () => {
  it('come first at 0:05, then every 30 s, and are worth 5', () => {
    const world = newRun();
    expect(
      gapsOf([{ seconds: 0 }, ...only(play(world, 36), 'pickupSpawns').filter(({ detail }) => isBaby(detail))]),
    ).toEqual([5, 30]);
    expect(babyWorth(arena())).toBe(5);
  });

  it('are golden one time in twenty, and then worth five times as much', () => {
    const world = arena();
    const worths = Array.from({ length: 4000 }, () => {
      clearTable(world.pickups);
      dropBaby(world, 320, 380);
      return lying(world, 'goldenBaby');
    });
    expect(new Set(worths)).toEqual(new Set([0, 25]));
    expect(Math.abs(worths.filter(Boolean).length / 4000 - 0.05)).toBeLessThan(0.01);
  });
});

describe('a streak', () => {
  const catching = (world, gapSeconds, count) =>
    Array.from({ length: count }, () => {
      play(world, gapSeconds);
      return gainIn(world, 'tokens', () => take(world, putPickup(world, 'baby', 5)));
    });

  it('builds with pickups within 1.5 s of each other, up to ×3', () => {
    const paid = catching(arena(), 1.4, 25);
    expect(paid[0]).toBe(5);
    expect(paid[1]).toBeGreaterThan(5);
    expect(paid.at(-1)).toBeCloseTo(15);
    expect(catching(arena(), 1.6, 3)).toEqual([5, 5, 5]);
  });

  it('multiplies babies only, and decays', () => {
    const world = arena();
    catching(world, 0, 25);
    expect(gainIn(world, 'essence', () => take(world, putPickup(world, 'essence', 2)))).toBe(2);
    const [fading] = catching(world, 2.5, 1);
    expect(fading).toBeGreaterThan(5);
    expect(fading).toBeLessThan(15);
    expect(catching(world, 20, 1)[0]).toBeCloseTo(5);
  });
});

describe('the golden slime', () => {
  it('bounds across the field every few minutes', () => {
    const world = arena({ run: { goldenSlimeTicks: 0 } });
    const waited = playUntil(world, () => world.pickups.count > 0, GOLDEN_SLIME.maxSeconds);
    expect(waited).toBeGreaterThanOrEqual(GOLDEN_SLIME.minSeconds);
    const from = world.pickups.x[0];
    play(world, PICKUPS.goldenSlime.lifeSeconds - 0.1);
    expect(Math.abs(world.pickups.x[0] - from)).toBeGreaterThan(700);
  });

  it('pays a while’s income at once, and doubles income for 15 s', () => {
    const world = arena({ run: { penLevel: 3 } });
    expect(gainIn(world, 'tokens', () => take(world, putPickup(world, 'goldenSlime')))).toBe(
      10 * GOLDEN_SLIME.paySeconds,
    );
    play(world, 13.8);
    expect(tokensASecond(world)).toBeCloseTo(20);
    play(world, 0.2);
    expect(tokensASecond(world)).toBeCloseTo(10);
  });
});

describe('time away', () => {
  const paidFor = (world, seconds) => gainIn(world, 'tokens', () => order(world, { type: 'away', seconds }));

  it('pays a share of passive income for up to 8 hours, and nothing fights', () => {
    const world = arena({ run: { penLevel: 3 } });
    const spider = putEnemy(world, 'spider');
    expect(paidFor(world, 3600)).toBeCloseTo(10 * 3600 * AWAY.share);
    expect(paidFor(world, 1e300)).toBeCloseTo(10 * 8 * 3600 * AWAY.share);
    expect([world.tick, world.enemies.y[spider]]).toEqual([0, 200]);
  });

  it('is told at its whole length, though only part is paid', () => {
    const world = arena({ run: { penLevel: 3 } });
    order(world, { type: 'away', seconds: 72 * 3600 });
    expect(world.notices).toContainEqual(expect.objectContaining({ type: 'away', seconds: 72 * 3600 }));
  });

  it('does not stretch a golden slime’s 15 s over hours', () => {
    const world = arena({ run: { penLevel: 3 } });
    take(world, putPickup(world, 'goldenSlime'));
    expect(paidFor(world, 3600)).toBeCloseTo(10 * 3600 * AWAY.share);
  });

  it('is kept by a retry, once', () => {
    const world = arena({ run: { penLevel: 3 } });
    const paid = paidFor(world, 3600);
    for (let retries = 0; retries < 2; retries++) {
      loseWave(world);
      order(world, { type: 'retry' });
      expect(world.run.purse.tokens).toBe(1000 + paid);
    }
  });
});
