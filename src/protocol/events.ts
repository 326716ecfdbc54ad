import type { AbilityId } from '../content/abilities.ts';
import type { AchievementId } from '../content/achievements.ts';
import { numbered } from '../content/catalogue.ts';
import type { Reward } from '../content/economy.ts';
import type { BossKind, EnemyKind } from '../content/enemies.ts';
import type { FusionId } from '../content/fusions.ts';
import type { Looks, WildSource } from '../content/herd.ts';
import type { ChallengeId } from '../content/honours/challenges.ts';
import type { MedalId } from '../content/honours/medals.ts';
import type { KeystoneId } from '../content/keystones.ts';
import type { CombinationId } from '../content/maps/combinations.ts';
import type { MapId } from '../content/maps/spec.ts';
import type { MilestoneId } from '../content/milestones.ts';
import type { RelicId } from '../content/relics.ts';
import type { SynergyId } from '../content/synergies.ts';
import type { TaleId } from '../content/tales.ts';
import type { TraitId } from '../content/traits.ts';
import type { UnlockId } from '../content/unlocks.ts';
import type { CosmeticId } from '../content/wardrobe.ts';

/**
 * Cues are the many small things that happen on the field; the scene draws them and the page plays them.
 * Each has a place and may name an entity (`id`), a catalogue index (`detail`), an amount (`value`) and a second place.
 */
export const CUE_KINDS = [
  'slimeAttacks', // id, detail: slime kind, to: the target
  'enemyHit', // id, detail: shot kind, value: damage
  'enemyCrit', // as enemyHit
  'enemyHealed', // id, value: HP
  'enemyAttacks', // id, detail: enemy kind, to: the victim
  'enemyWindsUp', // id, detail: enemy kind
  'enemySpawns', // id, detail: enemy kind
  'enemyDies', // id, detail: enemy kind, value: its size, 1 being usual
  'enemyFrozen', // id
  'mothHeals', // id, value: radius
  'slimeHit', // id, value: damage
  'slimeDodges', // id
  'slimeHealed', // id
  'slimeSpawns', // id, detail: slime kind
  'slimeLeaps', // id
  'slimeLands', // id
  'slimeEvolves', // id, detail: its new kind
  'slimeRevives', // id
  'slimeFalls', // id, detail: slime kind, value: its index into the world's breeds
  'slimeReleased', // id, detail: slime kind
  'marked', // id
  'chain', // to: where the spark lands
  'burst', // value: radius
  'bountyTokens', // value: tokens paid on the spot
  'bountyEssence', // value: essence paid on the spot
  'shotBlocked',
  'cast', // id: the caster or 0, detail: ability, value: radius, to: where it came from
  'abilityReady', // detail: ability
  'pickupSpawns', // id, detail: pickup kind
  'collected', // id, detail: pickup kind, value: amount
  'pickupLost', // id, detail: pickup kind
  'built', // id, detail: structure kind
  'structureHit', // id, detail: structure kind
  'structureGone', // id, detail: structure kind
  'towerFires', // id, detail: structure kind, to: the target
  'shotBursts', // detail: an index into `TOWER_SHOTS`, value: radius
  'enemyFeasts', // id, detail: enemy kind, to: the outpost
  'outpostPays', // id, detail: structure kind, value: amount
  'enemySinks', // id, detail: the terrain into which it has been pushed
  'enemyWarps', // id, detail: enemy kind, to: the portal's exit
  'bannerPlanted', // detail: squad
  'valleyOpens', // detail: stage
  'strainHit', // id, detail: an index into `BREED_IDS`
  'enemyBurns', // id, value: damage
  'arc', // id: whom it leaps to, detail: the breed, to: where it lands
  'breedMove', // id: its victim, detail: the breed, value: radius
  'traitHolds', // id, detail: the trait that turned a hit aside
  'traitOff', // id, detail: trait
  'enemyDives', // id, detail: enemy kind, value: ticks underground at most
  'enemySurfaces', // id, detail: enemy kind
  'thiefGrabs', // id, value: tokens
  'thiefEscapes', // id, value: tokens
  'venomCloud', // value: radius
  'slimeEnvenomed', // id
  'wildArrives', // where it comes from
  'studJoins', // detail: 1 if it is new to the herd book, value: its id
  'studPetted', // value: its id
  'studsPaired', // detail: nest
  'clutchLaid', // detail: nest
  'squadRebred', // detail: squad
  'heroFreed',
  'heroSteps',
  'heroStrikes', // to: the target
  'heroHit',
  'heroFalls',
  'heroRises',
  'heroGrows', // it has taken a genome or a power
  'heroPower', // detail: power, value: radius, to: the end of a whip, id: a slime that is cheered
  'cellar', // detail: 0 as its door opens, or one more than the index of the machine that has run
  'houseHit',
  'hazardWarns', // id, detail: hazard kind, value: radius
  'hazardLands', // id, detail: hazard kind, value: radius, to: a strip's far end
  'bossWarning', // detail: enemy kind
  'bossPhase', // id, detail: phase
  'shieldBreaks', // id
  'wardFalls', // id, detail: enemy kind
  'countdown', // value: seconds left
  'waveStarts',
  'waveCleared', // value: tokens
  'rally',
  'defeat',
  'penGrows',
  'armyUpgraded', // training, a skill, an ability or a gene was bought
  'foodBought', // value: essence
] as const;
export type CueKind = (typeof CUE_KINDS)[number];
export const CUE = numbered(CUE_KINDS);

/** The scene and the sound both keep to these. A boss shudders before it bursts, and a King's crowns then fly. */
export const BOSS_FALL = { throesSeconds: 1.4, crownFlightSeconds: 1.6 };
export const COIN_FLIP_SECONDS = 1;

/** A cue as the page gets it. A batch carries only the first few of each kind. */
export interface Cue {
  tick: number;
  kind: CueKind;
  x: number;
  y: number;
  detail: number;
  value: number;
}

export interface WaveSummary {
  wave: number;
  seconds: number;
  tokens: number;
  lucky: boolean;
  points: number;
  kills: number;
  essence: number;
  slimesLost: number;
  heartsLost: number;
}

/** Notices are the rarer events that the player reads about. */
export type Notice =
  | { type: 'waveCleared'; summary: WaveSummary }
  | { type: 'calledEarly'; tokens: number }
  | { type: 'unlocked'; unlock: UnlockId }
  | { type: 'milestone'; milestone: MilestoneId }
  | { type: 'newEnemy'; kind: EnemyKind }
  | { type: 'newTrait'; trait: TraitId }
  | { type: 'story'; wave: number }
  | { type: 'newCombination'; combination: CombinationId }
  | { type: 'tale'; tale: TaleId }
  | { type: 'fusion'; fusion: FusionId }
  | { type: 'keystoneOpens'; keystone: KeystoneId }
  | { type: 'bossWarning'; kind: BossKind }
  | { type: 'bossFell'; kind: BossKind }
  | { type: 'mastery'; ability: AbilityId; level: number }
  | { type: 'valleyOpens'; stage: number }
  /** `sign` is an index into the map's signs. */
  | { type: 'sign'; map: MapId; sign: number }
  | { type: 'wild'; from: WildSource }
  | ({ type: 'studJoins'; stud: number; name: string; discovery: boolean } & Looks)
  | { type: 'theft'; escaped: boolean }
  | { type: 'rally' }
  | { type: 'overtime' }
  | { type: 'goldenSlime'; tokens: number }
  | { type: 'freeRancher' }
  | { type: 'restocked'; slimes: number }
  | { type: 'tempoLost' }
  | { type: 'away'; seconds: number; tokens: number }
  | { type: 'contractDone'; reward: Reward; lesson?: true }
  | { type: 'achievement'; achievement: AchievementId; tokens: number }
  | { type: 'medal'; medal: MedalId }
  | { type: 'prize'; challenge: ChallengeId }
  | { type: 'promoted'; rank: number }
  | { type: 'pedlar' }
  | { type: 'relic'; relic: RelicId }
  | { type: 'cosmetic'; cosmetic: CosmeticId }
  | { type: 'synergy'; synergy: SynergyId }
  | { type: 'defeat' }
  | { type: 'victory' }
  | { type: 'newLife'; by: 'prestige' | 'startOver' | 'ascension'; genes: number };

export type StampedNotice = Notice & { tick: number };
