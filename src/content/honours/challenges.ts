import { idsOf } from '../catalogue.ts';
import type { MapId } from '../maps/spec.ts';
import type { PrizeId } from '../prizes.ts';
import type { SlimeKind } from '../slimes.ts';
import type { Bonus, Modifier } from '../stats.ts';
import type { StrainId } from '../strains.ts';
import type { ThemeId } from '../themes.ts';

/** How a challenge differs from the game. Each is read by the one system that it changes. */
export interface Rules {
  /** These cannot be bought, evolved or merged. */
  barred?: readonly SlimeKind[];
  /** The army's room, whatever the pen. */
  room?: number;
  noRecruits?: true;
  noPen?: true;
  noNests?: true;
  noTowers?: true;
  oneSquad?: true;
  /** Every lane has this theme's name, and every enemy but a boss its trait. */
  theme?: ThemeId;
  /** At each break the seed gives every squad a new leader. */
  potLuck?: true;
  /** Slimes block and cast, but strike none except a wave's last `STRAGGLERS`. */
  truce?: true;
  /** An enemy that reaches an outpost takes a heart. */
  outpostsBleed?: true;
  /** In a fight no order is taken, and the Bugler casts. */
  sealed?: true;
}

export const STRAGGLERS = 4;

/** The ranch that it opens with. */
export interface Kit {
  penLevel: number;
  army: Partial<Record<SlimeKind, number>>;
  tokens: number;
  essence: number;
  /** A purebred stud besides the wild ones. */
  stud?: StrainId;
  allAbilities?: true;
}

export interface ChallengeSpec extends Bonus {
  /** The medals that open it, after a first prestige. */
  opensAt: number;
  prize: PrizeId;
  map: MapId;
  seed: number;
  firstWave: number;
  goalWave: number;
  kit: Kit;
  rules: Rules;
}

const KIT: Kit = {
  penLevel: 3,
  army: { breeder: 4, warrior: 6, veteran: 14, elite: 2, crystal: 2, shadow: 2 },
  tokens: 900,
  essence: 200,
};
const NO_BREEDERS = { ...KIT.army, breeder: 0 };
const GROWN = ['warrior', 'veteran', 'elite', 'crystal', 'shadow'] as const;

/** What makes up for the rule: slimes have this many times their HP and damage. */
const might = (factor: number, ...others: Modifier[]): Modifier[] => [
  { stat: 'health', percent: (factor - 1) * 100 },
  { stat: 'damage', percent: (factor - 1) * 100 },
  ...others,
];

const WAVES = { firstWave: 11, goalWave: 24 };

/** In the order in which they open. Their words are in `challenge-words.ts`, which loads later. */
// biome-ignore format: the terms, then the rule
const ENTRIES = {
  ranchersOnly: {
    ...WAVES, opensAt: 2, prize: 'galeTower', map: 'millbrook', seed: 101, kit: { ...KIT, army: { rancher: 32, breeder: 4 } }, goalWave: 21,
    rules: { barred: GROWN }, modifiers: might(2),
  },
  potLuck: {
    ...WAVES, opensAt: 3, prize: 'pantryMoves', map: 'twoLanterns', seed: 102, kit: KIT,
    rules: { potLuck: true, noNests: true }, modifiers: might(1),
  },
  tenSlimes: {
    ...WAVES, opensAt: 5, prize: 'earlyPower', map: 'rootcoil', seed: 103, kit: { ...KIT, army: { breeder: 1, veteran: 3, elite: 2, crystal: 3, shadow: 1 } },
    rules: { room: 10 }, modifiers: might(7),
  },
  noPen: {
    ...WAVES, opensAt: 7, prize: 'nursemaid', map: 'drovers', seed: 104, kit: { ...KIT, penLevel: 0, army: NO_BREEDERS },
    rules: { noPen: true, noNests: true, barred: ['breeder'], room: 60 }, modifiers: might(1.5),
  },
  oneSquad: {
    ...WAVES, opensAt: 8, prize: 'relicChoice', map: 'witchRing', seed: 105, kit: KIT, goalWave: 23,
    rules: { oneSquad: true }, modifiers: might(3),
  },
  allFly: {
    ...WAVES, opensAt: 10, prize: 'ballistaTower', map: 'ebbingFords', seed: 106, kit: { ...KIT, stud: 'gale' },
    rules: { theme: 'batFlight' }, modifiers: might(1),
  },
  towersOnly: {
    ...WAVES, opensAt: 12, prize: 'mason', map: 'rootcoil', seed: 107, kit: KIT, firstWave: 14, goalWave: 24,
    rules: { truce: true }, modifiers: might(1.5, { stat: 'towerPower', percent: 300 }),
  },
  outposts: {
    ...WAVES, opensAt: 14, prize: 'nest', map: 'millbrook', seed: 108, kit: KIT,
    rules: { outpostsBleed: true }, modifiers: might(1.5),
  },
  stampede: {
    ...WAVES, opensAt: 16, prize: 'nightMoves', map: 'drovers', seed: 109, kit: { ...KIT, stud: 'rime' },
    rules: {}, modifiers: might(1.5, { stat: 'stampede', add: 1 }),
  },
  sealedOrders: {
    ...WAVES, opensAt: 18, prize: 'bugler', map: 'wanderingGates', seed: 110, kit: KIT,
    rules: { sealed: true }, modifiers: might(1.5, { stat: 'autoCollect', add: 1 }),
  },
  spellsOnly: {
    ...WAVES, opensAt: 20, prize: 'earlySignatures', map: 'witchRing', seed: 111, kit: { ...KIT, army: { ...KIT.army, rancher: 3 }, allAbilities: true }, goalWave: 22,
    rules: { truce: true, noTowers: true }, modifiers: might(2, { stat: 'abilitySeconds', percent: -85 }, { stat: 'houseSentry', add: 1 }),
  },
  noRecruits: {
    ...WAVES, opensAt: 22, prize: 'latePower', map: 'lastSpans', seed: 112, kit: { ...KIT, army: { breeder: 4, warrior: 14, veteran: 16, elite: 2, crystal: 2, shadow: 2 } },
    rules: { noRecruits: true }, modifiers: might(2),
  },
} satisfies Record<string, ChallengeSpec>;

export type ChallengeId = keyof typeof ENTRIES;
export const CHALLENGES: Record<ChallengeId, ChallengeSpec> = ENTRIES;
export const CHALLENGE_IDS = idsOf(CHALLENGES);

export const challengeFor = (prize: PrizeId): ChallengeId =>
  CHALLENGE_IDS.filter((id) => CHALLENGES[id].prize === prize)[0];
