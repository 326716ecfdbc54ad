import { describe, expect, it } from 'vitest';
import { CABINET_IDS, CABINET_PRIZES } from '../../../content/arcade.ts';
import { CHALLENGE_IDS } from '../../../content/honours/challenges.ts';
import { COSMETIC_IDS, COSMETICS } from '../../../content/wardrobe.ts';
import { openWorld } from '../../origins/index.ts';
import { worldOfSave } from '../../save/index.ts';
import { saveOf } from '../../save/testing/games.ts';
import { apply } from './apply.ts';

function afterPrestige() {
  const world = openWorld({ type: 'new', seed: 1 });
  world.profile.statistics.prestiges = 1;
  return world;
}
const report = (world, cabinet, score) => apply(world, { type: 'arcadeScore', cabinet, score });

describe('a score from the arcade', () => {
  it('raises that cabinet’s best, never lowers it, and is saved', () => {
    const world = afterPrestige();
    for (const score of [40, 90, 60]) report(world, 'merge', score);
    expect(worldOfSave(saveOf(world)).profile.cellar.bests).toEqual({ bricks: 0, match: 0, merge: 90, satchel: 0 });
  });

  it.each(CABINET_IDS)('wins the hat of %s at its goal, once, and the hat can be worn', (cabinet) => {
    const world = afterPrestige();
    const [goal, hat] = CABINET_PRIZES[cabinet];
    const dress = () => apply(world, { type: 'dress', kind: 'rancher', hat, tint: null }).ok;
    report(world, cabinet, goal - 1);
    expect(dress()).toBe(false);
    report(world, cabinet, goal);
    expect(dress()).toBe(true);
    report(world, cabinet, goal + 1);
    expect(world.profile.wardrobe.filter((id) => id === hat)).toHaveLength(1);
  });

  it('is the source of every hat that names the arcade', () => {
    const prizes = CABINET_IDS.map((id) => CABINET_PRIZES[id][1]);
    expect(COSMETIC_IDS.filter((id) => COSMETICS[id].from === 'arcade').sort()).toEqual(prizes.sort());
  });

  it('leaves the purse and the army’s figures as they were', () => {
    const world = afterPrestige();
    report(world, 'match', 1);
    const before = structuredClone([world.run.purse, world.stats]);
    for (const cabinet of CABINET_IDS) report(world, cabinet, 1e6);
    expect([world.run.purse, world.stats]).toEqual(before);
  });

  it('is refused in a challenge, whatever prestiges it lends', () => {
    const world = openWorld({ type: 'challenge', challenge: CHALLENGE_IDS[0] });
    world.profile.statistics.prestiges = 1;
    expect(report(world, 'bricks', 1e6).ok).toBe(false);
  });

  it('is refused in a daily run, before the first prestige, and when it is no score', () => {
    for (const type of ['daily', 'new'])
      expect(report(openWorld({ type, seed: 1 }), 'bricks', 1e6)).toEqual({ ok: false, reason: 'locked' });
    for (const score of [-1, 1.5, Number.NaN, 1e300]) expect(report(afterPrestige(), 'bricks', score).ok).toBe(false);
  });
});
