import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fight, foeOf, outlookOf } from './fight.ts';
import { actOf, GEAR, GEAR_KINDS, shapeOf, squaresOf, TOP_LEVEL } from './gear.ts';
import { fitsOver, join, lay, newSatchel, SATCHEL_HEARTS, satchelOf, setOut } from './rules.ts';

const gear = (id, kind, at, more = {}) => ({ id, kind, at, level: 1, turns: 0, ...more });
const packed = (...all) => Object.assign(newSatchel(1), { gear: all, nextId: 100 });
const stageWith = (knack) =>
  Array.from({ length: 12 }, (_, at) => at + 1).find((stage) => foeOf(stage).knack === knack);

describe('the satchel', () => {
  it('turns a shape clockwise, and back to itself', () => {
    const shape = (turns) => shapeOf({ kind: 'catapult', turns }).sort().join(' ');
    expect([0, 1, 2, 4].map(shape)).toEqual(['0,0 0,1 1,0', '0,0 1,0 1,1', '0,1 1,0 1,1', shape(0)]);
  });

  it('has room for every relic, any way round, from the first stage', () => {
    for (const kind of GEAR_KINDS)
      for (const turns of [0, 1, 2, 3])
        expect(fitsOver(packed(), gear(0, kind, null, { turns }), [1, 1])).not.toEqual([]);
  });

  it('refuses what sticks out, and puts what is in the way on the table', () => {
    const game = packed(gear(0, 'clover', [0, 0]), gear(1, 'rollingPin', null));
    expect(lay(game, { id: 1, turns: 0, at: [satchelOf(1).columns - 1, 0] })).toBe(false);
    lay(game, { id: 1, turns: 1, at: [0, 0] });
    expect(game.gear.map(({ at }) => at)).toEqual([null, [0, 0]]);
  });

  it('boosts what it touches, once, and not across a corner', () => {
    const pin = gear(0, 'rollingPin', [0, 0]);
    const { amount, everyTicks } = GEAR.rollingPin.act;
    const beside = (kind, at, more) => actOf(pin, [pin, gear(1, kind, at, more)]);
    expect(beside('foolsGold', [1, 1]).amount).toBe(amount + GEAR.foolsGold.boost.amount);
    expect(beside('foolsGold', [2, 1]).amount).toBe(amount);
    expect(beside('eggTimer', [0, 1], { turns: 1 })).toEqual(beside('eggTimer', [0, 1]));
    expect(beside('eggTimer', [0, 1]).everyTicks).toBeLessThan(everyTicks);
  });

  it('joins only twins, up to the top level', () => {
    const pins = [1, 1, TOP_LEVEL].map((level, id) => gear(id, 'rollingPin', null, { level }));
    const game = packed(...pins, gear(3, 'clover', null));
    expect(
      [
        [0, 0],
        [0, 3],
        [0, 2],
        [0, 1],
      ].map(([id, into]) => join(game, id, into)),
    ).toEqual([false, false, false, true]);
    expect(game.gear.map(({ level }) => level)).toEqual([2, TOP_LEVEL, 1]);
  });

  it('blunts hits with armour, wastes them on a shield, and blocks bites with a shell', () => {
    const hits = (stage) => fight([gear(0, 'glassSword', [0, 0])], stage).filter(({ does }) => does === 'hit');
    const armoured = stageWith('armoured');
    expect(hits(armoured)[0].amount).toBe(GEAR.glassSword.act.amount - foeOf(armoured).amount);
    expect(hits(stageWith('shielded'))[0].amount).toBe(0);
    expect(fight([gear(0, 'hermitShell', [0, 0])], 1).at(-1).tick).toBeGreaterThan(fight([], 1).at(-1).tick);
  });

  it('scores a win, takes a heart for a loss, and drops what was left on the table', () => {
    const won = packed(gear(0, 'anchor', [0, 0], { level: TOP_LEVEL }), gear(1, 'clover', null));
    const lost = packed(gear(0, 'anchor', null));
    for (const game of [won, lost]) setOut(game);
    expect([won.stage, won.hearts, won.score > 0, won.gear.some(({ id }) => id === 1)]).toEqual([
      2,
      SATCHEL_HEARTS,
      true,
      false,
    ]);
    expect([lost.stage, lost.hearts, lost.score]).toEqual([1, SATCHEL_HEARTS - 1, 0]);
  });

  it('calls safe only what wins and hopeless only what loses, and keeps a close fight’s end to itself', () => {
    const seen = new Set();
    for (const kind of ['rollingPin', 'glassSword', 'catapult', 'anchor', 'cactus'])
      for (let level = 1; level <= TOP_LEVEL; level++)
        for (let stage = 1; stage <= 5; stage++) {
          const all = [gear(0, kind, [0, 0], { level })];
          seen.add(`${outlookOf(all, stage)} ${fight(all, stage).at(-1).foeHp === 0 ? 'won' : 'lost'}`);
        }
    expect([...seen].sort()).toEqual(['close lost', 'close won', 'hopeless lost', 'safe won']);
  });

  it('ends a fight even for a satchel that only heals', () => {
    const soups = [0, 1, 2, 3].map((id) => gear(id, 'chickenSoup', [id * 2, 0], { level: TOP_LEVEL }));
    expect(fight(soups, 1).at(-1).heroHp).toBe(0);
  });

  it('never overlaps, always has a fight with one loser, and comes to an end', () => {
    fc.assert(
      fc.property(fc.nat(), fc.array(fc.nat(1000), { minLength: 1 }), (seed, whims) => {
        const game = newSatchel(seed);
        let turn = 0;
        while (!game.over) {
          const { columns, rows } = satchelOf(game.stage);
          for (const each of game.gear.filter(({ at }) => !at)) {
            const whim = whims[turn % whims.length] + turn++;
            if (game.gear.some(({ id, at }) => at && join(game, each.id, id))) continue;
            const [way] = fitsOver(game, { ...each, turns: whim % 4 }, [whim % columns, (whim >> 3) % rows]);
            if (way) expect(lay(game, way)).toBe(true);
          }
          const squares = game.gear.flatMap(squaresOf);
          expect(new Set(squares.map(String)).size).toBe(squares.length);
          const { heroHp, foeHp } = setOut(game).at(-1);
          expect(heroHp === 0).not.toBe(foeHp === 0);
          expect(game.stage).toBeLessThan(40);
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
