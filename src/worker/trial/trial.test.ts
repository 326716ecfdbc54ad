import { describe, expect, it } from 'vitest';
import { PLAYED_MAPS } from '../../content/maps/catalogue/index.ts';
import { ticks } from '../../content/time.ts';
import { SPAR, TRIAL, trialHealthOf, trialKingOf } from '../../content/trial.ts';
import { TRIAL_REST, VAULT_WARES } from '../../content/vault.ts';
import { createScenario } from '../origins/scenarios.ts';
import { apply } from '../sim/commands/apply.ts';
import { hashOf } from '../sim/state/hash.ts';
import { createArena, mightOf, stepArena } from './arena.ts';
import { Trial } from './index.ts';
import { isOver } from './state.ts';
import { attentive, idle } from './testing/players.ts';

function seasoned(scenario = 'biome1', map?) {
  const world = createScenario(scenario, 1, map);
  world.profile.statistics.prestiges ||= 1;
  return world;
}

function visit(world = seasoned()) {
  const sent = [];
  const trial = new Trial({ world, apply: (command) => sent.push(command) && apply(world, command) });
  function play(spar, player, most = 1e4) {
    trial.steer({ type: 'begin', spar });
    for (let tick = 0; tick < most && !isOver(trial.bout); tick++) {
      const aim = player(trial.bout);
      if (aim !== trial.bout.held) trial.steer({ type: 'press', aim });
      trial.world.cues.count = 0;
      trial.step();
    }
    return trial.bout;
  }
  return { world, trial, sent, play, cellar: world.profile.cellar };
}

describe('a visit to the King', () => {
  it('leaves the ranch untouched until a bout ends', () => {
    const world = seasoned();
    const before = hashOf(world);
    const { play, sent } = visit(world);
    expect(play(false, attentive(), 300).dealt.army).toBeGreaterThan(0);
    expect([hashOf(world), sent]).toEqual([before, []]);
  });

  it('tells the ranch of a win by one command, which is all that a replay needs', () => {
    const { world, trial, play, sent } = visit(seasoned('wave30'));
    expect(play(false, attentive()).stage).toBe('won');
    for (let tick = 0; tick < 60; tick++) trial.step();
    expect(trial.world.enemies.count).toBe(0);
    expect(sent).toEqual([{ type: 'trial', outcome: 'won' }]);
    expect(trial.takeView()).toMatchObject({ wins: 1, trophies: 1, restSeconds: TRIAL_REST.won });
    const twin = seasoned('wave30');
    apply(twin, sent[0]);
    expect(hashOf(twin)).toBe(hashOf(world));
  });

  it('has him rest after a loss, spar meanwhile, and then fight again at the same level', () => {
    const { trial, play } = visit();
    const lost = play(false, idle);
    expect(lost.stage).toBe('lost');
    expect(play(false, idle)).toBe(lost);
    while (trial.takeView().restSeconds > 0) play(true, idle);
    expect(play(false, idle, 1)).toMatchObject({ stage: 'countdown', maxHp: lost.maxHp });
  });

  it('makes each spar in a row tougher and quicker, and pays nothing for it', () => {
    const { play, cellar, trial } = visit();
    const first = play(true, attentive());
    const second = play(true, idle);
    expect([first.stage, second.stage]).toEqual(['won', 'lost']);
    expect(second.maxHp / first.maxHp).toBeCloseTo(SPAR.growth);
    expect(second.terms.warning).toBeLessThan(first.terms.warning);
    expect([trial.takeView().spars, cellar.trophies, cellar.trialWins]).toEqual([0, 0, 0]);
  });

  it('counts giving up as a loss, and a spar that is given up as nothing', () => {
    const { play, trial, cellar, world } = visit();
    for (const spar of [false, true]) {
      play(spar, idle, 100);
      trial.steer({ type: 'giveUp' });
      expect([trial.bout.stage, cellar.trialTick - world.tick]).toEqual(['lost', ticks(TRIAL_REST.lost)]);
    }
  });

  it('takes its King and his HP from the level, and its help from the Vault', () => {
    const world = seasoned();
    Object.assign(world.profile.cellar, { trialWins: 1, trophies: 99 });
    const plain = visit(world).play(false, idle, 1).terms;
    for (const ware of ['gauntlet', 'spyglass']) apply(world, { type: 'vault', ware });
    const { play, trial } = visit(world);
    const { health, tap, warning } = play(false, idle, 1).terms;
    expect([trial.takeView().king, health]).toEqual([trialKingOf(1), TRIAL.firstHealth * TRIAL.growth]);
    expect(tap / plain.tap).toBeCloseTo(1 + VAULT_WARES.gauntlet.modifiers[0].percent / 100);
    expect(warning / plain.warning).toBeCloseTo(1 + VAULT_WARES.spyglass.modifiers[0].percent / 100);
    expect(trialHealthOf(Number.MAX_SAFE_INTEGER)).toBeLessThan(Number.POSITIVE_INFINITY);
  });

  it('lends Ranchers in the Gene Lab, and a spar can be won with them', () => {
    const world = seasoned('prestige-ready');
    apply(world, { type: 'prestige' });
    expect(world.run.phase).toBe('lab');
    const { play, trial } = visit(world);
    expect(trial.takeView().lentSlimes).toBe(TRIAL.fewestFighters);
    expect(play(true, attentive()).stage).toBe('won');
  });
});

describe('the arena', () => {
  it.each(PLAYED_MAPS)('has the army in contact from the start on %s, and the King alone and still', (map) => {
    const ranch = seasoned('wave20', map);
    const arena = createArena(ranch, 'slimeKing');
    const { world, row, at } = arena;
    let dealt = 0;
    for (let tick = 0; tick < ticks(2); tick++) dealt += stepArena(arena, { windingUp: false, raging: false });
    expect(dealt / 2).toBeGreaterThan(world.armyDamage / 2);
    expect([world.enemies.count, world.enemies.x[row], world.slimes.count]).toEqual([1, at.x, ranch.slimes.count]);
  });

  it('takes no account of a rally that is under way on the ranch', () => {
    const ranch = seasoned();
    const plain = mightOf(ranch, 'slimeKing');
    ranch.run.rallyTicks = 900;
    expect(mightOf(ranch, 'slimeKing')).toBe(plain);
  });
});
