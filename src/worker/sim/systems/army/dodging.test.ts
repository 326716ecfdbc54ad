import { describe, expect, it } from 'vitest';
import { HAZARD, HAZARDS } from '../../../../content/bosses.ts';
import { addHazard } from '../../effects/hazards.ts';
import { dangerTicksAt } from '../../formulas/danger.ts';
import { distanceTo } from '../../maths/geometry.ts';
import * as t from '../../testing/index.ts';

const BLOWS = ['slam', 'gooRing', 'shard', 'web', 'beam'];
const secondsOf = (kind) => HAZARDS[kind].warnSeconds + HAZARDS[kind].liveSeconds;

/** Shadows posted in the red, around an enemy that they are eager to get back to. */
function underABlow(kind, count = 1) {
  const world = t.arena();
  const x = kind === 'gooRing' ? 490 : 400;
  const rows = Array.from({ length: count }, (_, at) => t.putSlime(world, 'shadow', x + at, 240));
  t.putDummy(world, x, 225);
  const hazard = addHazard(world, HAZARD[kind], 400, kind === 'beam' ? 120 : 240, 10);
  const { fromX, fromY, toX, toY } = world.hazards;
  [fromX[hazard], toX[hazard], fromY[hazard], toY[hazard]] = [250, 550, 440, 440];
  expect(dangerTicksAt(world, x, 240)).toBeGreaterThan(0);
  return { world, rows, x };
}

function dragClear({ world, rows, x }, by) {
  let edge = x;
  while (dangerTicksAt(world, edge, 240) > 0) edge++;
  t.order(world, { type: 'move', ids: t.idsOfRows(world.slimes, rows), to: { x: edge + by, y: 240 } });
}

describe.each(BLOWS)('under a %s', (kind) => {
  it.each([
    [1, 20],
    [1, 45],
    [12, 20],
  ])('%i dragged %i clear stay clear until it is over', (count, by) => {
    const scene = underABlow(kind, count);
    dragClear(scene, by);
    expect(t.only(t.play(scene.world, secondsOf(kind)), 'slimeHit')).toEqual([]);
  });

  it('a dragged slime goes back to the fight afterwards', () => {
    const scene = underABlow(kind);
    dragClear(scene, 20);
    t.play(scene.world, secondsOf(kind));
    expect(t.only(t.play(scene.world, 4), 'slimeAttacks')).not.toEqual([]);
  });

  it('a slime of the formation waits outside', () => {
    const scene = underABlow(kind);
    const { world, rows } = scene;
    dragClear(scene, 20);
    world.slimes.posted[rows[0]] = 0;
    t.order(world, { type: 'mark', id: world.enemies.id[0] });
    expect(t.only(t.play(world, secondsOf(kind)), 'slimeHit')).toEqual([]);
  });

  it('a posted slime scatters, and returns to its post', () => {
    const { world, rows, x } = underABlow(kind);
    t.order(world, { type: 'scatter' });
    expect(t.only(t.play(world, secondsOf(kind)), 'slimeHit')).toEqual([]);
    t.kill(world, ...t.enemiesOf(world, 'spider'));
    t.play(world, 6);
    expect(distanceTo(world.slimes, rows[0], x, 240)).toBeLessThanOrEqual(1);
  });
});
