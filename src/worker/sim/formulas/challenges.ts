import { CHALLENGES, type ChallengeId, type Rules, STRAGGLERS } from '../../../content/honours/challenges.ts';
import type { PrizeId } from '../../../content/prizes.ts';
import { THEMES } from '../../../content/themes.ts';
import { ticks } from '../../../content/time.ts';
import { OVERTIME_SECONDS } from '../../../content/waves.ts';
import type { Command } from '../../../protocol/commands.ts';
import { isOnFixedTerms, type Profile } from '../state/profile.ts';
import type { WavePlan } from '../state/wave-plan.ts';
import type { State, World } from '../state/world.ts';

const USUAL: Rules = {};

export const rulesOf = ({ profile }: Pick<State, 'profile'>): Rules =>
  profile.challenge ? CHALLENGES[profile.challenge].rules : USUAL;

export const challengeIsWon = ({ profile, run }: State): boolean =>
  profile.challenge !== null && run.statistics.bestWave >= CHALLENGES[profile.challenge].goalWave;

export const challengeIsOpen = (profile: Profile, id: ChallengeId): boolean =>
  !isOnFixedTerms(profile) && profile.statistics.prestiges > 0 && profile.medals.length >= CHALLENGES[id].opensAt;

/** It lapses in overtime too: an enemy that slimes have hemmed in would otherwise hold up the wave for ever. */
export function truceHolds(world: World): boolean {
  const { run, plan, enemies } = world;
  if (!rulesOf(world).truce || run.fightTicks >= ticks(OVERTIME_SECONDS)) return false;
  return run.boss !== null || run.spawned < plan.spawns.length || enemies.count > STRAGGLERS;
}

export const prizesOf = ({ challengesWon }: Profile): PrizeId[] => challengesWon.map((id) => CHALLENGES[id].prize);

/** It changes no count, so a saved place in the schedule holds for the plain plan too. */
export function underRules(state: Pick<State, 'profile'>, plan: WavePlan): WavePlan {
  const { theme } = rulesOf(state);
  if (!theme) return plan;
  const trait = THEMES[theme].trait ?? null;
  return { ...plan, themes: plan.themes.map(() => theme), spawns: plan.spawns.map((spawn) => ({ ...spawn, trait })) };
}

const WHILE_SEALED: readonly Command['type'][] = ['cursor', 'collect', 'away'];
const CHOOSING_BREEDS: readonly Command['type'][] = ['lead', 'releaseStud'];

/** Orders that a challenge refuses outright. What it does not sell, its `Ware` says. */
export function forbids(state: State, command: Command): boolean {
  const { type } = command;
  if (!state.profile.challenge) return false;
  const rules = rulesOf(state);
  if (rules.sealed && state.run.phase === 'fight') return !WHILE_SEALED.includes(type);
  if (rules.potLuck && CHOOSING_BREEDS.includes(type)) return true;
  if (rules.oneSquad && (type === 'move' || (type === 'buy' && command.at))) return true;
  // Falling back would bring back the fallen, and let any goal be ground down.
  return type === 'fallBack' || (type === 'merge' && rules.barred?.includes('warrior') === true);
}
