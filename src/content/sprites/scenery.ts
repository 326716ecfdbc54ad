export const SCENERY_SPRITES = [] as const;
