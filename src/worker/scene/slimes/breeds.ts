import { rankOf, TOP_RANK } from '../../../content/genomes.ts';
import type { Looks } from '../../../content/herd.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ACT, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import type { World } from '../../sim/state/world.ts';
import { amongFew } from '../kit/curves.ts';
import { appearanceOf, colourOf } from '../kit/jelly.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Memory } from '../picture/memory.ts';
import { LONG_AGO, startAct } from '../picture/memory.ts';
import type { Picture } from '../picture/picture.ts';
import { type Pose, shine, underfoot } from '../picture/pose.ts';

/** In a larger army only one slime in this many shows its sign, or the signs would hide the faces. */
const SIGNS = { forAllUpTo: 12, oneIn: 4 };
/** How fast a new breed spreads from a squad's banner, and the longest that a straggler waits for it. */
const SWEEP = { unitsPerTick: 4, mostTicks: 36 };
const SPLASH_TICKS = 16;
/** Deeper than moonlight looks, since the pools of a whole squad add up towards white. */
const MOONLIGHT = { colour: 0x4818ff, radius: 80, strength: 0.35, mostSlimes: 150 };

export const showsSigns = ({ world: { slimes } }: Picture, row: number): boolean =>
  slimes.count <= SIGNS.forAllUpTo || slimes.tower[row] !== 0 || row % SIGNS.oneIn === 0;

export function startsSweep({ cues, tick }: World, memory: Memory, cue: number): void {
  memory.breeds.sweeps[cues.detail[cue]] = { x: cues.x[cue], y: cues.y[cue], tick };
}

/** What a slime looks like now: its old self, until a new breed's sweep has reached it. */
export function looksNow({ world, memory, tick, spanTicks }: Picture, at: Pose): Looks {
  const { row } = at;
  const { worn, turnTick, sweeps } = memory.breeds;
  const looks = world.breeds[world.slimes.breed[row]];
  const sweep = sweeps[world.slimes.banner[row]];
  // While the game is paused the sweep would never come.
  if (spanTicks === 0 && sweep.tick === tick) sweep.tick = LONG_AGO;
  const was = worn[row];
  if (was && was !== looks && tick - sweep.tick <= SWEEP.mostTicks + spanTicks && world.slimes.breed[row] > 0) {
    const delay = Math.min(SWEEP.mostTicks, Math.hypot(at.x - sweep.x, at.y - sweep.y) / SWEEP.unitsPerTick);
    if (tick < sweep.tick + delay) return was;
    if (turnTick[row] < sweep.tick) {
      turnTick[row] = tick;
      startAct(memory.slimes, row, ACT.jump, tick, 192, 14);
    }
  }
  worn[row] = looks;
  return looks;
}

/** 1 as a slime takes a new breed, falling to 0. */
export const freshnessOf = ({ memory, tick }: Picture, row: number): number =>
  Math.max(0, 1 - (tick - memory.breeds.turnTick[row]) / SPLASH_TICKS);

const isMoonlit = (looks: Looks) => appearanceOf(looks).signs.some(({ strain }) => strain === 'moon');

/** The Moon strain's light, the ring under a slime of the top rank, and the splash as it takes a new breed. */
export function drawBreedMarks(picture: Picture, at: Pose, looks: Looks): void {
  const { writer, memory } = picture;
  const colour = colourOf(looks);
  if (isMoonlit(looks) && amongFew(at.row, picture.world.slimes.count, MOONLIGHT.mostSlimes))
    shine(writer, at, MOONLIGHT.colour, MOONLIGHT.radius, MOONLIGHT.strength);
  if (colour !== null && showsSigns(picture, at.row) && rankOf(looks.genome) === TOP_RANK)
    underfoot(writer, at, SHAPE.ring, 1.6).tint(colour).stroke(1.6).value(0.3).glow(0.5).motion(MOTION.breathe, at.id);
  if (freshnessOf(picture, at.row) === 0) return;
  const start = memory.breeds.turnTick[at.row];
  underfoot(writer, at, SHAPE.shock, 2.2)
    .tint(colour ?? COLOUR.cream)
    .act(ACT.expand, start, SPLASH_TICKS);
  writer
    .sprite(LAYER.top, SPRITE['fx.shot'], at.x, at.y - at.radius)
    .size(0.55)
    .tint(colour ?? COLOUR.cream)
    .particles(ACT.fountain, start, SPLASH_TICKS, 3, 24, at.id);
}
