import { HAT_IDS } from '../../src/content/drawn-kinds.ts';
import {
  BOSS_FRAMES,
  FOE_FRAMES,
  GHOST_FRAMES,
  GLYPHS,
  SLIME_MOODS,
  STRUCTURE_LEVELS,
} from '../../src/content/sprites/cast.ts';
import type { Drawing } from '../kit/index.ts';
import { REGENT_GROUND_DRAWINGS } from './bosses/regent-ground.ts';
import { WORLD_BOSS_DRAWINGS } from './bosses/world-bosses.ts';
import { CELLAR_DRAWINGS } from './cellar/field.ts';
import { foeFrame } from './foes/foe.ts';
import { ghostFrame } from './foes/ghost.ts';
import { glyph } from './glyphs.ts';
import { hat } from './hats.ts';
import { HERO_DRAWINGS } from './hero.ts';
import { pedlar } from './pedlar.ts';
import { BOSSES, DROPS, FOES, REGENT_BODIES, SLIMES, STRUCTURES, WILD_SLIMES } from './roster.ts';
import { slimeBody, slimeFace, wholeSlime } from './slimes/slime.ts';
import { STRAIN_DRAWINGS } from './strain-drawings.ts';
import { egg, iceWall } from './things/hazards.ts';
import { NEST_DRAWINGS } from './things/nest.ts';
import { token } from './things/pickups.ts';
import { sentry } from './things/sentry.ts';
import { structureAt } from './things/structure.ts';
import { VALLEY_DRAWINGS } from './valley/index.ts';

type Entry = [name: string, drawing: Drawing];

/** One entry, `<subject>.<variant>`, for every pairing. */
function variants<Subject, Variant extends string | number>(
  subjects: Record<string, Subject>,
  names: readonly Variant[],
  drawing: (subject: Subject, variant: Variant) => Drawing,
): Entry[] {
  return Object.entries(subjects).flatMap(([kind, subject]) =>
    names.map((name): Entry => [`${kind}.${name}`, drawing(subject, name)]),
  );
}

export const CAST_DRAWINGS: Record<string, Drawing> = Object.fromEntries([
  ...Object.entries(SLIMES).flatMap(([kind, slime]): Entry[] => [
    [kind, slimeBody(slime, {})],
    [`${kind}.attack`, slimeBody(slime, { attacking: true })],
    [`${kind}.bare`, slimeBody(slime, { bare: true })],
    [`${kind}.bareAttack`, slimeBody(slime, { bare: true, attacking: true })],
  ]),
  ...variants(SLIMES, SLIME_MOODS, slimeFace),
  ...Object.entries(WILD_SLIMES).flatMap(([kind, slime]): Entry[] => [
    [kind, wholeSlime(slime)],
    [`${kind}.blink`, wholeSlime(slime, 'blink')],
  ]),
  ...variants(FOES, FOE_FRAMES, foeFrame),
  ...variants(FOES, GHOST_FRAMES, (foe, frame) => ghostFrame(foe, frame === 'ghost0' ? 'walk0' : 'walk2')),
  ...variants(BOSSES, BOSS_FRAMES, foeFrame),
  // Two of their pages are held at once, and a phone has little memory to spare.
  ...variants(REGENT_BODIES, BOSS_FRAMES, (body, frame) => ({ ...foeFrame(body, frame), density: 0.75 })),
  ...Object.entries(REGENT_GROUND_DRAWINGS),
  ...variants(STRUCTURES, STRUCTURE_LEVELS, structureAt),
  ...Object.entries({
    ...DROPS,
    ...NEST_DRAWINGS,
    ...HERO_DRAWINGS,
    ...CELLAR_DRAWINGS,
    token,
    sentry,
    iceWall,
    egg,
    pedlar: pedlar(false),
    'pedlar.wave': pedlar(true),
  }),
  ...Object.entries({ ...VALLEY_DRAWINGS, ...STRAIN_DRAWINGS, ...WORLD_BOSS_DRAWINGS }),
  ...HAT_IDS.map((id): Entry => [`hat.${id}`, hat(id)]),
  ...GLYPHS.map((name): Entry => [`glyph.${name}`, glyph(name)]),
]);
