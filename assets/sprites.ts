import { CAST_DRAWINGS } from './cast/index.ts';
import { EFFECT_DRAWINGS } from './effects/index.ts';
import type { Drawing } from './kit/index.ts';
import { SCENERY_DRAWINGS } from './scenery/index.ts';

export const SPRITE_DRAWINGS: Record<string, Drawing> = { ...CAST_DRAWINGS, ...SCENERY_DRAWINGS, ...EFFECT_DRAWINGS };
