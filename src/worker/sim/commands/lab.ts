import { isStackable } from '../../../content/genes.ts';
import { keystonesOpenBy } from '../../../content/keystones.ts';
import { CUE } from '../../../protocol/events.ts';
import { cue } from '../effects/events.ts';
import { openOwnedPaths } from '../effects/goals.ts';
import { purchase } from '../effects/purse.ts';
import { geneWare, pathWare, slotWare } from '../formulas/wares.ts';
import type { Handler } from './handler.ts';

export const buyGene: Handler<'gene'> = (world, { gene, price }) =>
  purchase(world, geneWare(world, gene), { price }, () => {
    world.profile.geneLevels[gene]++;
    openOwnedPaths(world);
    cue(world, CUE.armyUpgraded);
  });

export const buySlot: Handler<'buySlot'> = (world, order) =>
  purchase(world, slotWare(world), order, () => world.profile.slots.push(null));

export const fillSlot: Handler<'fillSlot'> = ({ profile }, { slot, gene }) => {
  if (slot >= profile.slots.length) return 'locked';
  const taken = profile.slots.some((held, index) => held === gene && index !== slot);
  if (gene && (taken || !isStackable(gene) || profile.geneLevels[gene] === 0)) return 'badSlot';
  profile.slots[slot] = gene;
  return null;
};

export const openPath: Handler<'openPath'> = (world, { path, price }) =>
  purchase(world, pathWare(world, path), { price }, () => {
    world.profile.paths.push(path);
    openOwnedPaths(world);
  });

export const savePlan: Handler<'savePlan'> = ({ profile }, { index, plan }) => {
  if (profile.statistics.prestiges === 0) return 'locked';
  profile.plans[index] = plan;
  return null;
};

export const setForeman: Handler<'foreman'> = ({ profile }, { plan }) => {
  if (profile.statistics.prestiges === 0) return 'locked';
  if (plan !== null && !profile.plans[plan]) return 'prerequisite';
  profile.activePlan = plan;
  return null;
};

export const chooseKeystone: Handler<'keystone'> = ({ profile, run }, { keystone }) => {
  if (run.phase !== 'lab') return 'notNow';
  if (keystone && !keystonesOpenBy(profile.statistics.bestWave).includes(keystone)) return 'locked';
  profile.keystone = keystone;
  return null;
};

export const chooseKeepsake: Handler<'keepsake'> = ({ profile, run, stats }, { relic }) => {
  if (stats.keepsakes === 0) return 'locked';
  if (!run.relics.includes(relic)) return 'gone';
  profile.keepsake = relic;
  return null;
};
