import { BANNER_INDICES } from '../../../src/content/drawn-kinds.ts';
import { STRUCTURE_LEVELS } from '../../../src/content/sprites/cast.ts';
import { OUTPOST_LEVELS } from '../../../src/content/sprites/valley.ts';
import type { Drawing } from '../../kit/index.ts';
import { wallStake } from '../things/barrier.ts';
import { structureAt } from '../things/structure.ts';
import { ferry, portal } from './crossings.ts';
import { boulder, cage, chest, log, winch } from './obstacles.ts';
import { mill, outpostAt, patch, pond } from './outposts.ts';
import { ballistaTower, galeTower } from './prize-towers.ts';
import { standard } from './standards.ts';
import { arrowTower, cannonTower, frostTower } from './towers.ts';

export const TOWERS = { arrowTower, cannonTower, frostTower, galeTower, ballistaTower };
export const OUTPOSTS = { mill, pond, patch };
export const OBSTACLES = { log, boulder, chest, cage, winch };

export const VALLEY_DRAWINGS: Record<string, Drawing> = Object.fromEntries([
  ...Object.entries({ ...TOWERS, stake: wallStake }).flatMap(([kind, tower]) =>
    STRUCTURE_LEVELS.map((level) => [`${kind}.${level}`, structureAt(tower, level)]),
  ),
  ...Object.entries(OUTPOSTS).flatMap(([kind, outpost]) =>
    OUTPOST_LEVELS.map((level) => [`outpost.${kind}.${level}`, outpostAt(outpost, level)]),
  ),
  ...BANNER_INDICES.map((squad) => [`banner.${squad}`, standard(squad)]),
  ...Object.entries({ ...OBSTACLES, portal, ferry }),
]);
