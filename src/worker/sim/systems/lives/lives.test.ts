import { describe, expect, it } from 'vitest';
import { ACHIEVEMENT_IDS, RANKS } from '../../../../content/achievements.ts';
import { biomeOf } from '../../../../content/biomes.ts';
import { LESSON_IDS } from '../../../../content/contracts.ts';
import { aRankLower, rankOf } from '../../../../content/genomes.ts';
import { COAT_IDS } from '../../../../content/herd.ts';
import { CORES } from '../../../../content/prestige.ts';
import { RELIC_IDS } from '../../../../content/relics.ts';
import { STARTS } from '../../../../content/starts.ts';
import { SYNERGY_IDS } from '../../../../content/synergies.ts';
import { COSMETIC_IDS } from '../../../../content/wardrobe.ts';
import { createScenario } from '../../../origins/scenarios.ts';
import { planOf } from '../../commands/foreman.ts';
import { heirsOf } from '../../formulas/herd.ts';
import { TABLE_NAMES } from '../../state/bodies.ts';
import { createProfile } from '../../state/profile.ts';
import { createRun } from '../../state/run.ts';
import { copyOf } from '../../state/snapshot.ts';
import { order } from '../../testing/index.ts';

// What becomes of each field: at a prestige, then at an Ascension. A new field fails the first test until it is listed.
const KEPT = ['kept', 'kept'];
const PROFILE_FATES = {
  genes: ['grows', 'reset'],
  geneLevels: ['kept', 'reset'],
  prestiges: ['grows', 'reset'],
  victorious: ['kept', 'reset'],
  slots: ['kept', 'emptied'],
  cores: ['kept', 'grows'],
  mutations: ['kept', 'grows'],
  statistics: ['grows', 'grows'],
  paths: KEPT,
  masteryXp: KEPT,
  milestones: KEPT,
  bestiary: KEPT,
  storyWave: KEPT,
  tales: KEPT,
  combinationsKnown: KEPT,
  keystone: KEPT,
  keepsake: KEPT,
  fusionsKnown: KEPT,
  plans: KEPT,
  activePlan: KEPT,
  targeting: KEPT,
  autoRestock: KEPT,
  loadout: KEPT,
  lessons: KEPT,
  achievements: KEPT,
  rank: KEPT,
  relicsKnown: KEPT,
  synergiesKnown: KEPT,
  wardrobe: KEPT,
  outfits: KEPT,
  herdBook: KEPT,
  coatsKnown: KEPT,
  traitsKnown: KEPT,
  cellar: KEPT,
  medals: KEPT,
  challengesWon: KEPT,
  standingOrders: KEPT,
  challenge: KEPT,
  daily: KEPT,
};

/** Nothing of a run is kept by either, but for the herd's heirs. */
const RUN_RESET =
  `seed startedAtTick biome site combatStream pastimeStream lootStream purse hearts penLevel extraCapacity
  training skills abilities unlocks milestones statistics damageDealt contract callsAttended relics oaths synergies
  chronicle raiders raiderTraits wave phase phaseTicks scheduleTicks fightTicks spawned tempo boss tally summary fallen lost
  crownedWave missedCrowns owedCrowns foodBought banners recruitTo cursor mark markTicks scatterTicks rallyTicks rallyRestTicks
  streak streakTicks goldenSlimeTicks boostTicks hero herd`.split(/\s+/);

/** A player whose every field differs from a newcomer's, in the middle of a fight. */
function oldHand() {
  const world = createScenario('late-game', 1);
  const { profile } = world;
  Object.assign(profile, {
    genes: 40,
    prestiges: 2,
    victorious: true,
    slots: ['vigor'],
    cores: 1,
    mutations: ['thorns'],
    paths: ['shadow'],
    milestones: ['transcendence'],
    plans: profile.plans.map(() => planOf(world, 'Mine')),
    activePlan: 1,
    autoRestock: true,
    loadout: ['slam'],
    challengesWon: ['noPen'],
    standingOrders: ['nursemaid'],
    medals: ['millbrook.bronze', 'millbrook.silver'],
    lessons: [...LESSON_IDS],
    achievements: [...ACHIEVEMENT_IDS],
    rank: RANKS.length - 1,
    tales: ['swampArrival'],
    combinationsKnown: ['ironWings'],
    keystone: 'pureLine',
    keepsake: RELIC_IDS[0],
    fusionsKnown: ['luckyFuse'],
    relicsKnown: [RELIC_IDS[0]],
    synergiesKnown: [SYNERGY_IDS[0]],
    coatsKnown: [COAT_IDS[0]],
    wardrobe: [...COSMETIC_IDS],
  });
  Object.assign(profile.geneLevels, { vigor: 2, ascension: 1 });
  Object.assign(profile.statistics, { prestiges: 2, genesEarned: 100 * CORES.genesScale });
  profile.cellar.wares.push('tonic');
  profile.masteryXp.slam = 70;
  profile.targeting.elite = 'house';
  profile.outfits.elite.hat = 'party';
  return world;
}

const sizeOf = (value) => {
  if (Array.isArray(value)) return value.length;
  return typeof value === 'number' ? value : Object.values(value).reduce((sum, each) => sum + each);
};

describe('the fields of the state', () => {
  it('are all listed', () => {
    expect(Object.keys(createProfile()).sort()).toEqual(Object.keys(PROFILE_FATES).sort());
    expect(Object.keys(createRun(1, 0)).sort()).toEqual(RUN_RESET.toSorted());
  });

  it('are all in use in the sample, but for the marks of fixed terms, which forbid a new life', () => {
    const [used, blank] = [oldHand().profile, createProfile()];
    const unused = Object.keys(used).filter((field) => JSON.stringify(used[field]) === JSON.stringify(blank[field]));
    expect(unused).toEqual(['challenge', 'daily']);
  });
});

describe.each([
  [{ type: 'prestige' }, 0],
  [{ type: 'ascend', mutation: 'echo' }, 1],
])('%j', (command, column) => {
  const world = oldHand();
  const before = copyOf(world.profile);
  const heirs = copyOf(heirsOf(world));
  order(world, command);

  it.each(Object.entries(PROFILE_FATES).map(([field, fates]) => [field, fates[column]]))('%s: %s', (field, fate) => {
    const after = world.profile[field];
    if (fate === 'grows') expect(sizeOf(after)).toBeGreaterThan(sizeOf(before[field]));
    else expect(after).toEqual({ kept: before[field], reset: createProfile()[field], emptied: [null] }[fate]);
  });

  it('leaves nothing of the old run but its heir, who leads a rank lower', () => {
    const blank = createRun(world.run.seed, world.tick);
    const start = { biome: biomeOf(world.profile.prestiges), penLevel: STARTS[world.profile.prestiges].penLevel };
    const { mutations, herdBook, coatsKnown } = world.profile;
    const studs = heirs.map((heir, at) => ({ ...heir, id: at + 1, genome: aRankLower(heir.genome) }));
    const looks = { genome: studs[0].genome, coat: studs[0].coat };
    const leaders = blank.herd.leaders.with(0, { stud: 1, chosen: looks, worn: looks });
    const herd = { ...blank.herd, studs, named: studs.length, leaders };
    const statistics = {
      ...blank.statistics,
      bestStreak: 1,
      mutations: mutations.length,
      peakStuds: studs.length,
      bestRank: Math.max(...studs.map(({ genome }) => rankOf(genome))),
      breedsKnown: Object.values(herdBook).filter(Boolean).length,
      coatsKnown: coatsKnown.length,
    };
    expect(world.run).toEqual({ ...blank, ...start, herd, statistics });
    expect(world.run.seed).not.toBe(1);
    expect([world.checkpoint, ...TABLE_NAMES.map((name) => world[name].count)]).toEqual([null, 0, 0, 0, 0, 0, 0]);
  });
});
