// What each cue throws about: goo for the ground, and particles and winds for the air.

import { ABILITY_IDS, type AbilityId } from '../../content/abilities.ts';
import { HAZARD } from '../../content/bosses.ts';
import { ENEMY_SPECS, isBoss } from '../../content/enemies.ts';
import { terrainAt } from '../../content/maps/cells.ts';
import { SLIME_SPECS } from '../../content/slimes.ts';
import type { StrainId } from '../../content/strains.ts';
import { TOWER_SHOTS } from '../../content/towers.ts';
import type { CueKind } from '../../protocol/events.ts';
import { addSplash, LOG, SPLASH, type SplashKind, type SplashLog } from '../../protocol/frame/index.ts';
import { rowOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { THROES_TICKS } from './effects/deaths.ts';
import { MOVES } from './effects/moves.ts';
import { recentNear } from './effects/pool.ts';
import { between, noise } from './kit/curves.ts';
import { ENEMY_ANIMATIONS } from './kit/enemy-animations.ts';
import { colourOf } from './kit/jelly.ts';
import { COLOUR, gooOf, ICHOR } from './kit/palette.ts';
import { BREED_LOOKS } from './kit/strains.ts';
import type { Memory } from './picture/memory.ts';
import type { Picture } from './picture/picture.ts';
import { type Reaction, when } from './responses.ts';

/** The most in one tick, so that the page's work has a bound however many die. Hits make way for deaths. */
const MOST = { stains: 2, hits: 4, all: 24 };
const STAINING_ATTACKS = 0.03;
/** So many rows of the enemies are looked at in a tick, to see whether they burn. */
const ROWS_WATCHED = 16;
const BOSS_REACH = 170;

function add(world: World, { splashes }: Memory, cue: number, kind: SplashKind, radius: number, colour = 0): void {
  if (splashes.thisTick.all++ >= MOST.all && kind !== SPLASH.vortex) return;
  addSplash(splashes.log, kind, world.tick, world.cues.x[cue], world.cues.y[cue], radius, colour);
}

/** Water takes no stain, and nor does anything else that cannot be stood on. */
function takesStain({ field }: World, x: number, y: number): boolean {
  const { footing, speed, harm } = terrainAt(field.cells, x, y);
  return footing > 0 && !speed && !harm;
}

function stain(world: World, { splashes }: Memory, x: number, y: number, radius: number, colour: number): void {
  const { thisTick, log } = splashes;
  if (!takesStain(world, x, y) || thisTick.stains++ >= MOST.stains || thisTick.all++ >= MOST.all) return;
  addSplash(log, SPLASH.stain, world.tick, x, y, radius * world.bodyScale, colour);
}

const gooOfSlime = ({ breeds }: World, kind: number, breed: number) =>
  gooOf(colourOf(breeds[breed]) ?? SLIME_SPECS[kind].colour);

/** As wide as the cue's value says, unless a radius is given. */
const throws =
  (kind: SplashKind, colour = 0, radius?: number): Reaction =>
  (world, memory, cue) =>
    add(world, memory, cue, kind, radius ?? world.cues.value[cue], colour);
const blasts = (radius?: number) => throws(SPLASH.blast, 0, radius);

const bossBursts: Reaction = (world, { splashes: { log } }, cue) => {
  const { cues } = world;
  const [tick, x, y, colour] = [world.tick + THROES_TICKS, cues.x[cue], cues.y[cue], ICHOR[cues.detail[cue]]];
  if (takesStain(world, x, y)) addSplash(log, SPLASH.stain, tick, x, y, 48, colour);
  addSplash(log, SPLASH.blast, tick, x, y, 2 * BOSS_REACH);
  addSplash(log, SPLASH.drops, tick, x, y, BOSS_REACH, colour);
  addSplash(log, SPLASH.embers, tick, x, y, BOSS_REACH, COLOUR.gold);
};

const enemyDies: Reaction = (world, memory, cue) => {
  const kind = world.cues.detail[cue];
  const radius = ENEMY_SPECS[kind].radius * world.cues.value[cue];
  const spray = ENEMY_ANIMATIONS[kind].remains === 'chips' ? SPLASH.chips : SPLASH.drops;
  stain(world, memory, world.cues.x[cue], world.cues.y[cue], radius * 1.1, ICHOR[kind]);
  add(world, memory, cue, spray, radius * 2.6 * world.bodyScale, ICHOR[kind]);
};

const slimeFalls: Reaction = (world, memory, cue) => {
  const { cues } = world;
  const colour = gooOfSlime(world, cues.detail[cue], cues.value[cue]);
  stain(world, memory, cues.x[cue], cues.y[cue], 15, colour);
  add(world, memory, cue, SPLASH.drops, 38 * world.bodyScale, colour);
};

/** A blow knocks a few drops out of its victim. */
const spatters: Reaction = (world, memory, cue) => {
  if (memory.splashes.thisTick.hits++ >= MOST.hits) return;
  const row = rowOf(world.enemies, world.cues.id[cue]);
  if (row >= 0) add(world, memory, cue, SPLASH.drops, 14 * world.bodyScale, ICHOR[world.enemies.kind[row]]);
};

/** Now and then an attack leaves some of the slime's own goo where it was aimed. */
const dribbles: Reaction = (world, memory, cue) => {
  const { cues, slimes, tick } = world;
  const row = noise(tick * 64 + cue) < STAINING_ATTACKS ? rowOf(slimes, cues.id[cue]) : -1;
  if (row < 0) return;
  const [x, y] = [cues.toX[cue] + between(-16, 16, noise(tick)), cues.toY[cue] + between(-10, 10, noise(-tick))];
  stain(world, memory, x, y, 8.5, gooOfSlime(world, slimes.kind[row], slimes.breed[row]));
};

const SPRAYS: Partial<Record<StrainId, SplashKind>> = {
  ember: SPLASH.embers,
  rime: SPLASH.frost,
  acid: SPLASH.drops,
  stone: SPLASH.chips,
  honey: SPLASH.drops,
};

/** Only a move that is shown throws anything. */
const performs: Reaction = (world, memory, cue) => {
  const { cues, tick } = world;
  const move = MOVES[cues.detail[cue]];
  if (!move || move.leaps || !recentNear(memory.pools.move, tick, cues.x[cue], cues.y[cue], 1)) return;
  if (move.push) add(world, memory, cue, move.push < 0 ? SPLASH.vortex : SPLASH.blast, move.radius);
  for (const { id, colour } of BREED_LOOKS[cues.detail[cue]]) {
    const spray = SPRAYS[id];
    if (spray) add(world, memory, cue, spray, move.radius * 0.7, colour);
  }
};

const casts = (ability: AbilityId, ...reactions: Reaction[]) => when((id) => ABILITY_IDS[id] === ability, ...reactions);
const isFrosty = (shot: number) => TOWER_SHOTS[shot] === 'frostBolt';

export const SPLASH_REACTIONS: Partial<Record<CueKind, Reaction[]>> = {
  slimeAttacks: [dribbles],
  enemyHit: [spatters],
  enemyCrit: [spatters],
  enemyDies: [when(isBoss, bossBursts), when((kind) => !isBoss(kind), enemyDies)],
  breedMove: [performs],
  enemySurfaces: [throws(SPLASH.chips, COLOUR.wood, 30)],
  enemySinks: [throws(SPLASH.drops, COLOUR.ice, 34)],
  enemySpawns: [when(isBoss, blasts(2 * BOSS_REACH))],
  slimeFalls: [slimeFalls],
  slimeLands: [blasts(30)],
  burst: [blasts()],
  cast: [
    casts('shove', blasts()),
    casts('slam', blasts(), throws(SPLASH.chips, COLOUR.wood), throws(SPLASH.embers, COLOUR.gold)),
    casts('frost', throws(SPLASH.frost, COLOUR.ice)),
    casts('vortex', throws(SPLASH.vortex), throws(SPLASH.frost, COLOUR.essence)),
  ],
  shotBursts: [
    blasts(),
    when(isFrosty, throws(SPLASH.frost, COLOUR.ice)),
    when((shot) => TOWER_SHOTS[shot] === 'cannonball', throws(SPLASH.embers, COLOUR.fire)),
  ],
  hazardLands: [
    when((kind) => kind === HAZARD.slam, blasts(), throws(SPLASH.chips, COLOUR.dust)),
    when((kind) => kind === HAZARD.shard || kind === HAZARD.iceWall, throws(SPLASH.frost, COLOUR.ice)),
    when((kind) => kind === HAZARD.flop, blasts(), throws(SPLASH.drops, COLOUR.ice)),
    when((kind) => kind === HAZARD.fire || kind === HAZARD.pumpkin, throws(SPLASH.embers, COLOUR.fire)),
  ],
  structureGone: [throws(SPLASH.chips, COLOUR.wood, 45)],
  bossPhase: [blasts(BOSS_REACH)],
  shieldBreaks: [blasts(BOSS_REACH), throws(SPLASH.chips, COLOUR.gold, 110)],
};

/** Burning enemies shed embers. They take turns, so each of a few sheds often and each of thousands seldom. */
function smoulder({ enemies, tick, bodyScale }: World, log: SplashLog): void {
  const turns = Math.max(5, Math.ceil(enemies.end / ROWS_WATCHED));
  for (let row = tick % turns; row < enemies.end; row += turns) {
    if (enemies.id[row] !== 0 && enemies.burn[row] > 0)
      addSplash(log, SPLASH.embers, tick, enemies.x[row], enemies.y[row], 9 * bodyScale, COLOUR.fire);
  }
}

/** Call it before a tick's cues are read. */
export function advanceSplashes(world: World, { splashes }: Memory): void {
  const { tick, run } = world;
  if (tick === splashes.tick) return;
  if (run.phase === 'fight') splashes.log[LOG.fightTicks]++;
  splashes.tick = tick;
  const { thisTick } = splashes;
  thisTick.stains = thisTick.hits = thisTick.all = 0;
  smoulder(world, splashes.log);
}

export function drawSplashes({ writer, memory }: Picture): void {
  writer.splashes = memory.splashes.log;
}
