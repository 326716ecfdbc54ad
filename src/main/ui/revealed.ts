import { ABILITY_IDS } from '../../content/abilities.ts';
import { hordeIsOpen } from '../../content/horde.ts';
import { COMPOSING } from '../../content/themes.ts';
import type { UnlockId } from '../../content/unlocks.ts';
import type { View } from '../../protocol/view.ts';

const ARMY_AFTER_WAVE = 4;
const FORMATION_FROM_SLIMES = 8;

export const isUnlocked = (view: View, unlock: UnlockId): boolean => view.unlocks[unlock] >= 1;
export const hasLivedBefore = (view: View): boolean => view.prestige.lab;
/** A later life races through the same unlocks and milestones, and their news would bury everything else. */
export const isRacing = (view: View): boolean => (view.prestige.tempo?.divisor ?? 1) > 1;

/** When each part of the screen appears. A new ranch shows none of them. */
export const REVEALED = {
  essence: (view) => view.purse.essence >= 1 || view.statistics.run.essenceGathered > 0 || isUnlocked(view, 'shop'),
  crowns: (view) => view.purse.crowns > 0 || view.statistics.run.crownsGathered > 0,
  armySize: (view) => isUnlocked(view, 'shop') || view.army.count >= view.army.capacity,
  speed: (view) => view.horde !== null || isUnlocked(view, 'shop') || hasLivedBefore(view),
  lotSizes: (view) => isUnlocked(view, 'upgrades') || hasLivedBefore(view),
  callEarly: (view) => view.statistics.run.slimesBought > 0 || isUnlocked(view, 'shop') || hasLivedBefore(view),
  waveDetails: (view) => isUnlocked(view, 'shop') || hasLivedBefore(view),
  forecast: (view) => view.wave.number >= COMPOSING.fromWave && view.forecast.length > 1,
  formation: (view) => view.statistics.run.peakSlimes >= FORMATION_FROM_SLIMES || view.army.flag !== null,
  orders: (view) => isUnlocked(view, 'shop') || hasLivedBefore(view),
  abilities: (view) => isUnlocked(view, 'abilities') || ABILITY_IDS.some((id) => view.abilities[id].owned),
  shop: () => true,
  upgrades: (view) => isUnlocked(view, 'upgrades') || view.offers.pen.lockedBy === null,
  army: (view) => view.statistics.run.bestWave >= ARMY_AFTER_WAVE || hasLivedBefore(view),
  skills: (view) => isUnlocked(view, 'skills'),
  prestige: (view) => (isUnlocked(view, 'prestige') && !view.rewards.fixedTerms) || hasLivedBefore(view),
  horde: (view) => view.horde !== null || (hordeIsOpen(view.statistics.lifetime) && !view.rewards.fixedTerms),
  ascension: (view) => view.statistics.lifetime.victories > 0 || view.offers.genes.ascension.owned > 0,
} satisfies Record<string, (view: View) => boolean>;
