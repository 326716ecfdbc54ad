import { asPercent, withFigures } from './blurbs.ts';
import type { Described } from './catalogue.ts';
import type { GeneId } from './genes.ts';
import type { Bonus } from './stats.ts';

// biome-ignore format: one line to a branch
export const SKILL_IDS = [
  'rapidBounce', 'packTactics', 'breedingFrenzy', 'slimeSplit', 'swarmLord',
  'thickSkin', 'heavyHitter', 'regeneration', 'secondWind', 'immortalGuard',
  'bountifulHarvest', 'autoRanch', 'essenceMagnet', 'generousSpirit', 'goldenRanch',
  'warEconomy', 'speedDemon', 'legion',
  'seeker', 'chainSpark', 'splash',
] as const;
export type SkillId = (typeof SKILL_IDS)[number];

export const BRANCHES = {
  swarm: { name: 'Swarm Tactics', colour: '#FF6B6B' },
  elite: { name: 'Elite Warriors', colour: '#4ECDC4' },
  economy: { name: 'Ranch Economy', colour: '#FFE66D' },
  synergy: { name: 'Synergy', colour: '#E98BFB' },
  keystone: { name: 'Trick shots', colour: '#4FC3F7' },
};

export interface SkillSpec extends Described, Bonus {
  branch: keyof typeof BRANCHES;
  points: number;
  /** All of these come first. */
  requires: readonly SkillId[];
  /** What it gives once any of these genes does its work, since the branch cannot be climbed without it. */
  instead?: Bonus & { genes: readonly GeneId[] };
}

export const PACK_TACTICS_STACKS = 5;
export const SECOND_WIND_SECONDS = 60;
export const LEGION_MAX = 1.5;
/** A slime is out of combat this long after it last struck or was struck. */
export const CALM_SECONDS = 3;
const INSTEAD_PERCENT = { babies: 20, essence: 10 };

// biome-ignore format: a table reads best one row to an entry
export const SKILLS: Record<SkillId, SkillSpec> = withFigures({
  rapidBounce: { name: 'Rapid Bounce', blurb: 'Slimes move {moveSpeed} faster.', branch: 'swarm', points: 2, requires: [], modifiers: [{ stat: 'moveSpeed', percent: 50 }] },
  packTactics: { name: 'Pack Tactics', blurb: `+{packDamage} damage for each slime nearby, up to ${PACK_TACTICS_STACKS} of them.`, branch: 'swarm', points: 3, requires: ['rapidBounce'], modifiers: [{ stat: 'packDamage', add: 1 }] },
  breedingFrenzy: { name: 'Breeding Frenzy', blurb: 'Babies come {breedSeconds:often} as often.', branch: 'swarm', points: 4, requires: ['packTactics'], modifiers: [{ stat: 'breedSeconds', percent: -50 }] },
  slimeSplit: { name: 'Slime Split', blurb: 'A fallen slime has a {chance:%} chance to leave {count:words} babies.', branch: 'swarm', points: 5, requires: ['breedingFrenzy'], triggers: [{ on: 'fall', chance: 0.3, effect: { type: 'babies', count: 2 } }] },
  swarmLord: { name: 'Swarm Lord', blurb: 'Room for {capacity} more slimes, and +{health&damage} HP and damage.', branch: 'swarm', points: 8, requires: ['slimeSplit'], modifiers: [{ stat: 'capacity', add: 30 }, { stat: 'health', percent: 20 }, { stat: 'damage', percent: 20 }] },

  thickSkin: { name: 'Thick Skin', blurb: '+{health} HP.', branch: 'elite', points: 2, requires: [], modifiers: [{ stat: 'health', percent: 30 }] },
  heavyHitter: { name: 'Heavy Hitter', blurb: '+{damage} damage.', branch: 'elite', points: 3, requires: ['thickSkin'], modifiers: [{ stat: 'damage', percent: 50 }] },
  regeneration: { name: 'Regeneration', blurb: 'Out of combat, slimes heal {regeneration:%} a second.', branch: 'elite', points: 4, requires: ['heavyHitter'], modifiers: [{ stat: 'regeneration', add: 0.02 }] },
  secondWind: { name: 'Second Wind', blurb: `A fallen slime gets up with {reviveShare:%} HP, once in ${SECOND_WIND_SECONDS} s each.`, branch: 'elite', points: 5, requires: ['regeneration'], modifiers: [{ stat: 'reviveShare', add: 0.3 }] },
  immortalGuard: { name: 'Immortal Guard', blurb: 'Elites have {health:times} the HP and heal even while they fight.', branch: 'elite', points: 8, requires: ['secondWind'], modifiers: [{ stat: 'health', kind: 'elite', percent: 100 }, { stat: 'regeneratesInCombat', kind: 'elite', add: 1 }] },

  bountifulHarvest: { name: 'Bountiful Harvest', blurb: 'Babies are worth {babyValue} more.', branch: 'economy', points: 2, requires: [], modifiers: [{ stat: 'babyValue', percent: 50 }] },
  autoRanch: { name: 'Auto-Ranch', blurb: `Babies collect themselves after {babyAutoSeconds} seconds. If a gene fetches them, they are worth ${asPercent(INSTEAD_PERCENT.babies / 100)} more.`, branch: 'economy', points: 3, requires: ['bountifulHarvest'], modifiers: [{ stat: 'babyAutoSeconds', add: 5 }], instead: { genes: ['babyMagnet', 'autoCollect'], modifiers: [{ stat: 'babyValue', percent: INSTEAD_PERCENT.babies }] } },
  essenceMagnet: { name: 'Essence Magnet', blurb: `Essence within {essenceMagnetRadius} flies to your pointer. If a gene fetches it, it is worth ${asPercent(INSTEAD_PERCENT.essence / 100)} more.`, branch: 'economy', points: 4, requires: ['autoRanch'], modifiers: [{ stat: 'essenceMagnetRadius', add: 80 }], instead: { genes: ['autoCollect'], modifiers: [{ stat: 'essenceDrop', percent: INSTEAD_PERCENT.essence }] } },
  generousSpirit: { name: 'Generous Spirit', blurb: 'Cleared waves pay {waveReward} more.', branch: 'economy', points: 5, requires: ['essenceMagnet'], modifiers: [{ stat: 'waveReward', percent: 50 }] },
  goldenRanch: { name: 'Golden Ranch', blurb: '+{flatIncome} tokens a second; babies and essence are worth {babyValue&essenceDrop} more.', branch: 'economy', points: 8, requires: ['generousSpirit'], modifiers: [{ stat: 'flatIncome', add: 5 }, { stat: 'babyValue', percent: 50 }, { stat: 'essenceDrop', percent: 50 }] },

  warEconomy: { name: 'War Economy', blurb: 'Each kill pays {tokens} tokens and {essence} essence.', branch: 'synergy', points: 4, requires: ['heavyHitter', 'bountifulHarvest'], triggers: [{ on: 'kill', effect: { type: 'gain', currency: 'tokens', amount: 2 } }, { on: 'kill', effect: { type: 'gain', currency: 'essence', amount: 1 } }] },
  speedDemon: { name: 'Speed Demon', blurb: 'Slimes dodge {dodgeChance:%} of bites and spores, unless they are slowed.', branch: 'synergy', points: 4, requires: ['rapidBounce', 'thickSkin'], modifiers: [{ stat: 'dodgeChance', add: 0.5 }] },
  legion: { name: 'Legion', blurb: `Each slime gives all slimes +{legionPerSlime:%} HP and damage, up to +${asPercent(LEGION_MAX - 1)}.`, branch: 'synergy', points: 5, requires: ['swarmLord', 'immortalGuard'], modifiers: [{ stat: 'legionPerSlime', add: 0.02 }] },

  seeker: { name: 'Seeker', blurb: 'Shots home in, and find a new target when theirs falls.', branch: 'keystone', points: 4, requires: ['packTactics'], modifiers: [{ stat: 'homing', add: 1 }] },
  chainSpark: { name: 'Chain Spark', blurb: 'A hit jumps to a neighbour for {share:%} of its damage.', branch: 'keystone', points: 4, requires: ['heavyHitter'], triggers: [{ on: 'hit', effect: { type: 'chain', share: 0.35, radius: 60 } }] },
  splash: { name: 'Splash', blurb: 'Hits burst for {share:%} of their damage.', branch: 'keystone', points: 4, requires: ['essenceMagnet'], triggers: [{ on: 'hit', effect: { type: 'burst', share: 0.25, radius: 26 } }] },
});
