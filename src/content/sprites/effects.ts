export const EFFECT_SPRITES = [] as const;
