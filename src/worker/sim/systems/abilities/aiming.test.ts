import { describe, expect, it } from 'vitest';
import { ABILITIES, CAST_REACH } from '../../../../content/abilities.ts';
import { sentryPlace } from '../../../../content/maps/aiming.ts';
import { STRUCTURE } from '../../../../content/structures.ts';
import { hashOf } from '../../state/hash.ts';
import { rowsOf } from '../../state/table.ts';
import { readyToCast } from '../../testing/casting.ts';
import { hpLost, order, play, putBystander, putDummy, putTough, refusal } from '../../testing/index.ts';

const BLASTS = ['shove', 'slam', 'frost', 'vortex'];
// The caster stands at (400, 240), between the two.
const [WEST, EAST] = [
  { x: 280, y: 240 },
  { x: 520, y: 240 },
];
const aim = (world, ability, at) => refusal(world, { type: 'cast', ability, at });
const sentriesOf = ({ structures }) =>
  rowsOf(structures).flatMap((row) =>
    structures.kind[row] === STRUCTURE.sentry ? { x: structures.x[row], y: structures.y[row] } : [],
  );

/** A crowd to the east of the caster, and one enemy to the west. */
function betweenTwo(ability) {
  const world = readyToCast(ability);
  const crowd = [0, 1, 2].map((at) => putTough(world, 'spider', EAST.x - 10, EAST.y + at * 12));
  const loner = putTough(world, 'spider', WEST.x + 10, WEST.y);
  // Frozen and not stunned, as a dummy is: a Charge does not hit the stunned again.
  for (const row of [...crowd, loner]) world.enemies.frozenTicks[row] = 0xffff;
  return { world, crowd, loner };
}

describe.each([...BLASTS, 'charge'])('%s', (ability) => {
  it('strikes where it is aimed, and not at the thickest crowd', () => {
    const { world, crowd, loner } = betweenTwo(ability);
    order(world, { type: 'cast', ability, at: WEST });
    play(world, 1);
    expect(hpLost(world, loner)).toBeGreaterThan(0);
    expect(crowd.map((row) => hpLost(world, row))).toEqual([0, 0, 0]);
    expect(world.run.abilities[ability].charges).toBe(0);
  });

  it('still finds the crowd by itself', () => {
    const { world, crowd } = betweenTwo(ability);
    order(world, { type: 'cast', ability });
    play(world, 1);
    expect(hpLost(world, crowd[0])).toBeGreaterThan(0);
  });

  it('is cast by the nearest who can, whoever wears the aura', () => {
    const world = readyToCast(ability);
    const far = putBystander(world, ABILITIES[ability].casters[0], 90, 200);
    putDummy(world, 60, 160);
    world.cues.count = 0;
    expect(world.run.abilities[ability].caster).not.toBe(world.slimes.id[far]);
    order(world, { type: 'cast', ability, at: { x: 60, y: 160 } });
    expect([...world.cues.id.subarray(0, world.cues.count)]).toContain(world.slimes.id[far]);
  });

  it('is refused, and nothing changes, beyond reach or at empty ground', () => {
    const world = readyToCast(ability);
    const beyond = { x: 400 - 2 * CAST_REACH, y: 240 };
    putDummy(world, beyond.x, beyond.y);
    const before = hashOf(world);
    expect(aim(world, ability, beyond)).toBe('outOfReach');
    expect(aim(world, ability, EAST)).toBe('nothingThere');
    expect(hashOf(world)).toBe(before);
  });
});

it('an Elite lands where its Slam is aimed', () => {
  const { world } = betweenTwo('slam');
  order(world, { type: 'cast', ability: 'slam', at: WEST });
  expect({ x: world.slimes.x[0], y: world.slimes.y[0] }).toEqual(WEST);
});

it('a tower’s crew is no caster', () => {
  const { world } = betweenTwo('frost');
  world.slimes.tower[0] = 1;
  expect(aim(world, 'frost', WEST)).toBe('noCaster');
});

it('the second bubble goes where it is aimed, however far, and not to the worst hurt', () => {
  const world = readyToCast('bubble');
  const [hurt, chosen] = [putBystander(world, 'warrior', 60, 160), putBystander(world, 'warrior', 740, 160)];
  world.slimes.health[hurt] = 0.1;
  expect(aim(world, 'bubble', { x: 400, y: 100 })).toBe('nothingThere');
  order(world, { type: 'cast', ability: 'bubble', at: { x: 720, y: 170 } });
  expect([0, chosen, hurt].map((row) => world.slimes.bubbleTicks[row] > 0)).toEqual([true, true, false]);
});

it('a Sentry stands on any good ground, and goes in its time on either side of the house', () => {
  const world = readyToCast('sentry');
  for (const at of [world.field.house, { x: 400, y: 20 }, sentryPlace(world.field, -1)])
    expect(aim(world, 'sentry', at)).toBe('badGround');
  order(world, { type: 'cast', ability: 'sentry', at: WEST });
  expect(sentriesOf(world)).toEqual([WEST]);
  play(world, world.stats.sentrySeconds + 0.1);
  expect(sentriesOf(world)).toEqual([]);
});

it.each([null, { x: 1 }, { x: Number.NaN, y: 0 }, { x: 1e9, y: 0 }])('a place of %j is malformed', (at) => {
  expect(aim(readyToCast('frost'), 'frost', at)).toBe('malformed');
});
