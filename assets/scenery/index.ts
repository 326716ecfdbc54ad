import type { Drawing } from '../kit/index.ts';

export const SCENERY_DRAWINGS: Record<string, Drawing> = {};
