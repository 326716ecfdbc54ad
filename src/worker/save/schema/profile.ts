import * as v from 'valibot';
import { ABILITY_IDS } from '../../../content/abilities.ts';
import { ACHIEVEMENT_IDS, RANKS } from '../../../content/achievements.ts';
import { BREED_IDS } from '../../../content/breeds.ts';
import { LESSON_IDS } from '../../../content/contracts.ts';
import { HAT_IDS } from '../../../content/drawn-kinds.ts';
import { ENEMY_KINDS } from '../../../content/enemies.ts';
import { FUSION_IDS } from '../../../content/fusions.ts';
import { GENE_IDS, GENES, PATHS, SLOT_CROWNS } from '../../../content/genes.ts';
import { TOP_RANK } from '../../../content/genomes.ts';
import { COAT_IDS } from '../../../content/herd.ts';
import { CHALLENGE_IDS } from '../../../content/honours/challenges.ts';
import { MEDAL_IDS } from '../../../content/honours/medals.ts';
import { KEYSTONE_IDS } from '../../../content/keystones.ts';
import { LOADOUT } from '../../../content/loadout.ts';
import { COMBINATION_IDS } from '../../../content/maps/combinations.ts';
import { MILESTONE_IDS } from '../../../content/milestones.ts';
import { MUTATION_IDS } from '../../../content/mutations.ts';
import { CORES, FOREMAN_PLANS } from '../../../content/prestige.ts';
import { STANDING_ORDERS } from '../../../content/prizes.ts';
import { RELIC_IDS } from '../../../content/relics.ts';
import { SKILL_IDS } from '../../../content/skills.ts';
import { SLIME_KINDS, SLIMES, TARGETING_RULES } from '../../../content/slimes.ts';
import { STATISTIC_IDS } from '../../../content/statistics.ts';
import { SYNERGY_IDS } from '../../../content/synergies.ts';
import { TALE_IDS } from '../../../content/tales.ts';
import { TRAIT_IDS } from '../../../content/traits.ts';
import { COSMETIC_IDS, type Outfit, TINT_IDS } from '../../../content/wardrobe.ts';
import { MAX_PLAN_NAME, MAX_PLANNED, type Plan } from '../../../protocol/commands.ts';
import type { Profile } from '../../sim/state/profile.ts';
import { CellarSchema } from './cellar.ts';
import {
  amount,
  atMost,
  between,
  count,
  each,
  exactly,
  flag,
  idAmong,
  idsAmong,
  indexInto,
  shape,
  tallies,
  whole,
} from './parts.ts';

/** For a gene with no cap of its own. Each level costs more than the last, so nobody gets near. */
const MOST_GENE_LEVELS = 1e6;
/** Cores follow from lifetime genes, and the rules loop over Cores. */
const MOST_GENES = 1e9;

export const StatisticsSchema = tallies(STATISTIC_IDS, (id) =>
  id === 'genesEarned' ? between(0, MOST_GENES) : amount,
);
export const GeneSlotsSchema = atMost(SLOT_CROWNS.length, idAmong(GENE_IDS, null));

const PlanSchema = shape<Plan>({
  name: v.pipe(
    v.string(),
    v.transform((name) => name.slice(0, MAX_PLAN_NAME)),
  ),
  army: tallies(SLIME_KINDS, () => whole(0, MAX_PLANNED)),
  skills: idsAmong(SKILL_IDS),
  upgrades: flag,
  breed: v.fallback(v.optional(v.picklist(BREED_IDS)), undefined),
});

export const ProfileSchema = shape<Profile>({
  genes: count,
  geneLevels: tallies(GENE_IDS, (id) => whole(0, Math.min(GENES[id].maxLevel, MOST_GENE_LEVELS))),
  prestiges: whole(0, 1e6),
  victorious: flag,
  slots: GeneSlotsSchema,
  paths: idsAmong(PATHS),
  cores: whole(0, CORES.most),
  mutations: idsAmong(MUTATION_IDS),
  masteryXp: tallies(ABILITY_IDS, () => count),
  milestones: idsAmong(MILESTONE_IDS),
  bestiary: idsAmong(ENEMY_KINDS),
  traitsKnown: idsAmong(TRAIT_IDS),
  storyWave: count,
  tales: idsAmong(TALE_IDS),
  combinationsKnown: idsAmong(COMBINATION_IDS),
  keystone: idAmong(KEYSTONE_IDS, null),
  keepsake: idAmong(RELIC_IDS, null),
  fusionsKnown: idsAmong(FUSION_IDS),
  statistics: StatisticsSchema,
  plans: exactly(FOREMAN_PLANS, v.nullable(PlanSchema), null),
  activePlan: v.nullable(whole(0, FOREMAN_PLANS - 1)),
  targeting: each(
    SLIME_KINDS,
    (kind) => idAmong(TARGETING_RULES, SLIMES[kind].targeting),
    (kind) => SLIMES[kind].targeting,
  ),
  autoRestock: flag,
  loadout: v.pipe(
    idsAmong(ABILITY_IDS),
    v.transform((ids) => ids.slice(0, LOADOUT.abilities)),
  ),
  lessons: idsAmong(LESSON_IDS),
  achievements: idsAmong(ACHIEVEMENT_IDS),
  rank: indexInto(RANKS),
  relicsKnown: idsAmong(RELIC_IDS),
  synergiesKnown: idsAmong(SYNERGY_IDS),
  herdBook: tallies(BREED_IDS, () => whole(0, TOP_RANK)),
  coatsKnown: idsAmong(COAT_IDS),
  wardrobe: idsAmong(COSMETIC_IDS),
  outfits: each(
    SLIME_KINDS,
    () => shape<Outfit>({ hat: idAmong(HAT_IDS, null), tint: idAmong(TINT_IDS, null) }),
    () => ({ hat: null, tint: null }),
  ),
  cellar: CellarSchema,
  medals: idsAmong(MEDAL_IDS),
  challengesWon: idsAmong(CHALLENGE_IDS),
  standingOrders: idsAmong(STANDING_ORDERS),
  challenge: idAmong(CHALLENGE_IDS, null),
  daily: flag,
});
