import { BOSS_KINDS, ENEMIES, ENEMY_KINDS } from '../enemies.ts';
import { SPRITE_NAMES } from './index.ts';
import { LATER_BODIES } from './regent.ts';
import { BIOME_INDICES, BIOME_SUBJECTS } from './scenery.ts';

const OWN_PAGES = [...BOSS_KINDS, ...LATER_BODIES];

/** The atlas is baked in pages, and the stage holds only those that frames draw from. */
export const PAGES = [
  'common',
  ...BIOME_INDICES.flatMap((biome) => [`world${biome}`, `natives${biome}`]),
  ...OWN_PAGES,
];

/** A boss's drawings have a page to themselves, a world's scenery shares one, and its own enemies another. */
export function pageOf(sprite: string): string {
  const [subject, variant] = sprite.split('.');
  if (OWN_PAGES.some((boss) => boss === subject)) return subject;
  const foe = ENEMY_KINDS.find((kind) => kind === subject);
  const home = foe && ENEMIES[foe].arrives?.world;
  if (home !== undefined) return `natives${home}`;
  return BIOME_SUBJECTS.some((native) => native === subject) ? `world${variant}` : 'common';
}

/** By sprite number, an index into `PAGES`. */
export const SPRITE_PAGES = SPRITE_NAMES.map((name) => PAGES.indexOf(pageOf(name)));
