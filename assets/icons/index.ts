import { BANNER_INDICES, HAT_IDS } from '../../src/content/drawn-kinds.ts';
import { foeFrame } from '../cast/foes/foe.ts';
import { hat } from '../cast/hats.ts';
import { wholeHero } from '../cast/hero.ts';
import { BOSSES, DROPS, FOES, SLIMES, STRUCTURES, WILD_SLIMES } from '../cast/roster.ts';
import { wholeSlime } from '../cast/slimes/slime.ts';
import { sentry } from '../cast/things/sentry.ts';
import { structureAt } from '../cast/things/structure.ts';
import { OBSTACLES, OUTPOSTS, TOWERS } from '../cast/valley/index.ts';
import { outpostAt } from '../cast/valley/outposts.ts';
import { standardIcon } from '../cast/valley/standards.ts';
import type { Drawing } from '../kit/index.ts';
import { icon, portrait } from './emblems/compose.ts';
import { FUSION_EMBLEMS, KEYSTONE_EMBLEMS } from './fusions-and-keystones.ts';
import { STRAIN_EMBLEMS, TRAIT_EMBLEMS } from './herd.ts';
import { POWER_EMBLEMS } from './hero.ts';
import { UI_EMBLEMS } from './interface.ts';
import { MEDAL_EMBLEMS } from './medals.ts';
import { ABILITY_EMBLEMS, GENE_EMBLEMS, MUTATION_EMBLEMS, SKILL_EMBLEMS, TRAINING_EMBLEMS } from './powers.ts';
import { OATH_EMBLEMS, RELIC_EMBLEMS } from './relics.ts';

function group<Subject>(prefix: string, subjects: Record<string, Subject>, drawing: (subject: Subject) => Drawing) {
  return Object.fromEntries(Object.entries(subjects).map(([id, subject]) => [`${prefix}-${id}`, drawing(subject)]));
}

export const ICON_DRAWINGS: Record<string, Drawing> = {
  ...group('slime', SLIMES, (slime) => portrait(wholeSlime(slime))),
  ...group('enemy', { ...FOES, ...BOSSES }, (foe) => portrait(foeFrame(foe, 'walk0'))),
  ...group('pickup', WILD_SLIMES, (slime) => portrait(wholeSlime(slime))),
  ...group('pickup', DROPS, portrait),
  ...group('structure', STRUCTURES, (structure) => portrait(structureAt(structure, 2))),
  ...group('structure', TOWERS, (tower) => portrait(structureAt(tower, 1))),
  ...group('structure', OUTPOSTS, (outpost) => portrait(outpostAt(outpost, 2))),
  ...group('structure', { sentry, ...OBSTACLES }, portrait),
  ...Object.fromEntries(BANNER_INDICES.map((squad) => [`banner-${squad}`, portrait(standardIcon(squad))])),
  ...Object.fromEntries(HAT_IDS.map((id) => [`hat-${id}`, portrait(hat(id))])),
  'hero-face': portrait(wholeHero),
  ...group('hero', POWER_EMBLEMS, icon),
  ...group('ability', ABILITY_EMBLEMS, icon),
  ...group('ui', UI_EMBLEMS, icon),
  ...group('training', TRAINING_EMBLEMS, icon),
  ...group('skill', SKILL_EMBLEMS, icon),
  ...group('gene', GENE_EMBLEMS, icon),
  ...group('mutation', MUTATION_EMBLEMS, icon),
  ...group('strain', STRAIN_EMBLEMS, icon),
  ...group('trait', TRAIT_EMBLEMS, icon),
  ...group('relic', RELIC_EMBLEMS, icon),
  ...group('fusion', FUSION_EMBLEMS, icon),
  ...group('keystone', KEYSTONE_EMBLEMS, icon),
  ...group('medal', MEDAL_EMBLEMS, icon),
  ...group('oath', OATH_EMBLEMS, icon),
};
