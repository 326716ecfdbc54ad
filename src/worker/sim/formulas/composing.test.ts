import { describe, expect, it } from 'vitest';
import { stageFor } from '../../../content/banners.ts';
import { BIOMES } from '../../../content/biomes.ts';
import { strainsOf } from '../../../content/genomes.ts';
import { HERD } from '../../../content/herd.ts';
import { fieldAt, PLAYED_MAPS } from '../../../content/maps/catalogue/index.ts';
import { siteOn } from '../../../content/maps/spec.ts';
import { COMPOSING, STRAY_THREATS, THEME_IDS, THEMES, TRAIT_WAVES } from '../../../content/themes.ts';
import { TRAIT_IDS, TRAITS } from '../../../content/traits.ts';
import { TRIALS, UNHURRIED_UNTIL_WAVE } from '../../../content/waves.ts';
import { herdView } from '../../view/herd.ts';
import { rowsOf } from '../state/table.ts';
import * as t from '../testing/index.ts';
import { wildStrainsOf } from './run-strains.ts';
import { traitsOf } from './traits.ts';
import { planWave } from './wave-plan.ts';

const SEEDS = Array.from({ length: 12 }, (_, at) => at + 1);
const WAVES = Array.from({ length: 40 }, (_, at) => at + 1);
const runOf = (seed, map = 'millbrook', biome = 0) =>
  WAVES.map((wave) => planWave(seed, wave, biome, fieldAt({ ...siteOn(map), stage: stageFor(0, wave) })));
const isRunner = ({ kind, trait }) =>
  STRAY_THREATS.some((stray) => stray.kind === kind && stray.traits?.includes(trait));
/** Those of the lanes' columns. A stray runner comes apart from them, and has a test of its own. */
const bearersIn = (spawns) => spawns.filter((spawn) => spawn.trait && !isRunner(spawn));
const traitsIn = (spawns) => [...new Set(bearersIn(spawns).map(({ trait }) => trait))];
const onLane = (plan, at) => plan.spawns.filter(({ lane }) => lane === plan.lanes[at]);

it('there are at least 20 themes, no two alike, and every one is drawn', () => {
  expect(new Set(Object.values(THEMES).map(({ pattern, trait }) => `${pattern} ${trait}`)).size).toBe(THEME_IDS.length);
  expect(THEME_IDS.length).toBeGreaterThanOrEqual(20);
  const drawn = SEEDS.flatMap((seed) => runOf(seed, 'millbrook', seed % BIOMES.length).flatMap(({ themes }) => themes));
  expect(new Set(drawn)).toEqual(new Set(THEME_IDS));
});

describe.each(PLAYED_MAPS)('on %s', (map) => {
  const runs = () => SEEDS.map((seed) => ({ seed, plans: runOf(seed, map) }));

  it('each lane has a theme of its own, and brings that theme’s trait and no other', () => {
    for (const plan of runs().flatMap(({ plans }) => plans)) {
      const composed = plan.wave >= COMPOSING.fromWave && !TRIALS[plan.wave];
      const where = `wave ${plan.wave} of seed ${plan.seed}`;
      expect(new Set(plan.themes).size, where).toBe(composed ? plan.lanes.length : 0);
      const asked = plan.themes.map((theme) => [THEMES[theme].trait ?? []].flat());
      expect(
        plan.themes.map((_, at) => traitsIn(onLane(plan, at))),
        where,
      ).toEqual(asked);
      expect(traitsIn(plan.spawns), where).toHaveLength(asked.flat().length);
    }
  });

  it('a trait first comes alone, on one lane, and on a few', () => {
    for (const { plans } of runs()) {
      const debuts = TRAIT_IDS.map((trait) => plans.find(({ spawns }) => traitsIn(spawns).includes(trait)));
      expect(debuts.map(({ wave }) => wave).sort((a, b) => a - b)).toEqual(TRAIT_WAVES);
      for (const { spawns } of debuts) {
        const bearers = bearersIn(spawns);
        expect(new Set(bearers.map(({ trait, lane }) => `${trait} ${lane}`)).size).toBe(1);
        expect(bearers.length).toBeLessThanOrEqual(Math.ceil(spawns.length * COMPOSING.fewBearers));
      }
    }
  });

  it('a stray runner bears only a trait that an earlier wave has brought', () => {
    const runners = runs().flatMap(({ plans }) =>
      plans.flatMap(({ spawns }, at) =>
        spawns
          .filter(isRunner)
          .map(({ trait }) => plans.slice(0, at).some((plan) => traitsIn(plan.spawns).includes(trait))),
      ),
    );
    expect(new Set(runners)).toEqual(new Set([true]));
  });

  it('a wave’s lanes ask for at most one strain that does not run wild', () => {
    for (const { seed, plans } of runs()) {
      const wild = wildStrainsOf(seed, map);
      const foreign = plans.map(({ spawns }) => traitsIn(spawns).filter((id) => !wild.includes(TRAITS[id].answer)));
      expect(Math.max(...foreign.map(({ length }) => length))).toBe(1);
    }
  });
});

it('a lane is mostly made of its theme', () => {
  const lanes = runOf(1).flatMap((plan) => plan.themes.map((theme, at) => ({ theme, spawns: onLane(plan, at) })));
  const fits = lanes.flatMap(({ theme, spawns }) => spawns.map(({ kind }) => THEMES[theme].pattern.includes(kind)));
  expect(fits.filter(Boolean).length / fits.length).toBeGreaterThan(1 - COMPOSING.camp - 0.05);
});

it('runs differ in their wild strains, by seed and by map', () => {
  const differing = (runs) => new Set(runs.map((strains) => `${strains.toSorted()}`)).size;
  expect(differing(SEEDS.map((seed) => wildStrainsOf(seed, 'millbrook')))).toBeGreaterThan(SEEDS.length / 2);
  expect(differing(PLAYED_MAPS.map((map) => wildStrainsOf(1, map)))).toBeGreaterThan(PLAYED_MAPS.length / 2);
});

it.each([
  ['takes the first', () => 0],
  ['takes the last', (genomes) => genomes.length - 1],
  ['sends them all away', () => null],
])('a wild strain is on offer before its trait comes, to one who %s', (_, choose) => {
  const world = t.atBreak({ seed: 3 });
  const [offered, met] = [new Set(), new Set()];
  while (world.run.wave <= TRAIT_WAVES[HERD.wildStrains - 1]) {
    for (const trait of traitsIn(world.plan.spawns)) {
      expect(offered, `wave ${world.run.wave}`).toContain(TRAITS[trait].answer);
      met.add(trait);
    }
    for (let wild = herdView(world).wild; wild; wild = herdView(world).wild) {
      for (const strain of wild.genomes.flatMap(strainsOf)) offered.add(strain);
      t.order(world, { type: 'adopt', choice: choose(wild.genomes) });
    }
    t.winWave(world);
  }
  expect(met.size).toBe(HERD.wildStrains);
});

describe('in a fight', () => {
  function fighting(wave) {
    const world = t.atBreak({ wave });
    t.playUntil(world, () => world.run.spawned > 0);
    return world;
  }

  it('an enemy has the trait that was planned for it', () => {
    const world = fighting(TRAIT_WAVES[0]);
    const first = world.plan.spawns.findIndex(({ trait }) => trait);
    t.playUntil(world, () => world.run.spawned > first);
    const borne = new Set(rowsOf(world.enemies).flatMap((row) => traitsOf(world, row)));
    expect([...borne]).toEqual([world.plan.spawns[first].trait]);
  });

  /** The longest that the field stays empty, in ticks, if everyone is killed on sight. */
  function longestLull(wave) {
    const world = fighting(wave);
    let [lull, longest] = [0, 0];
    while (world.run.phase === 'fight') {
      lull = world.enemies.count === 0 ? lull + 1 : 0;
      longest = Math.max(longest, lull);
      t.kill(world, ...rowsOf(world.enemies));
    }
    return longest;
  }

  it('the next pack comes as soon as the field clears, once the first waves are over', () => {
    expect(longestLull(UNHURRIED_UNTIL_WAVE + 1)).toBe(1);
    expect(longestLull(UNHURRIED_UNTIL_WAVE + 7)).toBe(1);
    expect(longestLull(2)).toBeGreaterThan(10);
  });

  it('packs keep to their times while anyone is left', () => {
    const world = fighting(UNHURRIED_UNTIL_WAVE + 1);
    const last = t.putDummy(world, 100, 150);
    t.play(world, 5, () => {
      for (const row of rowsOf(world.enemies)) if (row !== last) world.enemies.hp[row] = 0;
    });
    const due = world.plan.spawns.filter(({ tick }) => tick < world.run.fightTicks);
    expect(world.run.spawned).toBe(due.length);
    expect(due.length).toBeLessThan(world.plan.spawns.length);
  });
});
