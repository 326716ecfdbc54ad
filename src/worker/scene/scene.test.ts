import { describe, expect, test } from 'vitest';
import { HAZARD, HAZARD_KINDS, HAZARDS } from '../../content/bosses.ts';
import { ENEMY } from '../../content/enemies.ts';
import { ENTITY_KINDS } from '../../content/entities.ts';
import { PICKUP } from '../../content/pickups.ts';
import { SLIME } from '../../content/slimes.ts';
import { STRUCTURE } from '../../content/structures.ts';
import { CUE } from '../../protocol/events.ts';
import { ACT, SHAPE_RADIUS } from '../../protocol/frame/index.ts';
import { cue } from '../sim/effects/events.ts';
import { clearTable, removeRow, rowOf } from '../sim/state/table.ts';
import { named, openStudio, place, textOf } from './testing/studio.ts';

const spider = { kind: ENEMY.spider, x: 300, y: 150, hp: 30, maxHp: 30, size: 1 };

function emptyStudio() {
  const studio = openStudio();
  clearTable(studio.world.slimes);
  return studio;
}

describe('bodies', () => {
  test('move from where the last frame showed them, but a row’s new tenant does not', () => {
    const { world, draw } = emptyStudio();
    const row = rowOf(world.slimes, place(world.slimes, { kind: SLIME.warrior, x: 100, y: 200, health: 1 }));
    draw();
    world.tick += 3;
    world.slimes.x[row] = 106;
    expect(named(draw(), 'warrior')).toMatchObject([{ fromX: 100, x: 106 }]);
    removeRow(world.slimes, row);
    place(world.slimes, { kind: SLIME.warrior, x: 500, y: 200, health: 1 });
    expect(named(draw(), 'warrior')).toMatchObject([{ fromX: 500, x: 500 }]);
  });

  test('have a health bar only when hurt', () => {
    const { world, draw } = emptyStudio();
    place(world.slimes, { x: 100, y: 200, health: 1 });
    place(world.slimes, { x: 200, y: 200, health: 0.6 });
    place(world.enemies, spider);
    expect(named(draw(), 'bar')).toMatchObject([{ x: 200, value: 0.6 }]);
  });

  test('are seen at once when bought while paused', () => {
    const { world, draw, observe } = emptyStudio();
    draw();
    cue(world, CUE.slimeSpawns, 100, 200, place(world.slimes, { x: 100, y: 200, health: 1 }));
    observe();
    expect(named(draw(), 'rancher')[0].act).not.toBe(ACT.pop);
  });

  test('show what a food would make of the hovered one, if it can eat it', () => {
    const { world, draw } = emptyStudio();
    const hovered = place(world.slimes, { kind: SLIME.rancher, x: 100, y: 200, health: 1 });
    expect(named(draw({ feeding: 'veteran', hovered }), 'veteran')).toHaveLength(1);
    expect(named(draw({ feeding: 'elite', hovered }), 'rancher')).toHaveLength(1);
  });

  test('can all be picked, each as its own kind', () => {
    const { world, publish, frame } = emptyStudio();
    const ids = {
      shadow: place(world.slimes, { kind: SLIME.shadow, health: 1 }),
      stalker: place(world.enemies, { ...spider, kind: ENEMY.stalker, hidden: 1 }),
      heart: place(world.pickups, { kind: PICKUP.heart, lifeTicks: 99 }),
      fountain: place(world.structures, { kind: STRUCTURE.fountain, level: 2 }),
      flag: 1,
    };
    world.run.banners[0] = { x: 400, y: 200 };
    publish();
    expect(Object.fromEntries(frame.picks().map(({ id, kind }) => [ENTITY_KINDS[kind], id]))).toEqual(ids);
  });
});

describe('numbers', () => {
  test.each([
    [0.2, '1'],
    [742, '742'],
    [999.6, '1K'],
    [1250, '1.2K'],
    [42_300_000, '42M'],
    [999.9e12, '999T'],
    [1e15, '1e15'],
    [2.7e33, '2e33'],
  ])('%d reads as %s', (damage, text) => {
    const { world, draw, observe } = emptyStudio();
    cue(world, CUE.enemyHit, 300, 150, place(world.enemies, spider), 0, damage);
    observe();
    expect(textOf(draw())).toBe(text);
  });

  test('that come too fast to read are added to the next', () => {
    const { world, draw, observe } = emptyStudio();
    const id = place(world.enemies, spider);
    for (let hit = 0; hit < 100; hit++) cue(world, CUE.enemyHit, 300, 150, id, 0, 5);
    observe();
    expect(textOf(draw())).toBe('5');
    world.tick += 40;
    cue(world, CUE.enemyHit, 300, 150, id, 0, 5);
    observe();
    expect(textOf(draw())).toBe('500');
  });
});

describe('warnings', () => {
  const warned = HAZARD_KINDS.filter((kind) => kind !== 'beam' && HAZARDS[kind].warnSeconds > 0);
  const ellipses = warned.filter((kind) => !HAZARDS[kind].strip);
  const strips = warned.filter((kind) => HAZARDS[kind].strip);

  test.each(ellipses)('a %s is shown at its true size, and its timer ends as it lands', (kind) => {
    const { world, draw } = emptyStudio();
    place(world.hazards, { kind: HAZARD[kind], x: 400, y: 200, warnTicks: 20 });
    const [warning] = named(draw(), 'telegraph');
    expect(warning.sizeX * SHAPE_RADIUS).toBeCloseTo(HAZARDS[kind].radius, 0);
    expect(warning.sizeY * SHAPE_RADIUS).toBeCloseTo(HAZARDS[kind].radius / 2, 0);
    expect(warning.actTicks - warning.actAgeTicks).toBe(20);
    expect(warning.value).toBeCloseTo(HAZARDS[kind].hole ?? 0, 2);
  });

  test.each(strips)('a %s is shown from end to end, and its timer ends as it lands', (kind) => {
    const { world, draw } = emptyStudio();
    const { radius } = HAZARDS[kind];
    place(world.hazards, { kind: HAZARD[kind], x: 300, y: 200, toX: 500, toY: 200, warnTicks: 20 });
    const [warning] = named(draw(), 'telegraphLine');
    expect([warning.x, warning.y]).toEqual([300 - radius, 200]);
    expect(warning.sizeX * SHAPE_RADIUS).toBeCloseTo(100 + radius, 0);
    expect(warning.sizeY * SHAPE_RADIUS).toBeCloseTo(radius, 0);
    expect(warning.actTicks - warning.actAgeTicks).toBe(20);
  });

  test('a beam shows its whole sweep', () => {
    const { world, draw } = emptyStudio();
    const sweep = { x: 400, y: 100, fromX: 250, fromY: 400, toX: 550, toY: 400 };
    place(world.hazards, { kind: HAZARD.beam, ...sweep, warnTicks: 20 });
    const [wedge] = named(draw(), 'fx.sweep');
    expect([wedge.sizeX, wedge.sizeY]).toEqual([3, 3]);
    expect(wedge.angle).toBeCloseTo(Math.PI / 2);
  });
});

describe('the scene', () => {
  test('forgets its effects when another run begins', () => {
    const { world, draw, observe } = emptyStudio();
    cue(world, CUE.enemyDies, 300, 150, 0, ENEMY.spider, 1);
    observe();
    expect(named(draw(), 'fx.splat')).toHaveLength(1);
    world.run = { ...world.run };
    expect(named(draw(), 'fx.splat')).toHaveLength(0);
  });

  test('leaves the world as it found it', () => {
    const { world, play, draw, observe } = openStudio({ type: 'scenario', scenario: 'wave10', seed: 1 });
    play(260);
    cue(world, CUE.enemyHit, 300, 150, world.enemies.id[0], 0, 5);
    const state = () => JSON.stringify([world.run, world.profile, world.slimes, world.enemies, world.pickups]);
    const before = state();
    observe();
    draw({ selected: [world.slimes.id[0]], dragging: true });
    expect(state()).toBe(before);
  });

  test('keeps a late battle within 1,500 instances', () => {
    const { play, frame } = openStudio({ type: 'scenario', scenario: 'late-game', seed: 1 });
    play(300, () => expect(frame.instanceCount).toBeLessThan(1500));
  });

  test('fits the benchmark’s crowd in its frame', () => {
    const { play, frame } = openStudio({ type: 'bench', slimes: 2000, enemies: 2000, seed: 1 }, 4000);
    play(40, () => expect(frame.dropped).toBe(0));
    expect(frame.pickCount).toBeGreaterThan(3800);
  });
});
