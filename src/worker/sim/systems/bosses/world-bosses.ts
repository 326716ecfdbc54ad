// What a world's boss has that a King has not: a ward to keep up, and a prize in place of crowns.

import { ENEMY_KINDS } from '../../../../content/enemies.ts';
import { alongPath, type Point } from '../../../../content/geometry.ts';
import { PICKUP } from '../../../../content/pickups.ts';
import { HOUSE } from '../../../../content/ranch.ts';
import { PULSE_TICKS } from '../../../../content/traits.ts';
import { isWorldBoss, WALLOW, WORLD_BOSS_RULES, type WorldBossKind } from '../../../../content/world-bosses.ts';
import { CUE } from '../../../../protocol/events.ts';
import { drop } from '../../effects/drops.ts';
import { cue, cueAt } from '../../effects/events.ts';
import { earn } from '../../effects/purse.ts';
import { setWard, unveil } from '../../effects/wards.ts';
import { waveReward } from '../../formulas/pay.ts';
import { rowsOfRole } from '../../formulas/structures.ts';
import { isTurn } from '../../formulas/time.ts';
import { isWater, towersLighting, unguardedOutposts } from '../../formulas/wards.ts';
import { STANCE } from '../../state/bodies.ts';
import type { BossFight } from '../../state/run.ts';
import type { World } from '../../state/world.ts';

const WARDS: Record<WorldBossKind, (world: World, row: number, fight: BossFight) => void> = {
  elderOak(_world, _row, fight) {
    if (fight.ward === 0 && fight.wardTicks === 0) fight.ward = 1;
  },
  reaper(world, row, fight) {
    setWard(world, row, fight, unguardedOutposts(world).length / Math.max(1, rowsOfRole(world, 'outpost').length));
  },
  mireToad(world, row, fight) {
    const { enemies } = world;
    if (enemies.stance[row] === STANCE.leaping) return;
    setWard(world, row, fight, isWater(world, enemies.x[row], enemies.y[row]) ? 1 : 0);
    if (fight.ward === 0) fight.mendingHp = 0;
    const hp = Math.min(fight.mendingHp * WALLOW.pulseShare, enemies.maxHp[row] - enemies.hp[row]);
    if (hp < 1 || enemies.hp[row] <= 0) return;
    fight.mendingHp -= hp;
    enemies.hp[row] += hp;
    cueAt(world, CUE.enemyHealed, enemies, row, hp);
  },
  nightStag(world, row, fight) {
    const { enemies, run } = world;
    // It outruns its mark.
    if (enemies.stance[row] === STANCE.leaping && run.mark === fight.id) run.mark = run.markTicks = 0;
    if (run.mark === fight.id || towersLighting(world, enemies.x[row], enemies.y[row]).length > 0)
      unveil(world, row, fight);
    else if (fight.wardTicks === 0) fight.ward = 1;
  },
};

export function tendWard(world: World, row: number, fight: BossFight): void {
  const kind = ENEMY_KINDS[world.enemies.kind[row]];
  if (fight.wardTicks > 0) fight.wardTicks--;
  if (isWorldBoss(kind) && isTurn(world, row, PULSE_TICKS)) WARDS[kind](world, row, fight);
}

/** How far along its lane it would like to appear, the best first, and the room that it needs under the top of the view. */
const ENTRANCES = [140, 100, 190, 240];
const HEADROOM = 130;

/** It makes a show of arriving, and so comes up where all of it can be seen, if the lane has such a place. */
export function openEntrance({ field, map, run }: World, lane: number): Point {
  const { path } = field.lanes[lane];
  // A lane that runs along the top of the view comes down only much farther on.
  const farther =
    map.stages[run.site.stage].arenaTop === undefined ? [] : Array.from({ length: 50 }, (_, step) => 260 + step * 10);
  const places = [...ENTRANCES, ...farther].map((distance) => alongPath(path, distance));
  return places.find(({ y }) => y >= field.bounds.top + HEADROOM) ?? places[0];
}

export function payPrize(world: World, row: number): void {
  const { run, enemies } = world;
  const { points, waves, hearts } = WORLD_BOSS_RULES.prize;
  const [x, y] = [enemies.x[row], enemies.y[row]];
  const tokens = Math.round(waveReward(world, run.wave) * waves);
  run.tally.points += points;
  earn(world, 'points', points);
  earn(world, 'tokens', tokens);
  cue(world, CUE.bountyTokens, x, y, 0, 0, tokens);
  for (let heart = 0; heart < Math.min(hearts, HOUSE.hearts - run.hearts); heart++)
    drop(world, PICKUP.heart, x + (heart - 1) * 36, y + 24, 1);
}
