import type { Drawing } from '../kit/index.ts';

export const EFFECT_DRAWINGS: Record<string, Drawing> = {};
