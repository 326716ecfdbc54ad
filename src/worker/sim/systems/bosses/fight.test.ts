import { describe, expect, it } from 'vitest';
import { BIOME_STEP } from '../../../../content/biomes.ts';
import { BOSS_RULES, BOSSES, bossOf, HAZARD_KINDS } from '../../../../content/bosses.ts';
import { BOSS_KINDS, ENEMIES, ENEMY } from '../../../../content/enemies.ts';
import { TRAITS } from '../../../../content/traits.ts';
import { healthFactorOf } from '../../../../content/waves.ts';
import { viewOf } from '../../../view/index.ts';
import { traitsOf } from '../../formulas/traits.ts';
import { planWave } from '../../formulas/wave-plan.ts';
import { place } from '../../maths/geometry.ts';
import { clearTable, rowsOf } from '../../state/table.ts';
import {
  arena,
  atBreak,
  enemiesOf,
  gainIn,
  gapsOf,
  hpLost,
  kill,
  lying,
  next,
  only,
  order,
  play,
  playUntil,
  putBoss,
  putBystander,
  putSlime,
  tokensASecond,
} from '../../testing/index.ts';
import { MEADOW } from '../../testing/meadow.ts';

/** Keeps a boss where it is, at this share of its HP, and gives all that happens. */
function watch(kind, hpShare, seconds) {
  const world = arena();
  const boss = putBoss(world, kind);
  world.enemies.hp[boss] *= hpShare;
  return play(world, seconds, () => {
    for (const row of rowsOf(world.enemies)) place(world.enemies, row, 100 + row * 50, 100);
  });
}

const HAZARD_OF = {
  webs: 'web',
  eggs: 'egg',
  iceWalls: 'iceWall',
  shards: 'shard',
  decoys: 'decoy',
  roots: 'root',
  scythe: 'swath',
  pumpkins: 'pumpkin',
  bellyFlop: 'flop',
};

describe('a boss', () => {
  it('comes every fifth wave from the tenth, and is a King on every tenth', () => {
    const waves = Array.from({ length: 70 }, (_, index) => index + 1).filter(
      (wave) => planWave(1, wave, 0, MEADOW).boss,
    );
    expect(waves).toEqual([10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70]);
    expect([10, 15, 20, 30, 40].map((wave) => bossOf(wave, { seed: 1, biome: 0 }))).toEqual([
      'slimeKing',
      'broodMother',
      'frostKing',
      'shadowKing',
      'oozeRegent',
    ]);
  });

  it('gives five seconds of warning, then cannot be hurt for a 2 s entrance', () => {
    const world = atBreak({ wave: 10 });
    putSlime(world, 'crystal', 400, 200);
    order(world, { type: 'callWave' });
    expect(playUntil(world, () => world.run.boss !== null)).toBe(5);
    const [king] = enemiesOf(world, 'slimeKing');
    order(world, { type: 'mark', id: world.enemies.id[king] });
    world.slimes.readiness[0] = 1;
    expect(playUntil(world, () => hpLost(world, king) > 0)).toBeGreaterThanOrEqual(2);
  });

  it('strides out of the trees to fight in the open, whoever stands in its way', () => {
    const world = arena({ wave: 10 });
    putSlime(world, 'elite', 400, 140);
    const king = putBoss(world, 'slimeKing', 400, 100);
    play(world, 2.5);
    expect(world.enemies.y[king]).toBeGreaterThanOrEqual(165);
  });

  it('has HP that scales by biome only', () => {
    const world = arena({ wave: 30, run: { biome: 2 } });
    expect(world.enemies.hp[putBoss(world, 'shadowKing')]).toBe(ENEMIES.shadowKing.hp * (1 + 2 * BIOME_STEP));
  });

  it('has the wave’s enemies as its escort, at a share of their HP', () => {
    const world = atBreak({ wave: 10 });
    order(world, { type: 'callWave' });
    playUntil(world, () => enemiesOf(world, 'spider').length > 0);
    const [escort] = enemiesOf(world, 'spider');
    const traits = traitsOf(world, escort).reduce((factor, trait) => factor * TRAITS[trait].health, 1);
    expect(world.enemies.hp[escort]).toBeCloseTo(
      ENEMIES.spider.hp * traits * healthFactorOf(10) * BOSS_RULES.escortHealth,
    );
  });

  it('stays at the house and takes a heart every 2 s', () => {
    const world = arena();
    putBoss(world, 'broodMother', 400, 330);
    world.run.boss.attackTicks = 1e6;
    expect(gapsOf(only(play(world, 5), 'houseHit'))).toEqual([2, 2]);
    expect([world.run.hearts, world.enemies.count]).toEqual([7, 1]);
  });

  it('attacks 1.5 times as often below 33% HP', () => {
    const gapAt = (hpShare) => gapsOf(only(watch('slimeKing', hpShare, 20), 'enemyWindsUp'))[0];
    expect(gapAt(0.34) / gapAt(0.32)).toBeCloseTo(1.5, 1);
  });

  it('also brawls 1.5 times as often in its rage', () => {
    const gapAt = (hpShare) => {
      const world = arena();
      putBystander(world, 'elite', 400, 205);
      world.enemies.hp[putBoss(world, 'slimeKing')] *= hpShare;
      world.run.boss.attackTicks = 1e6;
      return gapsOf(only(play(world, 3), 'slimeHit'))[0];
    };
    expect(gapAt(1) / gapAt(0.3)).toBeCloseTo(1.5);
  });

  it.each(BOSS_KINDS.flatMap((kind) => BOSSES[kind].phases.map((phase) => [kind, phase.name, phase])))(
    '%s uses the attacks of its phase in turn: %s',
    (kind, _, { from, attacks }) => {
      const log = watch(kind, from - 0.01, BOSS_RULES.attackSeconds * attacks.length);
      const warnings = only(log, 'hazardWarns').filter((each, at, all) => each.seconds !== all[at - 1]?.seconds);
      const used = warnings.map(({ detail }) => HAZARD_KINDS[detail]).slice(0, attacks.length);
      expect(used).toEqual(attacks.map((attack) => HAZARD_OF[attack] ?? attack));
    },
  );

  it('if a King, calls two or three minions every 10 s, up to a limit', () => {
    const minionsOf = (kind) => only(watch(kind, 1, 61), 'enemySpawns').filter(({ detail }) => detail === ENEMY.minion);
    const minions = minionsOf('slimeKing');
    expect(minions[0].seconds).toBeCloseTo(10);
    expect([2, 3]).toContain(minions.filter(({ seconds }) => seconds < 19.9).length);
    expect(minions).toHaveLength(BOSS_RULES.maxMinions);
    expect(minionsOf('broodMother')).toEqual([]);
  });

  it.each([
    [10, 3, 3],
    [15, 0, 0],
    [20, 3, 3],
    [30, 6, 3],
    [40, 9, 3],
    [50, 12, 3],
    [60, 15, 3],
  ])('of wave %d drops %d crowns and pays %d points', (wave, crowns, points) => {
    const world = arena({ wave });
    expect(gainIn(world, 'points', () => kill(world, putBoss(world, bossOf(wave, world.run))))).toBe(points);
    expect(lying(world, 'crown')).toBe(crowns);
  });
});

describe('the Regent’s shield', () => {
  it('takes every blow and halts income until it breaks', () => {
    const world = arena({ run: { penLevel: 1 } });
    putSlime(world, 'crystal', 400, 250);
    const regent = putBoss(world, 'oozeRegent');
    world.enemies.stunTicks[regent] = 0xffff;
    expect(tokensASecond(world)).toBeCloseTo(1);

    const hp = Math.floor(world.enemies.maxHp[regent] * BOSSES.oozeRegent.phases[3].from);
    world.enemies.hp[regent] = hp;
    clearTable(world.shots);
    playUntil(world, () => world.run.boss.phase === 3);
    next(world, 'enemyHit');
    expect(tokensASecond(world)).toBe(0);
    expect(world.enemies.hp[regent]).toBe(hp);
    expect(viewOf(world).boss.shield).toBeLessThan(1);

    world.run.boss.shieldHp = 1;
    next(world, 'shieldBreaks');
    next(world, 'enemyHit');
    expect(tokensASecond(world)).toBeCloseTo(1);
    expect(world.enemies.hp[regent]).toBeLessThan(hp);
  });
});
