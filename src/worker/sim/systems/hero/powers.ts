import { isBoss } from '../../../../content/enemies.ts';
import { lengthOf, type Point } from '../../../../content/geometry.ts';
import { HERO, HERO_POWER, type HeroPower, POWERS } from '../../../../content/hero.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { canHoldUp, pushEnemy, stunEnemy } from '../../effects/damage.ts';
import { cue } from '../../effects/events.ts';
import { heroHits } from '../../effects/hero.ts';
import { healSlime } from '../../effects/wounds.ts';
import { airTicksOf, HERO_STRIDE, isBowling, paceOf } from '../../formulas/hero.ts';
import { isTurn } from '../../formulas/time.ts';
import { isUnderground } from '../../formulas/traits.ts';
import { quantise } from '../../maths/geometry.ts';
import { createFound, touching } from '../../state/grid.ts';
import type { Hero } from '../../state/hero.ts';
import type { World } from '../../state/world.ts';
import { lasso, trail } from './tracks.ts';

const found = createFound();
/** What it brushes past is touched once in this many ticks. */
const BRUSH_TICKS = 10;
/** One key is seldom changed for another without a moment in which neither is down. */
const TURN_TICKS = 6;
const CONKER = { drag: 0.985, knockTicks: 4 };

function show(world: World, power: HeroPower, { x, y }: Point, value = 0, to: Point = { x, y }): void {
  cue(world, CUE.heroPower, x, y, 0, HERO_POWER[power], value, to.x, to.y);
}

function eachEnemy(world: World, { x, y }: Point, reach: number, visit: (row: number) => void): void {
  for (let at = touching(world.enemyGrid, x, y, reach, found) - 1; at >= 0; at--) {
    if (!isUnderground(world, found[at])) visit(found[at]);
  }
}

function bowl(world: World, hero: Hero): void {
  const { enemies } = world;
  if (!isBowling(hero)) return;
  eachEnemy(world, hero, HERO.blockReach, (row) => {
    const boss = isBoss(enemies.kind[row]);
    if (boss ? !isTurn(world, row, BRUSH_TICKS * 2) : enemies.pushTicks[row] > 0) return;
    const pin = { x: enemies.x[row], y: enemies.y[row] };
    const side = Math.sign(hero.stepX * (pin.y - hero.y) - hero.stepY * (pin.x - hero.x)) || 1;
    const share = (side * POWERS.bowl.push) / (paceOf(hero) || 1);
    if (!boss) pushEnemy(world, row, -hero.stepY * share, hero.stepX * share);
    heroHits(world, row, POWERS.bowl.damage);
    show(world, 'bowl', pin);
  });
}

function flop(world: World, hero: Hero, ranTicks: number): void {
  const { runUpSeconds, airSeconds, restSeconds, radius, damage, stunSeconds } = POWERS.flop;
  const lands = airTicksOf(hero) === 1;
  if (hero.flopTicks > 0) hero.flopTicks--;
  else if (hero.runTicks === 0 && ranTicks >= ticks(runUpSeconds))
    hero.flopTicks = ticks(restSeconds) + ticks(airSeconds);
  if (!lands) return;
  show(world, 'flop', hero, radius);
  eachEnemy(world, hero, radius, (row) => {
    if (!isBoss(world.enemies.kind[row]) && canHoldUp(world, row, stunSeconds)) stunEnemy(world, row, stunSeconds);
    heroHits(world, row, damage);
  });
}

/** A weight on a string, which keeps whatever speed the string gives it. */
function conker(world: World, hero: Hero): void {
  const { conker: ball } = hero;
  const { string, radius, leastSpeed, damage } = POWERS.conker;
  const dx = ball.x + ball.stepX * CONKER.drag - hero.x;
  const dy = ball.y + ball.stepY * CONKER.drag - hero.y;
  const share = Math.min(1, string / (lengthOf(dx, dy) || 1));
  // Towards zero, or rounding would keep it creeping for ever.
  ball.stepX = Math.trunc((hero.x + dx * share - ball.x) * 32) / 32 || 0;
  ball.stepY = Math.trunc((hero.y + dy * share - ball.y) * 32) / 32 || 0;
  ball.x = quantise(ball.x + ball.stepX);
  ball.y = quantise(ball.y + ball.stepY);
  if (paceOf(ball) * TICKS_PER_SECOND < leastSpeed) return;
  eachEnemy(world, ball, radius, (row) => {
    if (!isTurn(world, row, CONKER.knockTicks)) return;
    heroHits(world, row, (damage * paceOf(ball)) / HERO_STRIDE);
    show(world, 'conker', ball);
  });
}

function cheer(world: World, hero: Hero): void {
  const { slimes } = world;
  if (hero.runTicks === 0) return;
  for (let at = touching(world.slimeGrid, hero.x, hero.y, POWERS.cheer.radius, found) - 1; at >= 0; at--) {
    const row = found[at];
    if (!isTurn(world, row, BRUSH_TICKS * 2)) continue;
    healSlime(world, row, POWERS.cheer.heals);
    slimes.readiness[row] = Math.max(1, slimes.readiness[row]);
    slimes.venomTicks[row] = slimes.stunTicks[row] = 0;
    cue(world, CUE.heroPower, slimes.x[row], slimes.y[row], slimes.id[row], HERO_POWER.cheer);
  }
}

/** Its size counts wherever it fights. */
function giant(world: World, hero: Hero): void {
  if (hero.stillTicks === ticks(POWERS.giant.stillSeconds)) show(world, 'giant', hero, HERO.reach * POWERS.giant.size);
}

function whip(world: World, hero: Hero): void {
  const { enemies } = world;
  const { runUpSeconds, restSeconds, length, width, damage } = POWERS.whip;
  const { heading } = hero;
  if (hero.whipTicks > 0) hero.whipTicks--;
  if (hero.stillTicks > TURN_TICKS) hero.heading = null;
  const turnsAbout =
    heading && heading.x * hero.stepX + heading.y * hero.stepY < -0.5 * lengthOf(heading.x, heading.y) * paceOf(hero);
  if (!turnsAbout) {
    if (hero.runTicks >= ticks(runUpSeconds) && paceOf(hero) > HERO_STRIDE / 2)
      hero.heading = { x: hero.stepX, y: hero.stepY };
    return;
  }
  hero.heading = null;
  if (hero.whipTicks > 0) return;
  hero.whipTicks = ticks(restSeconds);
  const pace = lengthOf(heading.x, heading.y);
  const [aheadX, aheadY] = [heading.x / pace, heading.y / pace];
  show(world, 'whip', hero, width, { x: hero.x + aheadX * length, y: hero.y + aheadY * length });
  eachEnemy(world, hero, length, (row) => {
    const [dx, dy] = [enemies.x[row] - hero.x, enemies.y[row] - hero.y];
    const inLine = Math.abs(dx * aheadY - dy * aheadX) <= width + world.enemyGrid.radius[row];
    if (inLine && dx * aheadX + dy * aheadY >= 0) heroHits(world, row, damage);
  });
}

const POWER_RULES = { bowl, trail, flop, conker, lasso, cheer, giant, whip } satisfies Record<HeroPower, unknown>;

/** `ranTicks` is how long it had run before this tick's step. */
export function usePowers(world: World, hero: Hero, ranTicks: number): void {
  for (const power of hero.powers) POWER_RULES[power](world, hero, ranTicks);
}
