import { describe, expect, it } from 'vitest';
import { ABILITY_IDS } from '../../../content/abilities.ts';
import { LOADOUT } from '../../../content/loadout.ts';
import { waveReward } from '../formulas/pay.ts';
import { enterLab } from '../systems/lives/new-run.ts';
import { arena, newRun, order, playUntil, putDummy, putSlime, refusal } from '../testing/index.ts';

const THREE = ['shove', 'frost', 'sentry'];
const running = (loadout) => arena({ prestiges: 1, profile: { loadout }, purse: { essence: 1e4 } });

function inLab(past = { prestiges: 1 }) {
  const world = newRun(past);
  enterLab(world, 2);
  return world;
}

describe('a loadout', () => {
  it('is chosen in the Gene Lab, after a prestige, and holds no more than three', () => {
    const choose = (world, abilities = THREE) => refusal(world, { type: 'loadout', abilities });
    expect(choose(inLab({ prestiges: 0 }))).toBe('locked');
    expect(choose(running([]))).toBe('notNow');
    expect(choose(inLab(), ABILITY_IDS.slice(0, LOADOUT.abilities + 1))).toBe('malformed');
    expect(choose(inLab())).toBeNull();
  });

  it('is remembered for the next run, until it is emptied', () => {
    const world = inLab();
    const plainPay = waveReward(world, 5);
    order(world, { type: 'loadout', abilities: THREE });
    order(world, { type: 'beginRun' });
    enterLab(world, 3);
    expect(waveReward(world, 5) / plainPay).toBeCloseTo(1 + LOADOUT.payPercent / 100);
    order(world, { type: 'loadout', abilities: [] });
    expect(waveReward(world, 5)).toBe(plainPay);
  });

  it('charges its abilities faster', () => {
    const [plain, lean] = [[], THREE].map((loadout) => {
      const world = running(loadout);
      putDummy(world);
      order(world, { type: 'learn', ability: 'sentry' });
      order(world, { type: 'cast', ability: 'sentry' });
      return playUntil(world, () => world.run.abilities.sentry.charges > 0);
    });
    expect(lean / plain).toBeCloseTo(1 + LOADOUT.waitPercent / 100);
  });

  it('leaves the others unsold', () => {
    const world = running(THREE);
    const sold = ABILITY_IDS.filter((ability) => refusal(world, { type: 'learn', ability }) !== 'leftBehind');
    expect(sold).toEqual(THREE);
  });

  it.each([
    [THREE, false],
    [['slam'], true],
  ])('%j has an Elite bring the Slam: %s', (loadout, brings) => {
    const world = running(loadout);
    putSlime(world, 'veteran');
    order(world, { type: 'evolve', to: 'elite', count: 1 });
    expect(world.run.abilities.slam.owned).toBe(brings);
    expect(newRun({ genes: { startingElite: 1 }, profile: { loadout } }).run.abilities.slam.owned).toBe(brings);
  });
});
