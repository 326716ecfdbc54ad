import { breedOf } from '../../../content/breeds.ts';
import { isHybrid, isSameGenome, PLAIN, rankOf } from '../../../content/genomes.ts';
import {
  type Ancestor,
  HABIT_IDS,
  HERD,
  type Looks,
  STRAYS,
  STUD_NAMES,
  type Stud,
  WARMTH,
  type WildSource,
} from '../../../content/herd.ts';
import { isPenOnly } from '../../../content/slimes.ts';
import { CUE } from '../../../protocol/events.ts';
import { rulesOf } from '../formulas/challenges.ts';
import { openNests } from '../formulas/herd.ts';
import { below, createStream } from '../maths/random.ts';
import type { World } from '../state/world.ts';
import { cue, notify } from './events.ts';
import { refresh } from './settle.ts';
import { count, record } from './statistics.ts';

const NAME_TOPIC = -200_000;

export const looksOf = ({ genome, coat }: Looks): Looks => ({ genome: [...genome], coat });

export const asAncestor = (one: Ancestor, generations = HERD.generationsKept): Ancestor => ({
  ...looksOf(one),
  name: one.name,
  parents: generations > 1 ? one.parents.map((parent) => asAncestor(parent, generations - 1)) : [],
});

/** Says whether the herd book had no such breed, rank or coat. */
function enterInBook(world: World, { genome, coat }: Looks): boolean {
  const { herdBook, coatsKnown } = world.profile;
  const breed = breedOf(genome);
  const newRank = breed !== null && herdBook[breed] < rankOf(genome);
  const newCoat = coat !== null && !coatsKnown.includes(coat);
  if (newRank) herdBook[breed] = rankOf(genome);
  if (newCoat) coatsKnown.push(coat);
  record(world, 'breedsKnown', Object.values(herdBook).filter(Boolean).length);
  record(world, 'coatsKnown', coatsKnown.length);
  record(world, 'bestRank', rankOf(genome));
  return newRank || newCoat;
}

/** The caller has made room. The seed names it, unless `given` does. */
export function addStud(world: World, looks: Looks, given: Partial<Stud> = {}): Stud {
  const { herd, seed } = world.run;
  const id = ++herd.named;
  const stream = createStream(seed, NAME_TOPIC - id);
  const unused = STUD_NAMES.filter((name) => herd.studs.every((stud) => stud.name !== name));
  const name = unused[below(stream, unused.length)];
  const habit = HABIT_IDS[below(stream, HABIT_IDS.length)];
  const stud: Stud = { name, habit, hat: null, generation: 1, parents: [], ...given, ...looksOf(looks), id };
  herd.studs.push(stud);
  record(world, 'peakStuds', herd.studs.length);
  if (isHybrid(stud.genome)) count(world, 'hybridsKept');
  const discovery = enterInBook(world, stud);
  cue(world, CUE.studJoins, world.field.doorstep.x, world.field.doorstep.y, 0, Number(discovery), id);
  notify(world, { type: 'studJoins', stud: id, name: stud.name, ...looksOf(stud), discovery });
  if (herd.named === 1) lead(world, 0, stud);
  return stud;
}

export function removeStud({ run: { herd } }: World, id: number): void {
  herd.studs = herd.studs.filter((stud) => stud.id !== id);
  herd.heirs = herd.heirs.filter((heir) => heir !== id);
  for (const nest of herd.nests) if (nest.pair.includes(id)) nest.pair = [];
  for (const leader of herd.leaders) if (leader.stud === id) leader.stud = null;
}

export function lead(world: World, squad: number, stud: Stud): void {
  Object.assign(world.run.herd.leaders[squad], { stud: stud.id, chosen: looksOf(stud) });
  if (isHybrid(stud.genome)) count(world, 'hybridsLeading');
}

/** Splitting the army takes no breed away: a squad that has none of its own takes the first squad's. */
export function passOnBreed({ run }: World, squad: number): void {
  const [first, own] = [run.herd.leaders[0], run.herd.leaders[squad]];
  if (isSameGenome(own.chosen.genome, PLAIN)) Object.assign(own, { stud: first.stud, chosen: looksOf(first.chosen) });
}

/** Outside a fight, each squad takes its leader's genome, and each slime its squad's. */
export function wearBreeds(world: World): void {
  const { slimes, run, field } = world;
  if (run.phase === 'fight') return;
  for (let squad = 0; squad < run.herd.leaders.length; squad++) {
    const leader = run.herd.leaders[squad];
    if (isSameGenome(leader.worn.genome, leader.chosen.genome) && leader.worn.coat === leader.chosen.coat) continue;
    leader.worn = looksOf(leader.chosen);
    const { x, y } = run.banners[squad] ?? field.yard;
    cue(world, CUE.squadRebred, x, y, 0, squad);
    refresh(world);
  }
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] !== 0 && !isPenOnly(slimes.kind[row])) slimes.breed[row] = slimes.banner[row] + 1;
  }
}

export function warmNests(world: World, warmth: number): void {
  for (const nest of openNests(world)) {
    if (nest.pair.length > 0) nest.warmth = Math.min(WARMTH.most, nest.warmth + warmth * world.stats.nestWarmth);
  }
}

export function sendWild(world: World, from: WildSource, x: number, y: number): void {
  if (rulesOf(world).potLuck) return;
  world.run.herd.wilds.push(from);
  count(world, 'wildsMet');
  cue(world, CUE.wildArrives, x, y);
  notify(world, { type: 'wild', from });
}

/** A half-bred comes out of a cage or a champion, unless the gate is crowded already. */
export function freeWild(world: World, from: WildSource, x: number, y: number): void {
  if (world.run.herd.wilds.length < STRAYS.mostWaiting) sendWild(world, from, x, y);
}
