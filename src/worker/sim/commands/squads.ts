import { canStand } from '../../../content/maps/placement.ts';
import { isPenOnly } from '../../../content/slimes.ts';
import { CUE } from '../../../protocol/events.ts';
import { cue } from '../effects/events.ts';
import { formUp } from '../effects/formation.ts';
import { passOnBreed } from '../effects/herd.ts';
import { count } from '../effects/statistics.ts';
import { bannersOpen, isStanding, squadRows, standingSquads } from '../formulas/squads.ts';
import { rowsOf } from '../state/table.ts';
import type { World } from '../state/world.ts';
import type { Handler } from './handler.ts';

/** Like kinds side by side, so that taking every nth takes a fair share of each. */
const byKind = ({ slimes }: World, rows: number[]): number[] =>
  rows.sort((a, b) => slimes.kind[a] - slimes.kind[b] || slimes.banner[a] - slimes.banner[b] || a - b);

/** Whoever has been given a distant place sets off at once, whatever it was fighting. */
function regroup(world: World, rows: readonly number[]): void {
  for (const row of rows) world.slimes.target[row] = world.slimes.marching[row] = 0;
  formUp(world);
}

/** A banner that is newly planted takes its share of every squad. */
export const plantFlag: Handler<'flag'> = (world, { to, squad = 0 }) => {
  const { run, slimes } = world;
  if (squad >= bannersOpen(world)) return 'locked';
  if (to && !canStand(world.field, run.penLevel, to.x, to.y, false)) return 'badGround';
  if (!isStanding(world, squad)) {
    if (!to) return 'noBanner';
    const squads = standingSquads(world).length + 1;
    byKind(world, squadRows(world)).forEach((row, index) => {
      if (index % squads === squads - 1) slimes.banner[row] = squad;
    });
    passOnBreed(world, squad);
  }
  run.banners[squad] = to;
  if (!isStanding(world, run.recruitTo ?? 0)) run.recruitTo = null;
  regroup(world, squadRows(world, squad));
  count(world, 'moves');
  if (!to) return null;
  if (squad > 0) count(world, 'bannersPlanted');
  cue(world, CUE.bannerPlanted, to.x, to.y, 0, squad);
  return null;
};

export const enlist: Handler<'enlist'> = (world, { ids, squad }) => {
  const { slimes } = world;
  if (!isStanding(world, squad)) return 'noBanner';
  const asked = rowsOf(slimes, ids);
  const rows = asked.filter((row) => !isPenOnly(slimes.kind[row]));
  if (rows.length === 0) return asked.length === 0 ? 'gone' : 'penOnly';
  for (const row of rows) {
    slimes.banner[row] = squad;
    slimes.posted[row] = slimes.tower[row] = 0;
  }
  regroup(world, rows);
  return null;
};

/** Moves as few as it can. */
export const balanceSquads: Handler<'balance'> = (world) => {
  const { slimes } = world;
  const squads = standingSquads(world);
  if (squads.length < 2) return 'noBanner';
  const rows = byKind(world, squadRows(world));
  const places = rows.map((row, index) => ({ kind: slimes.kind[row], squad: squads[index % squads.length] }));
  const take = (row: number, staying: boolean) => {
    const at = places.findIndex(
      ({ kind, squad }) => kind === slimes.kind[row] && (!staying || squad === slimes.banner[row]),
    );
    return at < 0 ? null : places.splice(at, 1)[0].squad;
  };
  const moving = rows.filter((row) => take(row, true) === null);
  for (const row of moving) slimes.banner[row] = take(row, false) ?? 0;
  regroup(world, moving);
  return null;
};

export const setRecruitTo: Handler<'recruitTo'> = (world, { squad }) => {
  if (!isStanding(world, squad ?? 0)) return 'noBanner';
  world.run.recruitTo = squad;
  return null;
};
