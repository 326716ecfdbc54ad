import { describe, expect, it } from 'vitest';
import { FOOD } from '../../../content/economy.ts';
import { EVOLUTIONS } from '../../../content/slimes.ts';
import { TRAINING } from '../../../content/training.ts';
import { MAX_COUNT } from '../../../protocol/commands.ts';
import { viewOf } from '../../view/index.ts';
import { inspect } from '../../view/inspect.ts';
import {
  arena,
  gainIn,
  idsOfRows,
  order,
  play,
  putArmy,
  putSlime,
  refusal,
  slimesOf,
  tokensASecond,
  winWave,
} from '../testing/index.ts';

const cost = (world, currency, command) => -gainIn(world, currency, () => order(world, command));

describe('buying slimes', () => {
  it.each([
    ['rancher', 20],
    ['breeder', 50],
    ['warrior', 100],
  ])('a %s costs %d tokens, and releasing it refunds half', (kind, tokens) => {
    const world = arena();
    expect(cost(world, 'tokens', { type: 'buy', kind, count: 1 })).toBe(tokens);
    const ids = idsOfRows(world.slimes, slimesOf(world, kind));
    expect(cost(world, 'tokens', { type: 'release', ids: [...ids, ...ids] })).toBe(-tokens / 2);
    expect(world.slimes.count).toBe(0);
  });

  it('stops where the purse or the pen does', () => {
    const poor = arena({ purse: { tokens: 65 } });
    expect(cost(poor, 'tokens', { type: 'buy', kind: 'rancher', count: 10 })).toBe(60);
    expect(refusal(poor, { type: 'buy', kind: 'rancher', count: 1 })).toBe('tokens');
    const rich = arena();
    expect(cost(rich, 'tokens', { type: 'buy', kind: 'rancher', count: 10 })).toBe(100);
    expect(refusal(rich, { type: 'buy', kind: 'rancher', count: 1 })).toBe('penFull');
  });

  it('posts a slime that is dropped on the field', () => {
    const world = arena();
    order(world, { type: 'buy', kind: 'rancher', count: 1, at: { x: 100, y: 300 } });
    play(world, 2);
    expect([world.slimes.x[0], world.slimes.y[0]]).toEqual([100, 300]);
  });
});

describe('evolving', () => {
  it.each([
    ['rancher', 'veteran', 50],
    ['warrior', 'veteran', EVOLUTIONS.veteran.from.warrior],
    ['veteran', 'elite', 200],
    ['veteran', 'crystal', 100],
    ['veteran', 'shadow', 100],
  ])('a %s into a %s takes %d essence', (from, to, essence) => {
    const world = arena({ purse: { essence: 500 } });
    const slime = putSlime(world, from);
    expect(cost(world, 'essence', { type: 'evolve', to, count: 10 })).toBe(essence);
    expect(slimesOf(world, to)).toEqual([slime]);
  });

  it('feeds the cheapest first, or the slimes that were picked', () => {
    const world = arena({ purse: { essence: 500 } });
    const [first, second, warrior] = putArmy(world, { rancher: 2, warrior: 1 });
    order(world, { type: 'evolve', to: 'veteran', count: 1 });
    order(world, { type: 'evolve', to: 'veteran', count: 1, ids: [world.slimes.id[second]] });
    expect(slimesOf(world, 'veteran')).toEqual([second, warrior]);
    expect(refusal(world, { type: 'evolve', to: 'elite', count: 1, ids: [world.slimes.id[first]] })).toBe(
      'noCandidate',
    );
  });

  it('does not raise the refund', () => {
    const world = arena({ purse: { essence: 50 } });
    const id = world.slimes.id[putSlime(world, 'rancher')];
    order(world, { type: 'evolve', to: 'veteran', count: 1 });
    expect(cost(world, 'tokens', { type: 'release', ids: [id] })).toBe(-10);
  });
});

describe('merging', () => {
  it('makes a Warrior of every five Ranchers, for nothing', () => {
    const world = arena();
    putArmy(world, { rancher: 14 });
    expect(gainIn(world, 'tokens', () => order(world, { type: 'merge', count: 10 }))).toBe(0);
    expect([slimesOf(world, 'warrior').length, slimesOf(world, 'rancher').length]).toEqual([2, 4]);
    expect(refusal(world, { type: 'merge', count: 1 })).toBe('fewRanchers');
    expect(inspect(world, world.slimes.id[slimesOf(world, 'warrior')[0]]).refund).toBe(50);
  });
});

describe('the ranch’s prices', () => {
  it('pens cost 100 to 32,000, hold 10 to 100 and pay 1 to 50 tokens a second', () => {
    const world = arena({ purse: { tokens: 50_000 } });
    const buyPen = () => [
      cost(world, 'tokens', { type: 'pen' }),
      viewOf(world).army.capacity,
      Math.round(tokensASecond(world)),
    ];
    expect(Array.from({ length: 5 }, buyPen)).toEqual([
      [100, 10, 1],
      [500, 20, 3],
      [2000, 40, 10],
      [8000, 75, 25],
      [32_000, 100, 50],
    ]);
    expect(refusal(world, { type: 'pen' })).toBe('maxed');
  });

  it('food gives 5 essence for 10 tokens, dearer each time until the next wave', () => {
    const world = arena();
    const buy = () => cost(world, 'tokens', { type: 'food', count: 1 });
    expect([buy(), buy(), buy()]).toEqual([10, Math.round(10 * FOOD.growth), Math.round(10 * FOOD.growth ** 2)]);
    expect(world.run.purse.essence).toBe(15);
    winWave(world);
    expect(buy()).toBe(10);
  });

  it.each([
    ['damage', 'tokens'],
    ['health', 'tokens'],
    ['haste', 'essence'],
    ['power', 'essence'],
  ])('%s training costs %s, more at each level', (training, currency) => {
    const world = arena({ purse: { [currency]: 9000 } });
    const { firstPrice, growth } = TRAINING[training];
    expect(cost(world, currency, { type: 'train', training, count: 2 })).toBe(
      firstPrice + Math.round(firstPrice * growth),
    );
    expect(world.run.training[training]).toBe(2);
  });

  it('a card shows exactly what a click would buy', () => {
    const world = arena({ purse: { tokens: 4000 } });
    const { max } = viewOf(world).offers.training.damage;
    expect(cost(world, 'tokens', { type: 'train', training: 'damage', count: MAX_COUNT })).toBe(max.amount);
    expect(world.run.training.damage).toBe(max.count);
    expect(viewOf(world).offers.training.damage.refusal).toBe('tokens');
  });
});
