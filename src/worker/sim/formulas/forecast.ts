import { stageFor } from '../../../content/banners.ts';
import type { Field } from '../../../content/maps/field.ts';
import { fieldOf } from '../../../content/maps/field.ts';
import { SPARE_PAD } from '../../../content/maps/spare-pads.ts';
import { holdsAt, type MapSpec, type Site } from '../../../content/maps/spec.ts';
import type { WavePlan } from '../state/wave-plan.ts';
import type { World } from '../state/world.ts';
import { underRules } from './challenges.ts';
import { planWave } from './wave-plan.ts';

export const stageAt = ({ run, map }: World, wave: number): number =>
  Math.max(run.site.stage, Math.min(stageFor(run.penLevel, wave), map.stages.length - 1));

export const switchesAt = ({ cycle }: MapSpec, site: Site, wave: number): number =>
  cycle && holdsAt(site, cycle.when)
    ? cycle.switches[Math.floor((wave - 1) / cycle.waves) % cycle.switches.length] | (site.switches & SPARE_PAD)
    : site.switches;

export interface Outlook {
  field: Field;
  plan: WavePlan;
}

const kept = new WeakMap<WavePlan, { penLevel: number; outlooks: Outlook[] }>();

/** This wave and those after it, on the ground as it will lie unless the player changes it. */
export function outlooksOf(world: World, waves: number): Outlook[] {
  const { run, map, plan, field } = world;
  const known = kept.get(plan);
  const outlooks = known?.penLevel === run.penLevel ? known.outlooks : [{ field, plan }];
  while (outlooks.length < waves) {
    const wave = run.wave + outlooks.length;
    const site = { ...run.site, stage: stageAt(world, wave) };
    const then = fieldOf(map, { ...site, switches: switchesAt(map, site, wave) });
    outlooks.push({ field: then, plan: underRules(world, planWave(run.seed, wave, run.biome, then)) });
  }
  kept.set(plan, { penLevel: run.penLevel, outlooks });
  return outlooks.slice(0, waves);
}
