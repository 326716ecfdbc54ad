import { ABILITIES, ABILITY_IDS, masteryLevel } from '../../../content/abilities.ts';
import { recordOf } from '../../../content/catalogue.ts';
import { GOLDEN_SLIME } from '../../../content/economy.ts';
import { FUSIONS, fusionsAmong } from '../../../content/fusions.ts';
import { GENE_IDS, GENES, type GeneId, geneStrength } from '../../../content/genes.ts';
import { compound } from '../../../content/growth.ts';
import { CHALLENGES } from '../../../content/honours/challenges.ts';
import { MAP_MEDALS } from '../../../content/honours/medals.ts';
import { KEYSTONES } from '../../../content/keystones.ts';
import { LOADOUT_BONUS } from '../../../content/loadout.ts';
import { MAPS } from '../../../content/maps/catalogue/index.ts';
import type { Levelled } from '../../../content/modifiers.ts';
import { modified } from '../../../content/modifiers.ts';
import { MUTATIONS } from '../../../content/mutations.ts';
import { OATHS } from '../../../content/oaths.ts';
import { CORES } from '../../../content/prestige.ts';
import { PRIZES } from '../../../content/prizes.ts';
import { RELICS } from '../../../content/relics.ts';
import { SKILLS, type SkillId } from '../../../content/skills.ts';
import { SLIME_KINDS } from '../../../content/slimes.ts';
import { BASE_SLIME_STATS, BASE_STATS, type Bonus, type Modifier, OCCASIONS } from '../../../content/stats.ts';
import { SYNERGIES } from '../../../content/synergies.ts';
import { TRAINING, TRAINING_IDS } from '../../../content/training.ts';
import { RALLY_BONUS, TRIALS, WEATHER, type Weather } from '../../../content/waves.ts';
import type { Profile } from '../state/profile.ts';
import type { Bonuses, State } from '../state/world.ts';
import { cellarBonuses } from './cellar.ts';
import { prizesOf } from './challenges.ts';
import { tempoDamageOf } from './tempo.ts';

/** Bought levels, and the free one from a gene slot. */
const geneLevel = (profile: Profile, gene: GeneId): number =>
  profile.geneLevels[gene] + (profile.slots.includes(gene) ? 1 : 0);

const multiplying = (factor: number, ...stats: ('income' | 'damage')[]): Bonus => ({
  modifiers: stats.map((stat) => ({ stat, percent: (factor - 1) * 100 }) as Modifier),
});

function skillBonus({ geneLevels }: Profile, id: SkillId): Bonus {
  const { instead } = SKILLS[id];
  return instead?.genes.some((gene) => geneLevels[gene] > 0) ? instead : SKILLS[id];
}

/** Every source of bonuses in the game. */
function inForce(state: State, weather: Weather | null): Levelled[] {
  const { profile, run } = state;
  const mastered = profile.geneLevels.geneMastery > 0;
  const perks = ABILITY_IDS.flatMap((id) =>
    ABILITIES[id].perks.filter((perk) => perk.level <= masteryLevel(profile.masteryXp[id])),
  );
  const once: Bonus[] = [
    ...run.skills.map((id) => skillBonus(profile, id)),
    ...profile.mutations.map((id) => MUTATIONS[id]),
    ...profile.medals.map((id) => MAP_MEDALS[id]),
    ...prizesOf(profile).map((id) => PRIZES[id]),
    profile.challenge ? CHALLENGES[profile.challenge] : {},
    ...run.relics.map((id) => RELICS[id]),
    ...fusionsAmong(run.relics).map((id) => FUSIONS[id]),
    profile.keystone ? KEYSTONES[profile.keystone] : {},
    ...run.oaths.map((id) => OATHS[id]),
    ...run.synergies.map((id) => SYNERGIES[id]),
    ...cellarBonuses(profile),
    ...perks,
    MAPS[run.site.map],
    TRIALS[run.wave] ?? {},
    multiplying(compound(CORES.factor, profile.cores), 'income', 'damage'),
    multiplying(tempoDamageOf(state), 'damage'),
  ];
  if (weather && run.phase === 'fight') once.push(WEATHER[weather]);
  if (profile.loadout.length > 0) once.push(LOADOUT_BONUS);
  if (run.rallyTicks > 0) once.push(RALLY_BONUS);
  if (run.boostTicks > 0) once.push(multiplying(GOLDEN_SLIME.boost, 'income'));
  const levelled: Levelled[] = [
    ...once.map((bonus): Levelled => [bonus, 1]),
    ...TRAINING_IDS.map((id): Levelled => [TRAINING[id], run.training[id]]),
    ...GENE_IDS.map((id): Levelled => [GENES[id], geneStrength(id, geneLevel(profile, id), mastered)]),
  ];
  return levelled.filter(([, level]) => level > 0);
}

export function sumBonuses(state: State, weather: Weather | null): Bonuses {
  const bonuses = inForce(state, weather);
  const triggers = bonuses.flatMap(([bonus]) => bonus.triggers ?? []);
  return {
    stats: modified(BASE_STATS, bonuses),
    slimeStats: SLIME_KINDS.map((kind) => modified(BASE_SLIME_STATS, bonuses, kind)),
    zoned: bonuses.filter(([{ modifiers = [] }]) => modifiers.some(({ zone }) => zone)),
    triggers: recordOf(OCCASIONS, (occasion) => triggers.filter((trigger) => trigger.on === occasion)),
  };
}
