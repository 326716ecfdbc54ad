import { isSameGenome, rankOf, strainsOf } from '../../../content/genomes.ts';
import type { Refusal } from '../../../content/text.ts';
import { CUE } from '../../../protocol/events.ts';
import { cue } from '../effects/events.ts';
import { addStud, lead, removeStud } from '../effects/herd.ts';
import { earn, purchase } from '../effects/purse.ts';
import { count, record } from '../effects/statistics.ts';
import {
  heirRoom,
  isCalled,
  leadPrice,
  leadWare,
  openNests,
  partingTokens,
  studOf,
  studRoom,
  wildGenomes,
} from '../formulas/herd.ts';
import { bannersOpen } from '../formulas/squads.ts';
import type { World } from '../state/world.ts';
import type { Handler } from './handler.ts';

const part = (world: World, slimes: number): void => earn(world, 'tokens', slimes * partingTokens(world));

/** Lets `replace` go, if one is named, and refuses if there would still be no room. */
function makeRoom(world: World, replace: number | undefined): Refusal | null {
  if (replace === undefined) return world.run.herd.studs.length < studRoom(world) ? null : 'herdFull';
  return releaseStud(world, { stud: replace });
}

export const releaseStud: Handler<'releaseStud'> = (world, { stud }) => {
  if (!studOf(world, stud)) return 'gone';
  removeStud(world, stud);
  part(world, 1);
  return null;
};

export const adopt: Handler<'adopt'> = (world, { choice, replace }) => {
  const { herd } = world.run;
  const genomes = wildGenomes(world);
  if (genomes.length <= (choice ?? 0)) return 'gone';
  if (choice === null) part(world, 1);
  else {
    const refusal = makeRoom(world, replace);
    if (refusal) return refusal;
    const [strain] = strainsOf(genomes[choice]);
    if (isCalled(herd.wilds[0]) && !herd.tamed.includes(strain)) herd.tamed.push(strain);
    addStud(world, { genome: genomes[choice], coat: null });
    count(world, 'wildsKept');
  }
  herd.wilds.shift();
  herd.wildsSeen++;
  return null;
};

/** Either may be taken from another nest, which then stands empty. */
export const pair: Handler<'pair'> = (world, { nest, studs }) => {
  const nests = openNests(world);
  if (nest >= nests.length) return 'locked';
  if (!studs.every((id) => studOf(world, id))) return 'gone';
  if (studs.length === 1 || (studs.length === 2 && studs[0] === studs[1])) return 'twoStuds';
  for (const other of nests) if (other.pair.some((id) => studs.includes(id))) other.pair = [];
  nests[nest].pair = [...studs];
  if (studs.length === 0) return null;
  count(world, 'pairings');
  cue(world, CUE.studsPaired, world.field.doorstep.x, world.field.doorstep.y, 0, nest);
  return null;
};

export const keep: Handler<'keep'> = (world, { nest, baby, replace }) => {
  const { clutch } = world.run.herd.nests[nest];
  if (!clutch || clutch.babies.length <= (baby ?? 0)) return 'gone';
  if (baby !== null) {
    const refusal = makeRoom(world, replace);
    if (refusal) return refusal;
    addStud(world, clutch.babies[baby], { parents: clutch.parents, generation: clutch.generation });
    count(world, 'babiesKept');
    count(world, 'rankedKept', Number(rankOf(clutch.babies[baby].genome) > 1));
    record(world, 'bestGeneration', clutch.generation);
    count(world, 'mutantsKept', Number(clutch.babies[baby].mutated));
  }
  part(world, clutch.babies.length - (baby === null ? 0 : 1));
  world.run.herd.nests[nest].clutch = null;
  return null;
};

/** One stud may lead any number of squads. Only a change of genome costs anything. */
export const leadSquad: Handler<'lead'> = (world, order) => {
  const stud = studOf(world, order.stud);
  if (order.squad >= bannersOpen(world)) return 'locked';
  if (!stud) return 'gone';
  const { chosen, worn } = world.run.herd.leaders[order.squad];
  const free = [chosen, worn].some(({ genome }) => isSameGenome(genome, stud.genome));
  return purchase(world, leadWare(free ? 0 : leadPrice(world, order.squad)), order, () => {
    lead(world, order.squad, stud);
    count(world, 'leaders');
  });
};

export const nameStud: Handler<'nameStud'> = (world, { stud: id, name }) => {
  const stud = studOf(world, id);
  if (!stud) return 'gone';
  if (name.trim() === '') return 'noName';
  stud.name = name.trim();
  return null;
};

export const dressStud: Handler<'dressStud'> = (world, { stud: id, hat }) => {
  const stud = studOf(world, id);
  if (!stud) return 'gone';
  if (hat && !world.profile.wardrobe.includes(hat)) return 'locked';
  stud.hat = hat;
  return null;
};

export const pet: Handler<'pet'> = (world, { stud }) => {
  if (!studOf(world, stud)) return 'gone';
  count(world, 'pets');
  cue(world, CUE.studPetted, world.field.doorstep.x, world.field.doorstep.y, 0, 0, stud);
  return null;
};

export const chooseHeirs: Handler<'heirs'> = (world, { studs }) => {
  if (!studs.every((id) => studOf(world, id))) return 'gone';
  if (new Set(studs).size > heirRoom(world)) return 'maxed';
  world.run.herd.heirs = [...new Set(studs)];
  return null;
};
