import { numbered } from './catalogue.ts';
import { ENEMY_KINDS } from './enemies.ts';
import { PICKUP_KINDS } from './pickups.ts';
import { SLIME_KINDS } from './slimes.ts';
import { STRUCTURE_KINDS } from './structures.ts';

const HERD_KINDS = ['stud', 'nest', 'wildSlime'] as const;

/** Everything that a pointer can pick. The pick table stores an index into this list. */
export const ENTITY_KINDS = [
  ...PICKUP_KINDS,
  ...SLIME_KINDS,
  ...ENEMY_KINDS,
  ...STRUCTURE_KINDS,
  'flag',
  ...HERD_KINDS,
  'hero',
] as const;
export type EntityKind = (typeof ENTITY_KINDS)[number];
export const ENTITY = numbered(ENTITY_KINDS);

/** The first squad's banner in the pick table. The others' follow it. */
export const FLAG_PICK_ID = 1;
export const HERO_PICK_ID = 98;
/** The herd is in no table. A nest's index or a stud's id is added to these, which stays below any body's id. */
export const HERD_PICK_IDS = { wildSlime: 99, nest: 100, stud: 1000 };

/** In the order in which they win a tap where they overlap. The hero takes any pickup that it stands on; those and the flag are drawn over the rest. */
export const FAMILIES = ['hero', 'pickup', 'flag', 'slime', 'enemy', 'herd', 'structure'] as const;
export type Family = (typeof FAMILIES)[number];

export function familyOf(entity: number): Family {
  if (entity < ENTITY[SLIME_KINDS[0]]) return 'pickup';
  if (entity < ENTITY[ENEMY_KINDS[0]]) return 'slime';
  if (entity < ENTITY[STRUCTURE_KINDS[0]]) return 'enemy';
  if (entity < ENTITY.flag) return 'structure';
  if (entity === ENTITY.hero) return 'hero';
  return entity === ENTITY.flag ? 'flag' : 'herd';
}
