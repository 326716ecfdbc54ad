import { type Point, within } from '../../content/geometry.ts';
import { titleMap } from '../../content/maps/catalogue/index.ts';
import { isPenOnly, SLIME_KINDS } from '../../content/slimes.ts';
import { leadSquads, stockHerd } from '../origins/bred-herd.ts';
import { createWorld, restoreWorld } from '../sim/create.ts';
import { formUp, standAtPosts } from '../sim/effects/formation.ts';
import { addSlime, postSlime } from '../sim/effects/roster.ts';
import { refresh, settle } from '../sim/effects/settle.ts';
import { canHold, isOpened, penOf } from '../sim/formulas/ground.ts';
import { snapshotOf } from '../sim/state/snapshot.ts';
import { clearTable, rowsOf } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import type { Moves, Showing } from './showing.ts';

/** A ranch with fewer slimes makes a thin picture. */
const FEWEST_SLIMES = 12;
const EXTRAS = 24;
const DAYTIME_WAVE = 7;
/** The thriving ranch has the herd that a player might have by this wave. */
const HERD_WAVE = 10;
/** In shares of the field, clear of the logo and the button. */
const MEADOW = { left: 0.05, width: 0.9, top: 0.42, height: 0.47, behindButton: 0.17 };
/** The two steps of the R2 sequence, which spreads any number of points evenly. */
const STEP = { x: 0.754878, y: 0.56984 };
/** A map may have next to no open ground there. */
const MOST_TRIES = 60;

/** On the player's own ground, which then need not be painted twice. */
function thrivingRanch({ run: { penLevel, biome, site } }: World): World {
  const world = createWorld(1, undefined, site.map);
  Object.assign(world.run, { penLevel, biome, site, wave: HERD_WAVE });
  refresh(world);
  stockHerd(world);
  leadSquads(world);
  clearTable(world.slimes);
  for (let added = 0; added < EXTRAS; added++) {
    const row = addSlime(world, added % SLIME_KINDS.length);
    world.slimes.brood[row] = added / EXTRAS;
  }
  formUp(world);
  return world;
}

function putOutToGraze(world: World): void {
  const { slimes, field } = world;
  let spot = 0;
  const { left, top, right, bottom } = field.bounds;
  function nextSpot(kind: number): Point | null {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const across = MEADOW.left + MEADOW.width * ((++spot * STEP.x) % 1);
      const x = left + (right - left) * across;
      const y = top + (bottom - top) * (MEADOW.top + MEADOW.height * ((spot * STEP.y) % 1));
      const hidden = Math.abs(across - 0.5) < MEADOW.behindButton || within(penOf(world), x, y);
      if (!hidden && canHold(world, kind, x, y)) return { x, y };
    }
    return null;
  }
  for (const row of rowsOf(slimes)) {
    slimes.health[row] = 1;
    const at = !isPenOnly(slimes.kind[row]) && slimes.tower[row] === 0 && nextSpot(slimes.kind[row]);
    if (at) postSlime(world, row, at.x, at.y);
  }
  standAtPosts(world);
}

/** Behind the title: a copy of the player's ranch, or of a thriving one, on a day when no wave comes. */
export function playPeace(ranch: World, moves: Pick<Moves, 'step'>): Showing {
  const own = ranch.slimes.count >= FEWEST_SLIMES || isOpened(ranch);
  const world = own ? restoreWorld(snapshotOf(ranch)) : thrivingRanch(ranch);
  const { run, profile } = world;
  for (const table of [world.enemies, world.shots, world.hazards, world.pickups]) clearTable(table);
  Object.assign(run, {
    wave: DAYTIME_WAVE,
    phase: 'break',
    boss: null,
    tempo: false,
    banners: run.banners.map(() => null),
    recruitTo: null,
    hearts: run.hearts || 1,
  });
  Object.assign(profile, { activePlan: null, autoRestock: false });
  for (const ability of Object.values(run.abilities)) Object.assign(ability, { owned: false, charges: 0, caster: 0 });
  world.map = titleMap(world.map);
  refresh(world);
  putOutToGraze(world);
  settle(world);
  return { world, step: () => moves.step(world) };
}
