import { describe, expect, it } from 'vitest';
import { GOLDEN_SLIME } from '../../../content/economy.ts';
import { CHALLENGES } from '../../../content/honours/challenges.ts';
import { ticks } from '../../../content/time.ts';
import { TRIAL_CORKS, TRIAL_REST, VAULT_WARES } from '../../../content/vault.ts';
import { createChallenge } from '../../origins/challenges.ts';
import { worldOfSave, writeSave } from '../../save/index.ts';
import { createWorld } from '../create.ts';
import { hashOf } from '../state/hash.ts';
import { createDailyProfile, createProfile } from '../state/profile.ts';
import { catchGoldenSlime } from '../systems/economy/golden-slime.ts';
import { apply } from './apply.ts';

function ranch(trophies = 0) {
  const profile = createProfile();
  profile.statistics.prestiges = 1;
  profile.cellar.trophies = trophies;
  return createWorld(1, profile);
}
const end = (world, outcome) => apply(world, { type: 'trial', outcome });
const buy = (world, ware) => apply(world, { type: 'vault', ware });
const restOf = (world) => Math.max(0, world.profile.cellar.trialTick - world.tick);

describe('the result of a King’s Trial', () => {
  it('pays a win with a trophy and a level, and the King then rests', () => {
    const world = ranch();
    end(world, 'won');
    expect(world.profile.cellar).toMatchObject({ trophies: 1, trialWins: 1 });
    world.tick += ticks(TRIAL_REST.won) - 1;
    expect(end(world, 'won')).toEqual({ ok: false, reason: 'notNow' });
    world.tick++;
    expect(end(world, 'won').ok).toBe(true);
  });

  it('pays corks too, from the first win whose trophy the Vault has no use for', () => {
    const world = ranch();
    const { cellar } = world.profile;
    const win = () => {
      world.tick += ticks(TRIAL_REST.won);
      end(world, 'won');
    };
    for (let wins = 0; wins < TRIAL_CORKS.afterWins; wins++) win();
    for (const ware of Object.keys(VAULT_WARES)) expect(buy(world, ware).ok).toBe(true);
    expect(cellar).toMatchObject({ trophies: 0, corks: 0 });
    win();
    expect(cellar).toMatchObject({ trophies: 1, corks: TRIAL_CORKS.each });
  });

  it('makes nothing of a loss but a shorter wait', () => {
    const world = ranch();
    const before = structuredClone(world.profile.cellar);
    end(world, 'lost');
    expect(world.profile.cellar).toEqual({ ...before, trialTick: ticks(TRIAL_REST.lost) });
    expect(TRIAL_REST.lost).toBeLessThan(TRIAL_REST.won);
  });

  it('shortens the wait by a spar, and by time away', () => {
    const world = ranch();
    end(world, 'won');
    end(world, 'sparred');
    apply(world, { type: 'away', seconds: 10 });
    expect(restOf(world)).toBe(ticks(TRIAL_REST.won - TRIAL_REST.sparred - 10));
    expect(world.profile.cellar).toMatchObject({ trophies: 1, trialWins: 1 });
  });

  it('is refused before the first prestige, in a daily run and in a challenge', () => {
    const challenges = Object.keys(CHALLENGES).map(createChallenge);
    for (const world of [createWorld(1), createWorld(1, createDailyProfile()), ...challenges]) {
      expect(end(world, 'won')).toEqual({ ok: false, reason: 'locked' });
      expect(buy(world, 'gauntlet').ok).toBe(false);
    }
  });

  it('is saved', () => {
    const world = ranch(VAULT_WARES.sceptre.price);
    end(world, 'won');
    buy(world, 'sceptre');
    expect(hashOf(worldOfSave(writeSave(world)))).toBe(hashOf(world));
  });
});

describe('the Vault', () => {
  it.each(Object.keys(VAULT_WARES))('sells the %s once, for its price', (ware) => {
    const { price } = VAULT_WARES[ware];
    expect(buy(ranch(price - 1), ware)).toEqual({ ok: false, reason: 'trophies' });
    const world = ranch(price * 2);
    expect(buy(world, ware).ok).toBe(true);
    expect(buy(world, ware)).toEqual({ ok: false, reason: 'maxed' });
    expect(world.profile.cellar).toMatchObject({ trophies: price, wares: [ware] });
  });

  it('raises both income and damage with the sceptre', () => {
    const world = ranch(99);
    const before = [world.stats.income, world.armyDamage];
    buy(world, 'sceptre');
    const factor = 1 + VAULT_WARES.sceptre.modifiers[0].percent / 100;
    expect(world.stats.income / before[0]).toBeCloseTo(factor);
    expect(world.armyDamage / before[1]).toBeCloseTo(factor);
  });

  it('lengthens a golden slime’s boost with the hourglass', () => {
    const world = ranch(99);
    buy(world, 'hourglass');
    catchGoldenSlime(world);
    const factor = 1 + VAULT_WARES.hourglass.modifiers[0].percent / 100;
    expect(world.run.boostTicks).toBe(ticks(GOLDEN_SLIME.boostSeconds * factor));
  });
});
