import type { Drawing } from '../kit/index.ts';

export const ICON_DRAWINGS: Record<string, Drawing> = {};
