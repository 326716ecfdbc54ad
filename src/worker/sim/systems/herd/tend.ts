import { aRankLower } from '../../../../content/genomes.ts';
import { type Nest, type Stud, WARMTH, WILD_CALLS } from '../../../../content/herd.ts';
import { SLIME } from '../../../../content/slimes.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue } from '../../effects/events.ts';
import { addStud, asAncestor, sendWild, warmNests, wearBreeds } from '../../effects/herd.ts';
import { count } from '../../effects/statistics.ts';
import { clutchOf } from '../../formulas/clutch.ts';
import { luckOf, studOf } from '../../formulas/herd.ts';
import { createStream } from '../../maths/random.ts';
import type { World } from '../../state/world.ts';

const CLUTCH_TOPIC = -1_000_000;
/** Nests take their topics in banks of this many, so that a seed's clutches do not depend on how many nests there may be. */
const BANK = 4;
const topicOf = (nest: number, laid: number): number =>
  CLUTCH_TOPIC * (1 + Math.floor(nest / BANK)) - (laid * BANK + (nest % BANK));

/** A clutch follows from the seed, the nest and how many it has had, so neither a retry nor a reload rolls it again. */
function lay(world: World, nest: Nest): void {
  const { run, field } = world;
  // The elder first, or turning a pair round would give other babies.
  const [mother, father] = nest.pair.toSorted((a, b) => a - b).map((id) => studOf(world, id));
  if (!mother || !father) return;
  const index = run.herd.nests.indexOf(nest);
  const stream = createStream(run.seed, topicOf(index, nest.laid++));
  nest.warmth--;
  nest.clutch = {
    babies: clutchOf(stream, mother, father, luckOf(world)),
    parents: [asAncestor(mother), asAncestor(father)],
    generation: Math.max(mother.generation, father.generation) + 1,
  };
  count(world, 'clutches');
  cue(world, CUE.clutchLaid, field.doorstep.x, field.doorstep.y, 0, index);
}

export function layClutches(world: World): void {
  for (const nest of world.run.herd.nests) if (nest.warmth >= 1 && !nest.clutch) lay(world, nest);
}

/** Wild slimes call and nests lay between fights, when there is time to look. */
export function tendHerd(world: World): void {
  const { run, field, map } = world;
  if (run.phase === 'fight' || map.director.type !== 'waves') return;
  wearBreeds(world);
  while (run.herd.calls < WILD_CALLS.length && WILD_CALLS[run.herd.calls].wave <= run.wave) {
    sendWild(world, WILD_CALLS[run.herd.calls++].from, field.doorstep.x, field.doorstep.y);
    const isLast = run.herd.calls === WILD_CALLS.length;
    if (isLast && world.stats.farWilds > 0) sendWild(world, 'afar', field.doorstep.x, field.doorstep.y);
  }
  layClutches(world);
}

export function warmAfterWave(world: World): void {
  const breeders = Math.min(WARMTH.mostBreeders, world.figures[SLIME.breeder].count);
  warmNests(world, WARMTH.wave + WARMTH.breeder * breeders);
}

export function inherit(world: World, heirs: readonly Stud[]): void {
  for (const heir of heirs) addStud(world, { genome: aRankLower(heir.genome), coat: heir.coat }, heir);
}
