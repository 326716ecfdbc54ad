// The two powers that are made of where it has run.

import { lengthOf, type Point } from '../../../../content/geometry.ts';
import { HERO_POWER, POWERS, TRACKS } from '../../../../content/hero.ts';
import { TICKS_PER_SECOND, ticks } from '../../../../content/time.ts';
import { CUE } from '../../../../protocol/events.ts';
import { hurtEnemy, stunEnemy } from '../../effects/damage.ts';
import { cue } from '../../effects/events.ts';
import { heroHits } from '../../effects/hero.ts';
import { heroDamage } from '../../formulas/hero.ts';
import { isTurn } from '../../formulas/time.ts';
import { isAloft, isUnderground } from '../../formulas/traits.ts';
import { distanceTo } from '../../maths/geometry.ts';
import { SHOT_KIND } from '../../state/bodies.ts';
import type { Hero } from '../../state/hero.ts';
import { rowsOf } from '../../state/table.ts';
import type { World } from '../../state/world.ts';

const STING_TICKS = 10;
/** Fewer marks than this enclose nothing. */
const SHORTEST_LOOP = 8;

export function leaveTracks(hero: Hero): void {
  const { tracks, powers } = hero;
  for (const track of tracks) track.lifeTicks--;
  while (tracks.length > 0 && (tracks[0].lifeTicks <= 0 || tracks.length >= TRACKS.most)) tracks.shift();
  hero.rope = Math.min(hero.rope, tracks.length);
  if (hero.stillTicks > 0 || hero.downTicks > 0 || !(powers.includes('trail') || powers.includes('lasso'))) return;
  const last = tracks.at(-1);
  if (last && lengthOf(last.x - hero.x, last.y - hero.y) < TRACKS.spacing) return;
  tracks.push({ x: Math.round(hero.x), y: Math.round(hero.y), lifeTicks: ticks(TRACKS.seconds) });
  hero.rope++;
}

export function trail(world: World, { tracks }: Hero): void {
  const { enemies } = world;
  if (tracks.length === 0) return;
  for (let row = 0; row < enemies.end; row++) {
    if (enemies.id[row] === 0 || !isTurn(world, row, STING_TICKS)) continue;
    if (isAloft(world, row) || isUnderground(world, row)) continue;
    const reach = POWERS.trail.radius + world.enemyGrid.radius[row];
    if (!tracks.some(({ x, y }) => distanceTo(enemies, row, x, y) <= reach)) continue;
    enemies.slowTicks[row] = Math.max(enemies.slowTicks[row], STING_TICKS * 3);
    hurtEnemy(world, row, (heroDamage(world) * POWERS.trail.damage * STING_TICKS) / TICKS_PER_SECOND, SHOT_KIND.effect);
    cue(world, CUE.heroPower, enemies.x[row], enemies.y[row], 0, HERO_POWER.trail);
  }
}

function areaOf(loop: readonly Point[]): number {
  const twice = loop.reduce((sum, { x, y }, at) => {
    const next = loop[(at + 1) % loop.length];
    return sum + x * next.y - next.x * y;
  }, 0);
  return Math.abs(twice) / 2;
}

function encloses(loop: readonly Point[], x: number, y: number): boolean {
  const crossings = loop.filter((from, at) => {
    const to = loop[(at + 1) % loop.length];
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
  });
  return crossings.length % 2 === 1;
}

export function lasso(world: World, hero: Hero): void {
  const { enemies } = world;
  const { tracks } = hero;
  const { gap, leastArea, damage, stunSeconds } = POWERS.lasso;
  if (hero.stillTicks > 0) return;
  let knot = tracks.length - hero.rope;
  const last = tracks.length - SHORTEST_LOOP;
  while (knot <= last && lengthOf(tracks[knot].x - hero.x, tracks[knot].y - hero.y) > gap) knot++;
  if (knot > last) return;
  const loop = tracks.slice(knot);
  const area = areaOf(loop);
  if (area < leastArea) return;
  hero.rope = 0;
  const [x, y] = (['x', 'y'] as const).map((axis) => loop.reduce((sum, mark) => sum + mark[axis], 0) / loop.length);
  cue(world, CUE.heroPower, x, y, 0, HERO_POWER.lasso, Math.sqrt(area / Math.PI));
  for (const row of rowsOf(enemies)) {
    if (isUnderground(world, row) || !encloses(loop, enemies.x[row], enemies.y[row])) continue;
    stunEnemy(world, row, stunSeconds);
    heroHits(world, row, damage);
  }
}
