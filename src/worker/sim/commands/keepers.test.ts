import { describe, expect, it } from 'vitest';
import { idsOf } from '../../../content/catalogue.ts';
import { CORKS, corksOf, QUIZ_PRIZES, rightChoice } from '../../../content/corks.ts';
import { KEEPERS_WARES, QUIZ } from '../../../content/keepers.ts';
import { COSMETIC_IDS, COSMETICS } from '../../../content/wardrobe.ts';
import { CUE } from '../../../protocol/events.ts';
import { openWorld } from '../../origins/index.ts';
import { createScenario } from '../../origins/scenarios.ts';
import { worldOfSave } from '../../save/index.ts';
import { saveOf } from '../../save/testing/games.ts';
import { hashOf } from '../state/hash.ts';
import * as t from '../testing/index.ts';

const WARE_IDS = idsOf(KEEPERS_WARES);
const held = ({ profile }) => corksOf(profile.cellar, profile.statistics);
const use = (ware, on = true) => ({ type: 'ware', ware, on });
const right = ({ profile }, question) => ({ type: 'answer', question, choice: rightChoice(profile.cellar) });
const wrong = (world, question) => ({ type: 'answer', question, choice: (right(world, 0).choice + 1) % QUIZ.choices });

function below(corks = 0, open = t.atBreak) {
  const world = open({ prestiges: 1 });
  world.profile.cellar.corks = corks;
  return world;
}

describe('the door', () => {
  const creaks = ({ cues }) => cues.kind.subarray(0, cues.count).filter((kind) => kind === CUE.cellar).length;

  it('creaks open as the run after the first prestige begins, and never again', () => {
    const world = createScenario('prestige-ready', 1);
    t.order(world, { type: 'prestige' });
    expect([world.profile.cellar.found, creaks(world)]).toEqual([false, 0]);
    t.order(world, { type: 'beginRun' });
    expect([world.profile.cellar.found, creaks(world)]).toEqual([true, 1]);
    t.winWave(world);
    expect(creaks(world)).toBe(0);
  });

  it.each(['new', 'daily'])('is shut to a %s game, whose keepers sell and ask nothing', (type) => {
    const world = openWorld({ type, seed: 1 });
    world.profile.cellar.corks = 1000;
    expect(world.profile.cellar.found).toBe(false);
    expect([t.refusal(world, use('tonic')), t.refusal(world, right(world, 0))]).toEqual(['locked', 'locked']);
  });
});

describe('a ware', () => {
  it.each(WARE_IDS)('%s costs its price in corks, once, and nothing from the purse', (ware) => {
    const { price } = KEEPERS_WARES[ware];
    expect(t.refusal(below(price - 1), use(ware))).toBe('corks');
    const world = below(price + 1);
    const purse = { ...world.run.purse };
    for (const on of [true, true, false, true]) t.order(world, use(ware, on));
    expect([held(world), world.profile.cellar.wares, world.profile.cellar.off]).toEqual([1, [ware], []]);
    expect(world.run.purse).toEqual(purse);
  });

  it('is not bought by switching it off', () => {
    expect(t.refusal(below(1000), use('tonic', false))).toBe('corks');
  });

  it('takes its drawback with it when it is switched off', () => {
    const world = below(1000);
    const before = structuredClone([world.stats, world.slimeStats, world.triggers]);
    for (const ware of WARE_IDS) t.order(world, use(ware));
    expect([world.stats, world.slimeStats, world.triggers]).not.toEqual(before);
    for (const ware of WARE_IDS) t.order(world, use(ware, false));
    expect([world.stats, world.slimeStats, world.triggers]).toEqual(before);
  });

  it('cannot be switched while a boss lives', () => {
    const world = below(1000, t.arena);
    t.order(world, use('saw'));
    const king = t.putBoss(world, 'slimeKing');
    expect(t.refusal(world, use('saw', false))).toBe('notNow');
    t.kill(world, king);
    expect(t.refusal(world, use('saw', false))).toBeNull();
  });

  it('can be paid for by Kings alone', () => {
    const world = below(0, t.arena);
    t.kill(world, t.putBoss(world, 'slimeKing'));
    expect(held(world)).toBe(CORKS.king);
  });

  it('is saved, with the quiz, so that a restored game plays on alike', () => {
    const world = createScenario('biome1', 1);
    world.profile.cellar.corks = 0;
    world.profile.statistics.kings = 1000;
    for (const ware of WARE_IDS) t.order(world, use(ware));
    for (const command of [use('fuse', false), right(world, 7)]) t.order(world, command);
    t.order(world, wrong(world, 8));
    const restored = worldOfSave(saveOf(world));
    for (const each of [world, restored]) t.play(each, 20);
    expect(restored.profile.cellar).toEqual(world.profile.cellar);
    expect(hashOf(restored)).toBe(hashOf(world));
  });
});

describe('the quiz', () => {
  it('pays once for a question', () => {
    const world = below();
    t.order(world, right(world, 5));
    expect([t.refusal(world, right(world, 5)), held(world)]).toEqual(['notNow', CORKS.right]);
  });

  it('gives each of its looks at its own count of right answers', () => {
    const world = below();
    const prizes = {};
    for (let question = 0; question < QUIZ.questions; question++) {
      const owned = world.profile.wardrobe.length;
      t.order(world, right(world, question));
      if (world.profile.wardrobe.length > owned) prizes[question + 1] = world.profile.wardrobe.at(-1);
    }
    expect(prizes).toEqual(QUIZ_PRIZES);
    expect(Object.keys(prizes).map(Number)).toEqual([1, 4, 9, 16, 30]);
    expect(Object.values(prizes)).toEqual(COSMETIC_IDS.filter((id) => COSMETICS[id].from === 'quiz'));
  });

  it('takes a forfeit for a wrong answer, but leaves no debt, and the question stays open', () => {
    const world = below(CORKS.wrong);
    t.order(world, wrong(world, 0));
    t.order(world, wrong(world, 0));
    expect(held(world)).toBe(0);
    t.order(world, right(world, 0));
    expect(held(world)).toBe(CORKS.right);
  });

  it('stops after a few wrong answers, until a wave is cleared', () => {
    const world = below();
    for (let round = 0; round < 2; round++) {
      for (let miss = 0; miss < QUIZ.misses; miss++) t.order(world, wrong(world, 0));
      expect(t.refusal(world, right(world, 0))).toBe('notNow');
      t.winWave(world);
    }
    expect(t.refusal(world, right(world, 0))).toBeNull();
  });

  it.each([0, 1, 2, 3])('loses corks for one who always presses choice %i', (choice) => {
    const world = below(1000);
    const { cellar } = world.profile;
    for (let guess = 0; guess < 80; guess++) {
      cellar.sulk = 0;
      t.order(world, { type: 'answer', question: cellar.answered.length, choice });
    }
    expect(cellar.answered.length).toBeGreaterThan(10);
    expect(held(world)).toBeLessThan(1000);
  });
});
