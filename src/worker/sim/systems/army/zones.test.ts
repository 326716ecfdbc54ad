import { describe, expect, it } from 'vitest';
import { ENEMIES } from '../../../../content/enemies.ts';
import { within } from '../../../../content/geometry.ts';
import { NURSERY } from '../../../../content/ranch.ts';
import { SLIMES } from '../../../../content/slimes.ts';
import { ZONES } from '../../../../content/zones.ts';
import { inspect } from '../../../view/inspect.ts';
import { rowOf, rowsOf } from '../../state/table.ts';
import {
  arena,
  atBreak,
  biteOn,
  blowOf,
  next,
  order,
  play,
  playUntil,
  putArmy,
  putDummy,
  putNewborn,
  putSlime,
} from '../../testing/index.ts';
import { KNOLLS, MEADOW, TRENCH } from '../../testing/meadow.ts';

const [BLOW, BITE] = [SLIMES.rancher.damage, ENEMIES.spider.damage];
const withPen = (penLevel) => arena({ run: { penLevel } });
const trench = [250, (TRENCH.top + TRENCH.bottom) / 2];
const { x: knollX, y: knollY } = KNOLLS[0];
const factorOf = (zone, stat) => 1 + ZONES[zone].modifiers.find((modifier) => modifier.stat === stat).percent / 100;

describe('the trench', () => {
  it('makes slimes deal more and take more, from pen 2', () => {
    const figures = (pen) => [
      blowOf(withPen(pen), 'rancher', ...trench),
      biteOn(withPen(pen), 'rancher', ...trench).damage,
    ];
    expect(figures(1)).toEqual([BLOW, BITE]);
    const [dealt, taken] = figures(2);
    expect(dealt).toBeCloseTo(BLOW * factorOf('trench', 'damage'));
    expect(taken).toBeCloseTo(BITE * factorOf('trench', 'damageTaken'));
  });

  it('is patrolled by the Warriors posted in it', () => {
    const beat = (kind) => {
      const world = withPen(2);
      const slime = putSlime(world, kind, ...trench);
      const xs = [];
      play(world, 10, () => xs.push(world.slimes.x[slime]));
      return Math.max(...xs) - Math.min(...xs);
    };
    expect(beat('warrior')).toBeGreaterThan(50);
    expect(beat('rancher')).toBe(0);
  });
});

describe('a knoll', () => {
  it('lengthens the range of a slime on it', () => {
    const walked = (x, y) => {
      const world = arena();
      const slime = putSlime(world, 'rancher', x, y);
      putDummy(world, x, y - SLIMES.rancher.range * factorOf('knoll', 'range') - 12);
      next(world, 'enemyHit');
      return y - world.slimes.y[slime];
    };
    expect(walked(knollX, knollY)).toBe(0);
    expect(walked(250, knollY)).toBeGreaterThan(10);
  });
});

describe('the pen', () => {
  it('makes slimes deal less and take less', () => {
    expect(blowOf(arena(), 'rancher', 310, 380)).toBeCloseTo(BLOW * factorOf('pen', 'damage'));
    expect(biteOn(arena(), 'rancher', 310, 380).damage).toBeCloseTo(BITE * factorOf('pen', 'damageTaken'));
  });

  it('keeps Breeders and babies in', () => {
    const world = atBreak();
    const breeders = putArmy(world, { breeder: 12 });
    for (const row of breeders) world.slimes.brood[row] = 1;
    const strays = (table) => rowsOf(table).filter((row) => !within(MEADOW.pens[0], table.x[row], table.y[row]));
    play(world, 9, () => expect([...strays(world.slimes), ...strays(world.pickups)]).toEqual([]));
    expect(world.pickups.count).toBe(12);
  });
});

describe('the nursery', () => {
  it('makes babies born in it last twice as long and worth more, from pen 3', () => {
    const baby = (pen) => {
      const world = withPen(pen);
      const row = putNewborn(world, MEADOW.pens[pen].left + 20, 380);
      const [id, worth] = [world.pickups.id[row], world.pickups.value[row]];
      return [worth, Math.round(playUntil(world, () => rowOf(world.pickups, id) < 0))];
    };
    expect(baby(2)).toEqual([5, 10]);
    expect(baby(3)).toEqual([5 * NURSERY.valueFactor, 20]);
  });
});

describe('following a slime about', () => {
  it('a zone applies once the slime has been moved there', () => {
    const world = arena();
    const id = world.slimes.id[putSlime(world, 'rancher')];
    order(world, { type: 'move', ids: [id], to: KNOLLS[1] });
    play(world, 1);
    expect(inspect(world, id)).toMatchObject({
      zone: 'knoll',
      range: SLIMES.rancher.range * factorOf('knoll', 'range'),
    });
  });
});
