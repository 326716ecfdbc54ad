import { describe, expect, it } from 'vitest';
import { ACHIEVEMENT_IDS } from '../../../content/achievements.ts';
import { MILESTONE_IDS } from '../../../content/milestones.ts';
import * as t from '../../../worker/sim/testing/index.ts';
import { viewOf } from '../../../worker/view/index.ts';
import { reachedGoalOf } from '../contracts/reached.ts';
import { goalsOf } from './goals.ts';

const namesOf = (goals) => goals.map(({ name }) => name);

describe('the list of goals', () => {
  it('holds each milestone and achievement once, the nearest first', () => {
    const world = t.newRun({ profile: { achievements: [], milestones: [] } });
    world.profile.statistics.pets = 24;
    const { thisRun, forGood, reached } = goalsOf(viewOf(world));
    expect(new Set(namesOf([...thisRun, ...forGood, ...reached])).size).toBe(
      MILESTONE_IDS.length + ACHIEVEMENT_IDS.length,
    );
    expect(forGood[0]).toMatchObject({ done: 24, amount: 25 });
    expect(namesOf(forGood)).toContain('Transcendence');
  });

  it('has nothing that lasts on a daily run', () => {
    const { thisRun, forGood } = goalsOf(viewOf(t.newRun({ profile: { daily: true } })));
    expect([thisRun.length, forGood.length]).toEqual([MILESTONE_IDS.length - 1, 0]);
  });

  it('tells of a contract, a milestone and an achievement alike, with all that each paid', () => {
    const world = t.newRun({ profile: { achievements: [] } });
    world.profile.statistics.babies = 24;
    Object.assign(world.run.contract, { id: 'babies', from: 0, amount: 1 });
    const paid = t.gainIn(world, 'tokens', () => {
      t.order(world, { type: 'collect', ids: [world.pickups.id[t.putPickup(world, 'baby', 0)]] });
    });
    const news = world.notices.flatMap((notice) => reachedGoalOf(notice) ?? []);
    expect(namesOf(news).sort()).toEqual(['Done!', 'Rancher’s Start', 'Safe Hands']);
    expect(news.reduce((sum, { reward }) => sum + reward.tokens, 0)).toBe(paid);
    expect(namesOf(goalsOf(viewOf(world)).reached)).toEqual(expect.arrayContaining(['Rancher’s Start', 'Safe Hands']));
  });
});
