import { describe, expect, it } from 'vitest';
import { BOSSES } from '../../content/bosses.ts';
import { WORLD_BOSS_KINDS } from '../../content/world-bosses.ts';
import { rowsOfRole } from '../sim/formulas/structures.ts';
import { STANCE } from '../sim/state/bodies.ts';
import { clearTable } from '../sim/state/table.ts';
import { spawnBoss } from '../sim/systems/bosses/fight.ts';
import { putDummy } from '../sim/testing/index.ts';
import { openStudio } from './testing/studio.ts';

function staged(kind) {
  const studio = openStudio();
  const { world } = studio;
  Object.assign(world.run, { phase: 'fight', scheduleTicks: -1e9 });
  // Outposts would draw crows of their own.
  clearTable(world.structures);
  putDummy(world, 700, 100);
  const boss = spawnBoss(world, kind, world.map.mainLane);
  return { ...studio, boss, names: () => studio.draw().map(({ name }) => name) };
}

it.each([
  ['elderOak', 'roots'],
  ['reaper', 'crow'],
  ['mireToad', 'pool'],
  ['nightStag', 'moon'],
])('%s enters with its %s, which then goes', (kind, prop) => {
  const { play, names } = staged(kind);
  play(30);
  expect(names()).toContain(`${kind}.${prop}`);
  // Long enough for the Reaper's crows to scatter too, having no outpost to come from.
  play(90);
  expect(names()).not.toContain(`${kind}.${prop}`);
});

describe.each(WORLD_BOSS_KINDS)('%s', (kind) => {
  it('changes body with its phase', () => {
    const { world, boss, play, names } = staged(kind);
    const hasSecondBody = () => names().some((name) => name.startsWith(`${kind}.second.`));
    world.enemies.stance[boss] = STANCE.walking;
    play(1);
    expect(hasSecondBody()).toBe(false);
    world.enemies.hp[boss] *= BOSSES[kind].phases[1].from;
    play(1);
    expect(hasSecondBody()).toBe(true);
  });

  it.each([0, 1])('marks the ground for every blow of attack %d', (attacks) => {
    const { world, boss, play, names } = staged(kind);
    world.enemies.stance[boss] = STANCE.walking;
    Object.assign(world.run.boss, { attacks, attackTicks: 1 });
    play(2);
    expect(world.hazards.count).toBeGreaterThan(0);
    expect(names().filter((name) => name.startsWith('telegraph')).length).toBeGreaterThanOrEqual(world.hazards.count);
  });
});

it('the outposts are ringed before the Reaper comes', () => {
  const { world, draw } = openStudio({ type: 'scenario', scenario: 'wave25', seed: 1, map: 'witchRing' });
  const rings = draw().filter(({ name }) => name === 'dashedRing');
  const outposts = rowsOfRole(world, 'outpost');
  expect([world.run.boss, outposts.length > 0]).toEqual([null, true]);
  for (const row of outposts)
    expect(rings).toContainEqual(expect.objectContaining({ x: world.structures.x[row], y: world.structures.y[row] }));
});
