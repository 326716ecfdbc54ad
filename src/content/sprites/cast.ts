import {
  DROP_SPRITE_KINDS,
  FOE_SPRITE_KINDS,
  HAT_IDS,
  STRUCTURE_SPRITE_KINDS,
  WILD_SLIME_KINDS,
} from '../drawn-kinds.ts';
import { BOSS_KINDS } from '../enemies.ts';
import { SLIME_KINDS } from '../slimes.ts';
import { WORLD_BOSS_KINDS } from '../world-bosses.ts';

export const SLIME_MOODS = ['face', 'blink', 'happy', 'ouch'] as const;

export const FOE_FRAMES = ['walk0', 'walk1', 'walk2', 'walk3', 'windup', 'strike'] as const;
/** The two ends of a hidden foe's stride. */
export const GHOST_FRAMES = ['ghost0', 'ghost1'] as const;
export const BOSS_FRAMES = ['walk0', 'walk1', 'windup', 'strike'] as const;

export const STRUCTURE_LEVELS = [1, 2, 3] as const;

export const GLYPHS = [
  '0',
  '1',
  '2',
  '3',
  '4',
  '5',
  '6',
  '7',
  '8',
  '9',
  'plus',
  'minus',
  'dot',
  'times',
  'bang',
  'K',
  'M',
  'B',
  'T',
  'e',
  'crit',
] as const;

/** Every `<subject>.<variant>`. */
export function variantNames<Subject extends string, Variant extends string | number>(
  subjects: readonly Subject[],
  variants: readonly Variant[],
): `${Subject}.${Variant}`[] {
  return subjects.flatMap((subject) => variants.map((variant) => `${subject}.${variant}` as const));
}

export const CAST_SPRITES = [
  ...SLIME_KINDS,
  // A `bare` body has taken off its own headgear to wear a hat.
  ...variantNames(SLIME_KINDS, ['attack', 'bare', 'bareAttack', ...SLIME_MOODS]),
  ...WILD_SLIME_KINDS,
  ...variantNames(WILD_SLIME_KINDS, ['blink']),
  ...variantNames(FOE_SPRITE_KINDS, FOE_FRAMES),
  ...variantNames(FOE_SPRITE_KINDS, GHOST_FRAMES),
  ...variantNames(BOSS_KINDS, BOSS_FRAMES),
  // A world's boss has a second body, and what it throws is on its own page.
  ...variantNames(variantNames(WORLD_BOSS_KINDS, ['second']), BOSS_FRAMES),
  ...variantNames(['elderOak'], ['bark', 'tree', 'roots']),
  ...variantNames(['reaper'], ['crow', 'pumpkin', 'blade']),
  'mireToad.pool',
  'nightStag.moon',
  ...DROP_SPRITE_KINDS,
  ...variantNames(STRUCTURE_SPRITE_KINDS, STRUCTURE_LEVELS),
  ...variantNames(['hat'], HAT_IDS),
  ...variantNames(['glyph'], GLYPHS),
  'hero',
  ...variantNames(['hero'], ['attack', ...SLIME_MOODS, 'cape', 'capeUp', 'capeOut', 'ball', 'down', 'conker']),
  // The door shut and open, then the witch's machines.
  ...variantNames(['cellar'], [0, 1, 2, 3, 4, 5, 6, 7]),
  'token',
  'sentry',
  'iceWall',
  'egg',
  'nest',
  'nest.rim',
  'nest.egg',
  'note',
  'pedlar',
  'pedlar.wave',
] as const;
