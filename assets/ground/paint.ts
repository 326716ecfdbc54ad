import type { Field } from '../../src/content/maps/field.ts';
import type { Terrain } from '../../src/content/maps/terrain.ts';
import { TRENCH_PEN_LEVEL } from '../../src/content/ranch.ts';
import { type Context, createPen } from '../kit/index.ts';
import { CORRUPTED_FOREST, PALETTES } from '../kit/palette.ts';
import { paintBridges } from './bridge.ts';
import { paintCliffs } from './cliff.ts';
import type { Easel } from './easel.ts';
import { paintFarm } from './farm.ts';
import { framingTrees, paintForestWall, paintMist, paintMouths, paintThickets } from './forest.ts';
import { paintKnolls } from './knoll.ts';
import { landOf } from './land.ts';
import { paintPenFloor } from './pen-floor.ts';
import { paintSky } from './sky.ts';
import { type Impression, press } from './stamps.ts';
import { paintTracks } from './tracks.ts';
import { paintTufts, paintTurf } from './turf.ts';
import { paintWater } from './water.ts';
import { wildGrowth } from './wild-growth.ts';

export interface GroundOptions {
  biome: number;
  penLevel: number;
  /** Enlarges the whole picture, for the benchmark's field. */
  stretch?: number;
  /** Puts the horizon farther off than the field's own, with forest all the way to it. */
  horizonY?: number;
  /** The field units that the canvas covers, which may reach past the field. */
  area: { left: number; top: number; width: number; height: number };
  pixelsPerUnit: number;
}

export function setUpEasel(
  ctx: Context,
  field: Field,
  { biome, penLevel, stretch = 1, horizonY, area, pixelsPerUnit }: GroundOptions,
): Easel {
  const scale = pixelsPerUnit * stretch;
  const [left, top] = [area.left / stretch, area.top / stretch];
  ctx.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  const view = { left, top, right: left + area.width / stretch, bottom: top + area.height / stretch };
  return {
    pen: createPen(ctx, scale),
    biome,
    palette: PALETTES[biome],
    penLevel,
    view,
    land: landOf(field, biome, horizonY),
  };
}

type RarePainters = typeof import('./rare.ts');
const COMMON_TERRAIN: readonly Terrain[] = ['knoll', 'trench', 'thicket', 'water', 'bridge', 'cliff', 'lane'];

/** Whether it may call for any painter of `rare.ts`. */
export const hasRareGround = (field: Field, { biome, penLevel }: Pick<GroundOptions, 'biome' | 'penLevel'>): boolean =>
  biome >= CORRUPTED_FOREST ||
  penLevel >= TRENCH_PEN_LEVEL ||
  field.pads.length > 0 ||
  field.patches.some(({ terrain }) => !COMMON_TERRAIN.includes(terrain));

export function standingOn(rare: RarePainters | null, easel: Easel): Impression[] {
  const standing = [paintFarm, rare?.paintRoots, paintThickets, paintForestWall, paintMouths, wildGrowth, framingTrees];
  return standing.flatMap((paint) => paint?.(easel) ?? []);
}

/** Paints everything that is flat and still. The turf is see-through, for the biome's gradient to show under it. */
export function paintGroundWith(rare: RarePainters | null, ctx: Context, field: Field, options: GroundOptions): void {
  ctx.save();
  const easel = setUpEasel(ctx, field, options);
  paintTurf(easel);
  paintTufts(easel);
  rare?.paintCracks(easel);
  rare?.paintChasm(easel);
  paintWater(easel);
  paintKnolls(easel);
  paintPenFloor(easel);
  paintTracks(easel);
  rare?.paintBog(easel);
  rare?.paintFords(easel);
  rare?.paintFerries(easel);
  rare?.paintTrench(easel);
  paintBridges(easel);
  rare?.paintPads(easel);
  paintCliffs(easel);
  paintSky(easel);
  press(easel, standingOn(rare, easel));
  paintMist(easel);
  ctx.restore();
}
