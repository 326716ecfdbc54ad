import { describe, expect, it } from 'vitest';
import { ABILITY_IDS } from '../../content/abilities.ts';
import { ENEMY } from '../../content/enemies.ts';
import { cellX, cellY } from '../../content/maps/cells.ts';
import { TERRAIN } from '../../content/maps/terrain.ts';
import { CUE } from '../../protocol/events.ts';
import { LOG, SPLASH, SplashReader } from '../../protocol/frame/index.ts';
import { spawnEnemy } from '../sim/effects/spawn.ts';
import { openStudio } from './testing/studio.ts';

/** What a tick with these cues throws about. */
function splashesOf(studio, cues) {
  const { world, frame } = studio;
  world.tick++;
  for (const cue of cues) {
    const at = world.cues.count++;
    for (const [column, value] of Object.entries({ id: 0, value: 1, ...cue })) world.cues[column][at] = value;
  }
  studio.observe();
  studio.publish();
  const splashes = [];
  new SplashReader().take(frame.splashes, Infinity, (splash) => splash.tick >= world.tick && splashes.push(splash));
  return splashes;
}
const kindsOf = (splashes) => splashes.map(({ kind }) => kind);

function deathOn({ world: { field } }, terrain) {
  const cell = field.cells.terrain.indexOf(TERRAIN[terrain]);
  return { kind: CUE.enemyDies, detail: ENEMY.spider, x: cellX(field.cells, cell), y: cellY(field.cells, cell) };
}

describe('splashes', () => {
  it('stain a lane where an enemy dies, but not water', () => {
    const studio = openStudio({ type: 'scenario', scenario: 'late-game', seed: 1 });
    const death = deathOn(studio, 'lane');
    expect(splashesOf(studio, [death])[0]).toMatchObject({ kind: SPLASH.stain, x: death.x, y: death.y });
    expect(kindsOf(splashesOf(studio, [deathOn(studio, 'water')]))).toEqual([SPLASH.drops]);
  });

  it('are few in a tick however many die, and a Vortex is never among those left out', () => {
    const studio = openStudio();
    const vortex = { kind: CUE.cast, detail: ABILITY_IDS.indexOf('vortex'), x: 300, y: 200, value: 90 };
    const kinds = kindsOf(splashesOf(studio, [...Array(300).fill(deathOn(studio, 'lane')), vortex]));
    expect(kinds.length).toBeLessThanOrEqual(25);
    expect(kinds.filter((kind) => kind === SPLASH.stain)).toHaveLength(2);
    expect(kinds).toContain(SPLASH.vortex);
  });

  it('come as embers from an enemy that burns, and from no other', () => {
    const studio = openStudio();
    const { enemies } = studio.world;
    const row = spawnEnemy(studio.world, ENEMY.spider, 300, 200, 0);
    const embersAt = () =>
      Array.from({ length: 30 }, () => splashesOf(studio, []))
        .flat()
        .filter(({ kind }) => kind === SPLASH.embers)
        .map(({ x, y }) => `${x},${y}`);
    expect(embersAt()).toEqual([]);
    enemies.burn[row] = 60;
    expect(new Set(embersAt())).toEqual(new Set([`${enemies.x[row]},${enemies.y[row]}`]));
  });

  it('dry only while a wave is fought, and are wiped by a new run', () => {
    const studio = openStudio();
    const { world, frame } = studio;
    studio.observe();
    for (const phase of ['fight', 'break', 'fight']) {
      world.run.phase = phase;
      splashesOf(studio, []);
    }
    expect(frame.splashes[LOG.fightTicks]).toBe(2);
    const era = frame.splashes[LOG.era];
    world.run = { ...world.run };
    studio.publish();
    expect(frame.splashes[LOG.era]).not.toBe(era);
  });
});
