import { BOSS_RULES, HAZARD, HAZARD_SPECS } from '../../../../content/bosses.ts';
import { MELEE } from '../../../../content/enemies.ts';
import { apart, type Point } from '../../../../content/geometry.ts';
import { ARENA_IDS, type ArenaId, DARK, FLOOD, FROST, REFUGES, REGENT, RUIN } from '../../../../content/regent.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { cue } from '../../effects/events.ts';
import { addHazard } from '../../effects/hazards.ts';
import { setStance } from '../../effects/march.ts';
import { hurtSlime } from '../../effects/wounds.ts';
import { arenaOf, bites, isExposed, isIcebound, regentRow } from '../../formulas/arena.ts';
import { isOutOfReach } from '../../formulas/army.ts';
import { figuresOf } from '../../formulas/circumstances.ts';
import { dangerTicksAt } from '../../formulas/danger.ts';
import { flowAt } from '../../formulas/ground.ts';
import { secondsATick } from '../../formulas/pace.ts';
import { nearestStanding } from '../../formulas/places.ts';
import { isTurn } from '../../formulas/time.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { shuffle } from '../../maths/random.ts';
import { STANCE } from '../../state/bodies.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { Arena, BossFight } from '../../state/run.ts';
import { rowsOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const found = createFound();

/** Each is so far down his way and so far across it, in its arena's `away`. None is where the army already stands. */
const PLACES: Partial<Record<ArenaId, { away: number; at: readonly (readonly [number, number])[] }>> = {
  flood: {
    away: FLOOD.away,
    at: [
      [0.45, 0.9],
      [0.45, -0.9],
      [1.65, 0],
    ],
  },
  dark: {
    away: DARK.away,
    at: [
      [0.5, 0.85],
      [0.5, -0.85],
    ],
  },
};

const isJoined = ({ enemies }: World, row: number): boolean =>
  enemies.met[row] === 1 || enemies.hp[row] < enemies.maxHp[row];

/** Where he stands, or while he is still on his way, where he will meet the army. */
function battlefield(world: World, row: number): Point {
  const { enemies, slimeGrid, ways } = world;
  const isHeld = ({ x, y }: Point) => touching(slimeGrid, x, y, MELEE.noticeRadius, found) > 0;
  const ahead = isJoined(world, row) ? undefined : ways[enemies.lane[row]].find(isHeld);
  return ahead ?? { x: enemies.x[row], y: enemies.y[row] };
}

function layRefuges(world: World, row: number, id: ArenaId): Point[] {
  const { field } = world;
  const { x, y } = battlefield(world, row);
  const onward = flowAt(world, x, y);
  const { away, at } = PLACES[id] ?? { away: 0, at: [] };
  const laid = at.map(([ahead, across]) => {
    const wanted = {
      x: Math.round(x + (onward.x * ahead - onward.y * across) * away),
      y: Math.round(y + (onward.y * ahead + onward.x * across) * away),
    };
    const place = nearestStanding(world, wanted);
    return { place, astray: apart(place, wanted) };
  });
  // There is one lamp, on the side that has the better ground, or failing that is nearer home.
  laid.sort((a, b) => a.astray - b.astray || apart(a.place, field.house) - apart(b.place, field.house));
  return laid.slice(0, id === 'dark' ? 1 : undefined).map(({ place }) => place);
}

function openArena(world: World, row: number, fight: BossFight): void {
  fight.arena = { ticks: 0, pulseTicks: 0, refuges: layRefuges(world, row, ARENA_IDS[fight.phase]) };
}

/** Whatever held the old body does not hold the new, and the frost goes with the body that made it. */
export function changeBody(world: World, row: number, fight: BossFight): void {
  const { enemies, slimes } = world;
  if (ARENA_IDS[fight.phase - 1] === 'frost') slimes.stunTicks.fill(0);
  enemies.frozenTicks[row] = enemies.stunTicks[row] = 0;
  setStance(world, row, STANCE.entering, REGENT.changeSeconds);
  openArena(world, row, fight);
}

/** Any ability frees everybody, and the cold has to build again. */
export function crackIce(world: World): void {
  const arena = world.run.boss?.arena;
  const frozen = arenaOf(world) === 'frost' ? rowsOf(world.slimes).filter((row) => isIcebound(world, row)) : [];
  if (!arena || frozen.length === 0) return;
  for (const row of frozen) world.slimes.stunTicks[row] = 0;
  arena.pulseTicks = ticks(FROST.seconds);
  cue(world, CUE.shieldBreaks, world.slimes.x[frozen[0]], world.slimes.y[frozen[0]]);
}

function flood(world: World): void {
  const { slimes } = world;
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] === 0 || !isExposed(world, row)) continue;
    slimes.slowTicks[row] = Math.max(slimes.slowTicks[row], 2);
    if (isTurn(world, row, TICKS_PER_SECOND)) hurtSlime(world, row, FLOOD.harm * figuresOf(world, row).hp);
  }
}

function frost(world: World, regent: number, arena: Arena): void {
  if (arena.pulseTicks > 0) return;
  arena.pulseTicks = ticks(FROST.seconds);
  const { slimes, enemies } = world;
  for (const row of rowsOf(slimes)) if (isExposed(world, row)) slimes.stunTicks[row] = ticks(FROST.freezeSeconds);
  cue(world, CUE.enemyFrozen, enemies.x[regent], enemies.y[regent]);
}

/** Takes back part of the progress that each blind slime has just made towards its next attack. */
function dark(world: World): void {
  const { slimes } = world;
  for (let row = 0; row < slimes.end; row++) {
    const idle = slimes.readiness[row] >= 1 || slimes.stunTicks[row] > 0 || slimes.evolveTicks[row] > 0;
    if (slimes.id[row] === 0 || idle || !isExposed(world, row)) continue;
    slimes.readiness[row] -= (1 - DARK.blindRate) * figuresOf(world, row).hitsPerSecond * secondsATick(world, row);
  }
}

function ruin(world: World, regent: number, arena: Arena): void {
  if (arena.pulseTicks > 0) return;
  arena.pulseTicks = ticks(RUIN.seconds);
  const { slimes, enemies } = world;
  const near = rowsOf(slimes).filter(
    (row) => !isOutOfReach(world, row) && distanceTo(slimes, row, enemies.x[regent], enemies.y[regent]) <= RUIN.reach,
  );
  shuffle(world.run.combatStream, near);
  const isSound = (row: number) =>
    [-1, 0, 1].every(
      (side) => dangerTicksAt(world, slimes.x[row] + side * HAZARD_SPECS[HAZARD.rift].radius, slimes.y[row]) === 0,
    );
  for (let rift = 0; rift < RUIN.rifts; rift++) {
    const row = near.find(isSound);
    if (row === undefined) return;
    addHazard(world, HAZARD.rift, slimes.x[row], slimes.y[row], enemies.damage[regent] * BOSS_RULES.slamFactor);
  }
}

const RULES: Record<ArenaId, (world: World, regent: number, arena: Arena) => void> = { flood, frost, dark, ruin };

export function ruleArena(world: World): void {
  const { enemies } = world;
  const fight = world.run.boss;
  const row = regentRow(world);
  if (!fight || row < 0) return;
  if (!fight.arena) openArena(world, row, fight);
  const [{ arena }, id] = [fight, arenaOf(world)];
  if (!arena || !id) return;
  arena.ticks++;
  // An enemy's stance waits while it is frozen or pushed, which would keep him beyond harm for as long as that went on.
  if (fight.phase > 0 && enemies.stance[row] === STANCE.entering) {
    enemies.stanceTicks[row] = Math.max(0, ticks(REGENT.changeSeconds) - arena.ticks);
    if (enemies.stanceTicks[row] === 0) enemies.stance[row] = STANCE.walking;
  }
  if (arena.pulseTicks > 0) arena.pulseTicks--;
  if (!bites(world, id)) return;
  const isFar = ({ x, y }: Point) => distanceTo(enemies, row, x, y) > REFUGES.leftBehind;
  // Refuges that he has left behind would be no place to fight from.
  const looks = arena.refuges.length > 0 && isTurn(world, row, ticks(REGENT.onsetSeconds)) && isJoined(world, row);
  if (looks && arena.refuges.every(isFar)) {
    arena.refuges = layRefuges(world, row, id);
  }
  RULES[id](world, row, arena);
}
