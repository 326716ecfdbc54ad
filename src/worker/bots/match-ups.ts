// One squad against one theme, to see what suits what.

import { FOOD } from '../../content/economy.ts';
import { ENEMIES, ENEMY } from '../../content/enemies.ts';
import { type Genome, PLAIN } from '../../content/genomes.ts';
import { alongPath } from '../../content/geometry.ts';
import { PENS } from '../../content/ranch.ts';
import { EVOLUTIONS, RECRUIT_TOKENS, SLIME, type SlimeKind } from '../../content/slimes.ts';
import type { ThemeId } from '../../content/themes.ts';
import { ticks } from '../../content/time.ts';
import { trainingPrice } from '../../content/training.ts';
import { WAVE_TIMING } from '../../content/waves.ts';
import { stepUnseen } from '../playback/index.ts';
import { createWorld } from '../sim/create.ts';
import { formUp, standAtPosts } from '../sim/effects/formation.ts';
import { addStud, wearBreeds } from '../sim/effects/herd.ts';
import { addSlime } from '../sim/effects/roster.ts';
import { refresh, settle } from '../sim/effects/settle.ts';
import { openValley } from '../sim/effects/site.ts';
import { rescale, spawnEnemy } from '../sim/effects/spawn.ts';
import { giveTrait } from '../sim/effects/traits.ts';
import { drawKind, fillLane, weightOf } from '../sim/formulas/composing.ts';
import { between, createStream } from '../sim/maths/random.ts';
import { clearTable, removeRow, rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { standsOf } from './stands.ts';

export const FIGHTERS = ['rancher', 'warrior', 'veteran', 'elite', 'crystal', 'shadow'] as const satisfies SlimeKind[];
export type Fighter = (typeof FIGHTERS)[number];

/** A squad of a ranch of wave 19, on Millbrook's middle lane. It has one of `squads` shares of the pen and the purse. */
const RANCH = { wave: 19, lane: 1, penLevel: 3, squads: 2, training: 6 };
const HEADS = PENS[RANCH.penLevel].capacity / RANCH.squads;
/** One lane's share of the wave, with more HP than any squad can get through. */
const LANE = { bodies: 20, packs: 5, gapSeconds: 6, toughness: 0.6, seconds: 70, start: 330, lineY: 150 };

const essencePrice = (essence = 0): number => (essence * FOOD.tokens) / FOOD.essence;

/** In tokens, with essence at the price of food. */
function costOf(kind: Fighter): number {
  if (kind === 'rancher' || kind === 'warrior') return RECRUIT_TOKENS[kind];
  const from = kind === 'veteran' ? 'warrior' : 'veteran';
  return costOf(from) + essencePrice(EVOLUTIONS[kind].from[from]);
}

/** Every squad has the purse that would just fill it with Crystals, and spends what is left on training. */
function muster(seed: number, kinds: readonly Fighter[], genome: Genome): World {
  const world = createWorld(seed);
  const { run } = world;
  const army: Fighter[] = [];
  let purse = HEADS * costOf('crystal');
  for (let at = 0; at < HEADS && costOf(kinds[at % kinds.length]) <= purse; at++) {
    army.push(kinds[at % kinds.length]);
    purse -= costOf(army[at]);
  }
  let left = RANCH.squads * purse;
  run.training.damage = run.training.health = RANCH.training;
  for (let turn = 0; ; turn++) {
    const training = turn % 3 === 2 ? 'health' : 'damage';
    left -= trainingPrice(training, run.training[training]);
    if (left < 0) break;
    run.training[training]++;
  }
  clearTable(world.slimes);
  Object.assign(run, { wave: RANCH.wave, penLevel: RANCH.penLevel });
  addStud(world, { genome, coat: null });
  openValley(world, run.wave);
  run.banners[0] = standsOf(world)[RANCH.lane];
  clearTable(world.structures);
  for (const kind of army) addSlime(world, SLIME[kind]);
  wearBreeds(world);
  formUp(world);
  standAtPosts(world);
  // The wave's own enemies never come, and its weather is left out.
  Object.assign(run, { phase: 'fight', scheduleTicks: Number.NEGATIVE_INFINITY });
  world.plan = { ...world.plan, weather: null };
  refresh(world);
  settle(world);
  return world;
}

/** The share of a theme's HP that a squad gets through before it is past or time is up, less a quarter of the share of its own that it loses. */
export function scoreOf(seed: number, theme: ThemeId, kinds: readonly Fighter[], genome = PLAIN): number {
  const world = muster(seed, kinds, genome);
  const { enemies, slimes } = world;
  const heads = slimes.count;
  const stream = createStream(seed, 0);
  const { path } = world.field.lanes[RANCH.lane];
  const column = fillLane(stream, { theme, bearers: 1 }, LANE.bodies, () => drawKind(stream, RANCH.wave, 0));
  const size = Math.ceil(column.length / LANE.packs);
  const dueAt = (at: number) => ticks(Math.floor(at / size) * LANE.gapSeconds + (at % size) * WAVE_TIMING.fileSeconds);
  /** By id: what each weighs, and how much of that it has left. */
  const sent = new Map<number, { weight: number; left: number }>();
  for (let [tick, next] = [0, 0]; tick < ticks(LANE.seconds) && (next < column.length || enemies.count > 0); tick++) {
    for (; next < column.length && dueAt(next) <= tick; next++) {
      const { kind, trait } = column[next];
      const { x, y } = alongPath(path, LANE.start + between(stream, 0, 20));
      for (let body = 0; body < (ENEMIES[kind].pack ?? 1); body++) {
        const row = spawnEnemy(world, ENEMY[kind], x, y + body, RANCH.lane);
        rescale(world, row, LANE.toughness, 1);
        if (trait) giveTrait(world, row, trait);
        sent.set(enemies.id[row], { weight: weightOf(kind) / (ENEMIES[kind].pack ?? 1), left: 0 });
      }
    }
    stepUnseen(world);
    for (const row of rowsOf(enemies)) {
      const past = enemies.y[row] > LANE.lineY;
      const one = sent.get(enemies.id[row]);
      if (one && (past || tick === ticks(LANE.seconds) - 1)) one.left = past ? 1 : enemies.hp[row] / enemies.maxHp[row];
      if (past) removeRow(enemies, row);
    }
  }
  const all = [...sent.values()];
  const lost = 1 - rowsOf(slimes).reduce((sum, row) => sum + slimes.health[row], 0) / heads;
  return (
    1 -
    lost / 4 -
    all.reduce((sum, { weight, left }) => sum + weight * left, 0) / all.reduce((sum, { weight }) => sum + weight, 0)
  );
}
