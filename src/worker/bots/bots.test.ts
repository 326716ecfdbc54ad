import { describe, expect, it } from 'vitest';
import { isHybrid } from '../../content/genomes.ts';
import { hashOfRecording } from '../playback/index.ts';
import { createWorld } from '../sim/create.ts';
import { hashOf } from '../sim/state/hash.ts';
import { decide } from './bot.ts';
import { BUILDS } from './builds.ts';
import { act, asFarAsItCan, playCampaign, playRun } from './campaign.ts';
import { recordRun } from './record.ts';

const MINUTE = 60 * 30;

describe('a bot', () => {
  it('acts at most twice a second, and through commands alone', () => {
    const recording = recordRun(3, 4 * MINUTE);
    const gaps = recording.commands.slice(1).map(([tick], index) => tick - recording.commands[index][0]);
    expect(recording.commands.length).toBeGreaterThan(40);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(15);
    expect(hashOfRecording(recording)).not.toBe(
      hashOfRecording({ ...recording, commands: recording.commands.slice(1) }),
    );
  });

  it('that does nothing falls between waves 4 and 9, and starts over when asked for another run', () => {
    const runs = playCampaign(createWorld(1), BUILDS.idle, { runs: 2 });
    expect(runs.map(({ ending }) => ending)).toEqual(['defeat', 'defeat']);
    for (const { lastWave } of runs) expect(lastWave >= 4 && lastWave <= 9).toBe(true);
  });

  it('that is passive never moves, marks or casts', () => {
    const world = createWorld(1);
    playRun(world, BUILDS.passive, () => true);
    const { moves, marks, casts, slimesBought } = world.run.statistics;
    expect([moves, marks, casts]).toEqual([0, 0, 0]);
    expect(slimesBought).toBeGreaterThan(20);
  }, 60_000);

  it('that is plain keeps no stud, where a balanced one has bred a hybrid by the first King', () => {
    const herdOf = (build) => {
      const world = createWorld(1);
      while (world.run.wave <= 10 && world.run.phase !== 'defeat') act(world, decide(world, build));
      return world.run.herd;
    };
    expect(herdOf(BUILDS.plain).studs).toEqual([]);
    expect(herdOf(BUILDS.balanced).studs.some(({ genome }) => isHybrid(genome))).toBe(true);
  });

  it.each([
    ['blob', 'blobSpot'],
    ['plain', 'breeds'],
    ['blind', 'reads'],
    ['bare', 'builds'],
  ])('called %s is the balanced one with only "%s" changed', (bot, flag) => {
    expect(Object.keys(BUILDS[bot]).filter((key) => BUILDS[bot][key] !== BUILDS.balanced[key])).toEqual([flag]);
  });

  it('gives one result for one seed, and another for another', () => {
    const hashAfter = (seed) => {
      const world = createWorld(seed);
      playRun(world, BUILDS.idle, asFarAsItCan);
      return hashOf(world);
    };
    expect(hashAfter(7)).toBe(hashAfter(7));
    expect(hashAfter(7)).not.toBe(hashAfter(8));
  });
});
