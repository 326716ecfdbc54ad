import { describe, expect, it } from 'vitest';
import { CONTRACT_IDS, CONTRACTS, LESSON_IDS, LESSONS } from '../../../../content/contracts.ts';
import { ENEMIES } from '../../../../content/enemies.ts';
import { purebred } from '../../../../content/genomes.ts';
import { PLAYED_MAPS } from '../../../../content/maps/catalogue/index.ts';
import { siteOn } from '../../../../content/maps/spec.ts';
import { TRAIT_IDS, TRAITS } from '../../../../content/traits.ts';
import { SCENARIOS } from '../../../../protocol/engine.ts';
import { createScenario } from '../../../origins/scenarios.ts';
import { addStud, sendWild } from '../../effects/herd.ts';
import { openValley } from '../../effects/site.ts';
import { count } from '../../effects/statistics.ts';
import { contractReward } from '../../formulas/contracts.ts';
import { outlooksOf } from '../../formulas/forecast.ts';
import { currentLesson } from '../../formulas/lessons.ts';
import { waveReward } from '../../formulas/pay.ts';
import * as t from '../../testing/index.ts';
import { tendHerd } from '../herd/tend.ts';
import { beginBreak } from '../waves/break.ts';
import { drawContract } from './contracts.ts';

const pupil = () => t.newRun({ profile: { lessons: [] } });
const hired = (wave = 5) => t.atBreak({ wave, run: { contract: null } });
const forecastOf = (world, waves) => outlooksOf(world, waves).flatMap(({ plan }) => plan.spawns);
const nudge = (world) => t.gainIn(world, 'tokens', () => t.order(world, { type: 'autoRestock', on: false }));

describe('lessons', () => {
  it('come one at a time, and each pays when it is done', () => {
    const world = pupil();
    for (const id of LESSON_IDS.filter((id) => !LESSONS[id].needs && !LESSONS[id].whileHerdHas)) {
      expect(currentLesson(world)).toBe(id);
      world.profile.statistics[LESSONS[id].goal.statistic]++;
      expect(nudge(world)).toBe(LESSONS[id].tokens);
    }
    expect(currentLesson(world)).toBeNull();
    expect(world.run.contract).not.toBeNull();
  });

  it('wait for their system to be unlocked', () => {
    const world = t.newRun({ profile: { lessons: LESSON_IDS.filter((id) => id !== 'skill') } });
    t.winWave(world);
    expect(currentLesson(world)).toBeNull();
    t.winWave(world);
    expect(currentLesson(world)).toBe('skill');
  });

  it('of the herd come one by one as there is something to do, ahead of any left lying', () => {
    const world = pupil();
    const { herd } = world.run;
    const lessonAfter = (command) => {
      t.order(world, command);
      return currentLesson(world);
    };
    world.run.purse.essence = 100;
    expect(currentLesson(world)).toBe('baby');
    sendWild(world, 'forest', 0, 0);
    expect(currentLesson(world)).toBe('wild');
    expect(lessonAfter({ type: 'adopt', choice: 0 })).toBe('baby');
    sendWild(world, 'forest', 0, 0);
    expect(currentLesson(world)).toBe('pair');
    expect(lessonAfter({ type: 'adopt', choice: 0 })).toBe('pair');
    expect(lessonAfter({ type: 'pair', nest: 0, studs: herd.studs.map(({ id }) => id) })).toBe('baby');
    herd.nests[0].warmth = 1;
    tendHerd(world);
    expect(currentLesson(world)).toBe('keep');
    expect(lessonAfter({ type: 'keep', nest: 0, baby: 0 })).toBe('lead');
    expect(lessonAfter({ type: 'lead', squad: 0, stud: herd.studs[2].id })).toBe('baby');
  });

  it('leave out what the player has done unasked', () => {
    const world = pupil();
    t.order(world, { type: 'buy', kind: 'rancher', count: 1 });
    t.order(world, { type: 'skipContract' });
    expect(currentLesson(world)).toBe('drag');
  });

  it('never come back once skipped, even after a retry or in a new life', () => {
    const world = pupil();
    t.order(world, { type: 'skipLessons' });
    for (const type of ['retry', 'startOver']) {
      t.loseWave(world);
      t.order(world, { type });
      expect(currentLesson(world)).toBeNull();
    }
  });
});

describe('contracts', () => {
  it('count from when they were drawn, pay, and give way to another', () => {
    const world = hired();
    const first = world.run.contract;
    const [[currency, amount]] = Object.entries(contractReward(world, first));
    count(world, CONTRACTS[first.id].statistic, first.amount - 1);
    expect(t.gainIn(world, currency, () => nudge(world))).toBe(0);
    count(world, CONTRACTS[first.id].statistic);
    expect(t.gainIn(world, currency, () => nudge(world))).toBe(amount);
    expect(world.run.contract.id).not.toBe(first.id);
  });

  it.each(CONTRACT_IDS)('%s asks for at least two, and pays at most half a wave', (id) => {
    const { base, perWave, fromWave: wave } = CONTRACTS[id];
    const world = hired(wave);
    expect(Math.round(base + perWave * wave)).toBeGreaterThanOrEqual(2);
    const { tokens = 0, essence = 0 } = contractReward(world, { id, wave });
    expect(tokens + essence * 2).toBeLessThanOrEqual(waveReward(world, wave) / 2);
  });

  it('can be swapped once a wave, and lapse by themselves', () => {
    const world = hired();
    expect(t.refusal(world, { type: 'skipContract' })).toBe('freshContract');
    t.winWave(world);
    t.order(world, { type: 'skipContract' });
    expect(t.refusal(world, { type: 'skipContract' })).toBe('freshContract');
    Object.assign(world.run.contract, { id: 'marked', amount: 1e6, wave: 2 });
    nudge(world);
    expect(world.run.contract.wave).toBe(6);
  });
});

describe('a contract can be done as things stand', () => {
  const drawn = (world) =>
    Array.from({ length: 150 }, () => {
      drawContract(world);
      return world.run.contract.id;
    });
  const holding = (world, id, amount) => {
    const from = world.run.statistics[CONTRACTS[id].statistic];
    world.run.contract = { id, amount, from, number: 1, wave: world.run.wave };
    nudge(world);
    expect(world.run.contract.id).toBe(id);
  };

  it('calls no waves early while tempo hurries them', () => {
    const world = t.atBreak({ wave: 8, prestiges: 1, run: { tempo: false } });
    expect(drawn(world)).toContain('early');
    holding(world, 'early', 2);
    t.order(world, { type: 'tempo', on: true });
    expect([world.run.contract.id, ...drawn(world)]).not.toContain('early');
  });

  it('asks for no recruits, babies or evolutions from a pen full of Elites', () => {
    const world = hired(8);
    expect(drawn(world)).toEqual(expect.arrayContaining(['recruit', 'babies', 'evolve']));
    t.putArmy(world, { elite: 5 });
    expect(drawn(world).filter((id) => ['recruit', 'babies', 'evolve'].includes(id))).toEqual([]);
  });

  it('outlasts the purchases that it asks for, but not a pen that fills in another way', () => {
    const world = hired(8);
    holding(world, 'recruit', 5);
    t.order(world, { type: 'buy', kind: 'rancher', count: 4 });
    expect(world.run.contract.id).toBe('recruit');
    t.putArmy(world, { warrior: 1 });
    nudge(world);
    expect(world.run.contract.id).not.toBe('recruit');
  });

  const withStuds = (wave, ...genomes) => {
    const world = hired(wave);
    for (const genome of genomes) addStud(world, { genome, coat: null });
    return world;
  };
  const BRED = ['hatch', 'hybrids', 'ranked', 'reactions'];

  it.each([
    ['one stud', [purebred('ember')], []],
    ['two of a strain', [purebred('ember'), purebred('ember')], ['hatch']],
    ['two strains', [purebred('ember'), purebred('rime')], ['hatch', 'hybrids']],
    ['two of rank 2', [purebred('ember', 2), purebred('ember', 2)], ['hatch', 'ranked']],
    ['a hybrid for a leader', [['ember1', 'rime1']], ['reactions']],
  ])('asks of a herd of %s only what it can breed or do', (_, genomes, ids) => {
    const offered = drawn(withStuds(14, ...genomes));
    expect(BRED.filter((id) => offered.includes(id))).toEqual(ids);
  });

  it.each(['hatch', 'hybrids', 'ranked'])('%s is filled by keeping such babies, and by no others', (id) => {
    const world = withStuds(14, purebred('ember', 2), purebred('rime', 2));
    const keep = (genome, baby = 0) => {
      world.run.herd.nests[0].clutch = { babies: [{ genome, coat: null, mutated: false }], parents: [], generation: 2 };
      t.order(world, { type: 'keep', nest: 0, baby });
      return world.run.statistics.contracts;
    };
    holding(world, id, 2);
    const best = ['ember2', 'rime2'];
    expect([keep(purebred('ember'), id === 'hatch' ? null : 0), keep(best), keep(best)]).toEqual([0, 0, 1]);
  });

  it('asks for traits undone only of a herd with the answer to those that are coming', () => {
    const coming = new Set(forecastOf(hired(12), 4).map(({ trait }) => trait));
    const answering = (wanted) =>
      TRAIT_IDS.filter((trait) => coming.has(trait) === wanted).map((trait) => purebred(TRAITS[trait].answer));
    expect(drawn(withStuds(12, ...answering(true)))).toContain('undo');
    expect(drawn(withStuds(12, ...answering(false)))).not.toContain('undo');
  });

  it.each(PLAYED_MAPS)('on %s, asks for a kind only if the waves, as they turn out, bring that many', (map) => {
    let hunts = 0;
    for (const wave of [11, 17, 22]) {
      const world = t.valley({ wave, seed: wave, run: { site: siteOn(map) } }, t.atBreak);
      const asked = Array.from({ length: 40 }, () => {
        drawContract(world);
        return world.run.contract;
      });
      const come = [0, 1, 2, 3].flatMap((ahead) => {
        openValley(world, wave + ahead);
        beginBreak(world, wave + ahead, 10);
        return world.plan.spawns;
      });
      for (const { id, amount } of asked) {
        const [, quarry] = CONTRACTS[id].statistic.split('.');
        if (!quarry) continue;
        hunts++;
        const bodies = come.filter(({ kind }) => kind === quarry).length * (ENEMIES[quarry].pack ?? 1);
        expect(bodies).toBeGreaterThanOrEqual(amount);
      }
    }
    expect(hunts).toBeGreaterThan(0);
  });

  it('gives way at a break once too few of its quarry are still to come', () => {
    const world = hired(5);
    const lasts = () => {
      beginBreak(world, world.run.wave + 1, 10);
      return world.run.contract.id === 'wolves';
    };
    const after = outlooksOf(world, 4).slice(1);
    holding(world, 'wolves', after.flatMap(({ plan }) => plan.spawns).filter(({ kind }) => kind === 'wolf').length);
    expect([lasts(), lasts()]).toEqual([true, false]);
  });
});

it.each(SCENARIOS)('the scenario %s opens past the lessons, with no backlog of prizes', (scenario) => {
  const world = createScenario(scenario, 1);
  t.play(world, 1);
  expect(currentLesson(world)).toBeNull();
  expect(world.notices.filter(({ type }) => type === 'achievement' || type === 'promoted')).toEqual([]);
});
