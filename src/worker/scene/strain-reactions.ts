import { BREED_IDS } from '../../content/breeds.ts';
import { TRAIT } from '../../content/traits.ts';
import { CUE } from '../../protocol/events.ts';
import { ACT } from '../../protocol/frame/index.ts';
import { showDamage } from './damage.ts';
import type { EffectName } from './effects/index.ts';
import { MOVES } from './effects/moves.ts';
import { isReady, recentNear } from './effects/pool.ts';
import { acts, flinches, type Reaction, show, shows, sparsely, subjectOf, when } from './responses.ts';

/** A shield that is struck without pause must not strobe. */
const GUARD_GAP_TICKS = 18;
const MARK_SPACING = 22;
const MOVE_SPACING = 60;
const GUST = 30;
const TICKS_A_LEAP = 0.8;

const IS_ACID = BREED_IDS.map((breed) => breed.includes('acid'));

const soursVictim: Reaction = (world, memory, cue) => {
  const row = subjectOf(world, memory, 'enemies', cue);
  if (row >= 0) memory.enemies.acidTick[row] = world.tick;
};
const sours = when((breed) => IS_ACID[breed], soursVictim);

const marksVictim: Reaction = (world, memory, cue) => {
  const { cues, tick, field } = world;
  const pool = memory.pools.strainHit;
  if (!isReady(pool, tick) || recentNear(pool, tick - 9, cues.x[cue], cues.y[cue], MARK_SPACING)) return;
  const row = subjectOf(world, memory, 'enemies', cue);
  const mark = show(world, memory, 'strainHit', cue);
  if (!mark) return;
  mark.value = row < 0 ? 0 : memory.enemies.height[row];
  const away = Math.atan2(mark.y - field.house.y, mark.x - field.house.x);
  mark.toX += Math.cos(away) * GUST;
  mark.toY += Math.sin(away) * GUST;
};

/** A move that is shown is shown whole, so its chain, whose cues follow it, is not thinned. */
const performs: Reaction = (world, memory, cue) => {
  const { cues, tick } = world;
  const pool = memory.pools.move;
  if (recentNear(pool, tick - pool.style.ticks + 8, cues.x[cue], cues.y[cue], MOVE_SPACING)) return;
  if (!show(world, memory, 'move', cue) || !MOVES[cues.detail[cue]]?.leaps) return;
  for (let link = cue + 1; link < cues.count && cues.kind[link] === CUE.arc; link++) {
    const leap = show(world, memory, 'leap', link);
    if (leap) leap.tick += (link - cue - 1) * TICKS_A_LEAP;
  }
};

/** An effect that is fitted to its enemy: its value is the kind, and its second place the way that it faces. */
const fits =
  (name: EffectName): Reaction =>
  (world, memory, cue) => {
    const row = subjectOf(world, memory, 'enemies', cue);
    const effect = row < 0 ? null : show(world, memory, name, cue);
    if (!effect) return;
    effect.value = world.enemies.kind[row];
    effect.toX -= memory.enemies.facesLeft[row];
  };

const guards: Reaction = (world, memory, cue) => {
  const row = subjectOf(world, memory, 'enemies', cue);
  if (row >= 0 && world.tick - memory.enemies.guardTick[row] >= GUARD_GAP_TICKS)
    memory.enemies.guardTick[row] = world.tick;
};

export const STRAIN_REACTIONS = {
  strainHit: [sours, marksVictim],
  enemyBurns: [(world, memory, cue) => showDamage(world, memory, cue, subjectOf(world, memory, 'enemies', cue), false)],
  arc: [shows('arc')],
  breedMove: [sours, performs],
  traitHolds: [fits('ricochet'), when((trait) => trait === TRAIT.shielded, guards)],
  traitOff: [fits('traitLoss'), acts('enemies', ACT.land)],
  enemyDives: [shows('digging')],
  enemySurfaces: [acts('enemies', ACT.pop), shows('digging')],
  venomCloud: [sparsely('venomCloud')],
  slimeEnvenomed: [flinches('slimes')],
} satisfies Record<string, Reaction[]>;
