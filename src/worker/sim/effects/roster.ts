import { isLeftBehind } from '../../../content/loadout.ts';
import { terrainAt } from '../../../content/maps/cells.ts';
import type { SlimeKind } from '../../../content/slimes.ts';
import {
  EVOLUTIONS,
  type EvolvedKind,
  isPenOnly,
  POST,
  RECRUIT_TOKENS,
  SLIME,
  SLIME_KINDS,
} from '../../../content/slimes.ts';
import { ticks } from '../../../content/time.ts';
import { CUE } from '../../../protocol/events.ts';
import { isOpened } from '../formulas/ground.ts';
import { slimeRadius } from '../formulas/sizes.ts';
import { smallestSquad } from '../formulas/squads.ts';
import { tempoOf } from '../formulas/tempo.ts';
import { distanceTo, place, quantise } from '../maths/geometry.ts';
import { PASTIME } from '../state/bodies.ts';
import type { Fallen } from '../state/run.ts';
import { addRow } from '../state/table.ts';
import type { World } from '../state/world.ts';
import { cueAt } from './events.ts';
import { refit } from './figures.ts';
import { count, record } from './statistics.ts';

/** A kind that cannot be bought was a Warrior once. */
const PRICES: Partial<Record<SlimeKind, number>> = RECRUIT_TOKENS;

/** A new slime, by default at the house's door. It has no post until `formUp` or `postSlime` gives it one. */
export function addSlime(world: World, kind: number, x = world.field.doorstep.x, y = world.field.doorstep.y): number {
  const { slimes } = world;
  const banner = world.run.recruitTo ?? smallestSquad(world);
  const row = addRow(slimes);
  if (row < 0) return row;
  slimes.banner[row] = banner;
  slimes.breed[row] = isPenOnly(kind) ? 0 : banner + 1;
  slimes.kind[row] = kind;
  slimes.health[row] = 1;
  slimes.price[row] = PRICES[SLIME_KINDS[kind]] ?? RECRUIT_TOKENS.warrior;
  place(slimes, row, x, y);
  refit(world, row);
  world.slimeGrid.radius[row] = slimeRadius(world, row);
  record(world, 'peakSlimes', slimes.count);
  cueAt(world, CUE.slimeSpawns, slimes, row);
  return row;
}

export function postSlime({ slimes }: World, row: number, x: number, y: number): void {
  slimes.posted[row] = 1;
  slimes.tower[row] = 0;
  slimes.postX[row] = quantise(x);
  slimes.postY[row] = quantise(y);
}

/** Nothing can touch a slime in the air. */
export function leapTo(world: World, row: number, x: number, y: number): void {
  const { slimes } = world;
  slimes.goalX[row] = quantise(x);
  slimes.goalY[row] = quantise(y);
  slimes.leapTicks[row] = ticks(POST.leapSeconds);
  slimes.dashTicks[row] =
    slimes.holdTicks[row] =
    slimes.target[row] =
    slimes.pastimeTicks[row] =
    slimes.marching[row] =
      0;
  slimes.pastime[row] = PASTIME.none;
  cueAt(world, CUE.slimeLeaps, slimes, row);
}

/** A short move is a leap, and so is any between fights. A long one is a march, which takes real time. Nobody leaps off a ferry. */
export function sendToPost(world: World, row: number): void {
  const { slimes } = world;
  const afloat = terrainAt(world.field.cells, slimes.x[row], slimes.y[row]).zone === 'ferry';
  // Under tempo there is no time for a march.
  const longestLeap = world.stats.longestLeap * tempoOf(world);
  const far = afloat || distanceTo(slimes, row, slimes.postX[row], slimes.postY[row]) > longestLeap;
  if (far && isOpened(world) && world.run.phase === 'fight' && !isPenOnly(slimes.kind[row])) {
    slimes.marching[row] = 1;
    slimes.target[row] = 0;
  } else leapTo(world, row, slimes.postX[row], slimes.postY[row]);
}

/** Puts a slime that has come back where it belonged. */
export function reinstate({ slimes }: World, row: number, { squad, banner }: Fallen): void {
  if (row < 0) return;
  slimes.squad[row] = squad;
  slimes.banner[row] = banner;
  if (slimes.breed[row] > 0) slimes.breed[row] = banner + 1;
}

export function evolveSlime(world: World, row: number, to: EvolvedKind): void {
  const { slimes, run } = world;
  slimes.kind[row] = SLIME[to];
  slimes.health[row] = 1;
  slimes.evolveTicks[row] = ticks(EVOLUTIONS[to].seconds * world.stats.evolveDelay);
  if (to === 'elite' && !isLeftBehind(world.profile.loadout, 'slam')) run.abilities.slam.owned = true;
  count(world, 'evolutions');
  count(world, `evolved.${to}`);
  cueAt(world, CUE.slimeEvolves, slimes, row);
}
