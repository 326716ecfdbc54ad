import { lengthOf, type Point } from '../../../../content/geometry.ts';
import { HERO } from '../../../../content/hero.ts';
import { flowAt } from '../../formulas/ground.ts';
import { nearestStanding } from '../../formulas/places.ts';
import { squadRows, standingSquads } from '../../formulas/squads.ts';
import { bestEnemy } from '../../formulas/targeting.ts';
import { isTurn } from '../../formulas/time.ts';
import type { Hero } from '../../state/hero.ts';
import type { World } from '../../state/world.ts';

const [PLACE_TICKS, LOOK_TICKS] = [30, 10];
/** It stands this far behind a squad's last rank, where it can be seen, and meets what gets through. */
const BEHIND = 30;

function middleOf({ slimes }: World, rows: readonly number[]): Point {
  const mean = (posts: Float32Array) => rows.reduce((sum, row) => sum + posts[row], 0) / rows.length;
  return { x: mean(slimes.postX), y: mean(slimes.postY) };
}

/** Behind the squad that is nearest, so that a hero who is left by a squad keeps to it. */
function placeOf(world: World, hero: Hero): Point {
  const { slimes } = world;
  const places = standingSquads(world).flatMap((squad) => {
    const rows = squadRows(world, squad);
    if (rows.length === 0) return [];
    const { x, y } = middleOf(world, rows);
    const on = flowAt(world, x, y);
    const back =
      BEHIND + Math.max(...rows.map((row) => (slimes.postX[row] - x) * on.x + (slimes.postY[row] - y) * on.y));
    return [{ x: Math.round(x + on.x * back), y: Math.round(y + on.y * back) }];
  });
  const away = ({ x, y }: Point) => lengthOf(x - hero.x, y - hero.y);
  return nearestStanding(world, places.sort((a, b) => away(a) - away(b))[0] ?? world.field.yard);
}

export function followSquad(world: World, hero: Hero): void {
  if (!hero.to || isTurn(world, 0, PLACE_TICKS)) hero.to = placeOf(world, hero);
  if (!isTurn(world, 0, LOOK_TICKS)) return;
  const enemy = bestEnemy(world, 'house', hero.to.x, hero.to.y, HERO.leash);
  hero.after = enemy < 0 ? 0 : world.enemies.id[enemy];
}
