import { describe, expect, it } from 'vitest';
import { VICTORY_WAVE } from '../../../content/bosses.ts';
import { alleleOf, genomeOf } from '../../../content/genomes.ts';
import { COMBINATION_IDS, COMBINATIONS } from '../../../content/maps/combinations.ts';
import { siteOn } from '../../../content/maps/spec.ts';
import { TRAITS } from '../../../content/traits.ts';
import { viewOf } from '../../view/index.ts';
import { rowsOf } from '../state/table.ts';
import { bred, landHit } from '../testing/breeding.ts';
import * as t from '../testing/index.ts';
import { traitsOf } from './traits.ts';
import { planWave } from './wave-plan.ts';

describe('combinations of traits', () => {
  it.each(COMBINATION_IDS)('%s is forecast, comes in its wave, and is undone by a hybrid of both answers', (id) => {
    const { wave, traits, map = 'millbrook' } = COMBINATIONS[id];
    const hybrid = genomeOf(...traits.map((trait) => alleleOf(TRAITS[trait].answer, 3)));
    const world = bred(hybrid, t.valley({ wave, run: { site: siteOn(map) } }, t.atBreak));
    const lanes = viewOf(world).forecast[0].lanes.filter(({ combination }) => combination);
    expect(lanes.map(({ question, combination }) => [question.trait, combination.trait])).toEqual([traits]);
    t.order(world, { type: 'callWave' });
    const bearer = () =>
      rowsOf(world.enemies).find((row) => traits.every((trait) => traitsOf(world, row).includes(trait)));
    t.playUntil(world, () => bearer() !== undefined, 30);
    const row = bearer();
    for (let hits = 0; hits < 4; hits++) landHit(world, row, 1e-3);
    expect(traitsOf(world, row)).toEqual([]);
  });

  it('are all different, and a map’s own come to no other', () => {
    const pairs = COMBINATION_IDS.map((id) => COMBINATIONS[id].traits.toSorted().join());
    expect(new Set(pairs).size).toBe(pairs.length);
    const { field } = t.valley({ run: { site: siteOn('rootcoil') } });
    const met = Array.from({ length: 30 }, (_, at) => planWave(1, 41 + at, 0, field).combinations).flat();
    expect(new Set(met.filter(Boolean).map((id) => COMBINATIONS[id].map))).toEqual(new Set([undefined, 'rootcoil']));
  });

  it('never come before the victory or before their own wave, and do come again', () => {
    const { field } = t.valley();
    const plans = [1, 2, 3].flatMap((seed) => Array.from({ length: 50 }, (_, at) => planWave(seed, 21 + at, 0, field)));
    const met = plans.flatMap(({ wave, combinations }) =>
      combinations.filter(Boolean).map((id) => [wave, COMBINATIONS[id].wave]),
    );
    expect(met.filter(([wave, first]) => wave <= VICTORY_WAVE || wave < first)).toEqual([]);
    expect(met.filter(([wave, first]) => wave > first).length).toBeGreaterThan(30);
  });
});
