import { fillBlurb } from './blurbs.ts';
import type { Described } from './catalogue.ts';
import type { SlimeKind } from './slimes.ts';
import type { Modifier } from './stats.ts';

export const ABILITY_IDS = ['shove', 'bubble', 'charge', 'slam', 'frost', 'vortex', 'sentry'] as const;
export type AbilityId = (typeof ABILITY_IDS)[number];

export interface Perk {
  level: number;
  blurb: string;
  modifiers: readonly Modifier[];
}

export interface AbilitySpec extends Described {
  /** The kinds that cast it; none for the house's. */
  casters: readonly SlimeKind[];
  /** Its damage, in seconds of the whole army's fire, so that it matters with 5 slimes and with 200. */
  armySeconds: number;
  perks: readonly Perk[];
}

export const ABILITY_ESSENCE = 150;
/** An ability hurts this many enemies in full; a larger crowd shares that total. */
export const FULL_DAMAGE_TARGETS = 8;
export const SHOVE = { radius: 110, exposedSeconds: 3 };
export const BUBBLE = { radius: 110, healShare: 0.35, burstRadius: 45 };
export const CHARGE = { speed: 300, width: 30, stunSeconds: 2 };
export const VORTEX = { holdSeconds: 1.5, exposedSeconds: 2 };
/** It stands this far from the house. A Living House keeps its own on the other side. */
export const SENTRY = { range: 260, aside: 62, behind: 48 };
/** How far from its caster a blast can be centred. */
export const CAST_REACH = 170;

const perk = (level: number, blurb: string, modifier: Modifier): Perk => ({
  level,
  blurb: fillBlurb(blurb, { modifiers: [modifier] }),
  modifiers: [modifier],
});

export const ABILITIES: Record<AbilityId, AbilitySpec> = {
  shove: {
    name: 'Shove',
    blurb: 'A Rancher pushes the enemies around it back towards the forest.',
    casters: ['rancher'],
    armySeconds: 0.1,
    perks: [
      perk(2, '+{shoveForce} force', { stat: 'shoveForce', percent: 30 }),
      perk(4, `Pushed enemies take +{shoveExposure:%} for ${SHOVE.exposedSeconds} s`, {
        stat: 'shoveExposure',
        add: 0.5,
      }),
      perk(6, 'Freezes for {shoveFreezeSeconds} s', { stat: 'shoveFreezeSeconds', add: 0.5 }),
    ],
  },
  bubble: {
    name: 'Bubble',
    blurb: 'A Breeder shields and heals its neighbours, and blows a second bubble to the front.',
    casters: ['breeder'],
    armySeconds: 0.02,
    perks: [
      perk(2, 'Lasts {bubbleSeconds} s longer', { stat: 'bubbleSeconds', add: 1 }),
      perk(4, 'Reflects shots', { stat: 'bubbleReflects', add: 1 }),
      perk(6, 'Bursts when it ends', { stat: 'bubbleBursts', add: 1 }),
    ],
  },
  charge: {
    name: 'Charge',
    blurb: 'A Warrior or Veteran dashes through the enemy, unhurt, and stuns all it hits.',
    casters: ['warrior', 'veteran'],
    armySeconds: 0.5,
    perks: [
      perk(2, 'Dashes {chargeSeconds} s longer', { stat: 'chargeSeconds', add: 0.15 }),
      perk(4, 'Leaves fire', { stat: 'chargeBurns', add: 1 }),
      perk(6, 'Holds {chargeCount:words} more charge', { stat: 'chargeCount', add: 1 }),
    ],
  },
  slam: {
    name: 'Slam',
    blurb: 'An Elite pounces, strikes the ground and hurts everything around it.',
    casters: ['elite'],
    armySeconds: 1,
    perks: [
      perk(2, '+{slamRadius} radius', { stat: 'slamRadius', percent: 30 }),
      perk(4, 'Slows for {slamSlowSeconds} s', { stat: 'slamSlowSeconds', add: 4 }),
      perk(6, 'Hits the frozen {slamFrozenFactor:times} as hard', { stat: 'slamFrozenFactor', percent: 100 }),
    ],
  },
  frost: {
    name: 'Frost',
    blurb: 'A Crystal freezes the thickest crowd in its sight.',
    casters: ['crystal'],
    armySeconds: 0.15,
    perks: [
      perk(2, '+{frostRadius} radius', { stat: 'frostRadius', percent: 30 }),
      perk(4, '+{frostSeconds} duration', { stat: 'frostSeconds', percent: 25 }),
      perk(6, 'The frozen take +{frostExposure:%}', { stat: 'frostExposure', add: 0.25 }),
    ],
  },
  vortex: {
    name: 'Vortex',
    blurb: 'A Shadow drags enemies into one heap.',
    casters: ['shadow'],
    armySeconds: 0.3,
    perks: [
      perk(2, '+{vortexRadius} radius', { stat: 'vortexRadius', percent: 30 }),
      perk(4, `The pulled take +{vortexExposure:%} for ${VORTEX.exposedSeconds} s`, {
        stat: 'vortexExposure',
        add: 0.2,
      }),
      perk(6, 'Moves bosses', { stat: 'vortexMovesBosses', add: 1 }),
    ],
  },
  sentry: {
    name: 'Sentry',
    blurb: 'The house raises a turret for a while.',
    casters: [],
    armySeconds: 0.08,
    perks: [
      perk(2, 'Stands {sentrySeconds} s longer', { stat: 'sentrySeconds', add: 3 }),
      perk(4, '+{sentryRate} fire rate', { stat: 'sentryRate', percent: 25 }),
      perk(6, 'Shots pierce {sentryPierce:words}', { stat: 'sentryPierce', add: 1 }),
    ],
  },
};

export const MASTERY = { castXp: 10, bigCastXp: 50, bigCastTouches: 5, xpScale: 100 };
export const masteryLevel = (xp: number): number => Math.floor(Math.sqrt(xp / MASTERY.xpScale));
export const masteryXp = (level: number): number => level * level * MASTERY.xpScale;
