import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ABILITY_IDS } from '../../content/abilities.ts';
import { BANNER_COUNT } from '../../content/banners.ts';
import { PLAYED_MAPS } from '../../content/maps/catalogue/index.ts';
import { cellAt } from '../../content/maps/cells.ts';
import { siteOn } from '../../content/maps/spec.ts';
import { HOUSE } from '../../content/ranch.ts';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import { TOWER_KINDS } from '../../content/towers.ts';
import { CommandSchema } from '../../protocol/commands.ts';
import { apply } from './commands/apply.ts';
import { restoreWorld } from './create.ts';
import { isAloft, isUnderground } from './formulas/traits.ts';
import { STANCE } from './state/bodies.ts';
import { hashOf } from './state/hash.ts';
import { snapshotOf } from './state/snapshot.ts';
import { clearTable, rowsOf } from './state/table.ts';
import { step } from './step.ts';
import * as t from './testing/index.ts';

const share = fc.noBias(fc.integer({ min: 0, max: 1000 })).map((thousandths) => thousandths / 1000);
const nth = fc.noBias(fc.nat(99));
const deed = fc.record({
  what: nth,
  which: nth,
  x: share,
  y: share,
  turn: share,
  ticks: fc.integer({ min: 1, max: 25 }),
});
const RUNS = Number(process.env.MAP_RUNS ?? 3);

/** Something that a player might do to the ground, half the time on a lane. */
function commandsFor(world, { what, which, x, y, turn }) {
  const { left, top, right, bottom } = world.field.bounds;
  const way = world.ways[which % world.ways.length];
  const at =
    which % 2 ? way[Math.floor(x * (way.length - 1))] : { x: left + x * (right - left), y: top + y * (bottom - top) };
  const structures = t.idsOfRows(world.structures, rowsOf(world.structures));
  const id = structures[which % structures.length];
  const ids = t.idsOfRows(world.slimes, rowsOf(world.slimes)).slice(which % 20, (which % 20) + 6);
  const [dx, dy] = [33 * Math.cos(turn * Math.PI), 33 * Math.sin(turn * Math.PI)];
  const row = [-3, -2, -1, 0, 1, 2, 3].map((step) => ({
    type: 'build',
    kind: 'barrier',
    at: { x: at.x + step * dx, y: at.y + step * dy },
  }));
  const choices = [
    row,
    row,
    [{ type: 'flag', to: at, squad: which % BANNER_COUNT }],
    [{ type: 'move', ids, to: at }],
    [{ type: 'build', kind: TOWER_KINDS[which % 3], at: world.field.pads[which % world.field.pads.length] }],
    ABILITY_IDS.map((ability) => ({ type: 'cast', ability })),
    [{ type: 'relocate', id, to: at }],
    CommandSchema.options
      .filter(({ entries }) => 'id' in entries)
      .map(({ entries }) => ({ type: entries.type.literal, id })),
    [{ type: 'balance' }, { type: 'scatter' }, { type: 'callWave' }],
  ];
  return choices[what % choices.length];
}

/** Those that stand where they cannot. */
function stranded(world) {
  const { slimes, enemies, routes } = world;
  const { cells } = world.field;
  const cellOf = (table, row) => cellAt(cells, table.x[row], table.y[row]);
  const walks = (row) => !isAloft(world, row) && !isUnderground(world, row) && enemies.stance[row] !== STANCE.leaping;
  return [
    ...rowsOf(slimes)
      .filter((row) => slimes.leapTicks[row] === 0 && cells.footing[cellOf(slimes, row)] === 0)
      .map((row) => `slime ${row}`),
    ...rowsOf(enemies)
      .filter((row) => walks(row) && routes.clearance[cellOf(enemies, row)] === 0)
      .map((row) => `enemy ${row}`),
  ];
}

function playOn(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    world.run.hearts = HOUSE.hearts;
    world.cues.count = world.notices.length = 0;
    step(world);
    const lost = stranded(world);
    if (lost.length > 0) expect(lost).toEqual([]);
  }
}

describe.each(PLAYED_MAPS)('on %s', (map) => {
  it('whatever the player does, nobody is stranded, a save goes on alike, and the wave ends', () => {
    const play = (seed, wave, mirrored, deeds) => {
      const world = t.valley(
        { seed, wave, purse: { tokens: 1e5 }, run: { site: { ...siteOn(map), mirrored }, penLevel: 2 } },
        t.atBreak,
      );
      for (const ability of Object.values(world.run.abilities)) ability.owned = true;
      t.putArmy(world, { rancher: 4, veteran: 6, elite: 2, crystal: 4, shadow: 2, breeder: 2 });
      for (const one of deeds) {
        for (const command of commandsFor(world, one)) apply(world, command);
        playOn(world, one.ticks);
      }
      const restored = restoreWorld(snapshotOf(world));
      for (const one of [world, restored]) playOn(one, 60);
      expect(hashOf(restored)).toBe(hashOf(world));
      // With nobody to stop them, every enemy must find its way in.
      for (let second = 0; second < 600 && world.run.wave === wave; second++) {
        clearTable(world.slimes);
        playOn(world, TICKS_PER_SECOND);
      }
      expect(world.run.wave).toBe(wave + 1);
    };
    const deeds = fc.array(deed, { minLength: 50, maxLength: 50 });
    const property = fc.property(fc.noBias(fc.nat(999)), fc.constantFrom(7, 12, 14, 17, 19), fc.boolean(), deeds, play);
    fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  });
});
