import type { AbilityId } from './abilities.ts';
import { asTimes } from './blurbs.ts';
import { type Described, idsOf, numbered, recordOf } from './catalogue.ts';
import { clamp } from './growth.ts';
import type { SlimeKind } from './slimes.ts';
import { STRAIN_IDS, type StrainId } from './strains.ts';
import type { BuildableKind } from './structures.ts';

export interface TraitSpec extends Described {
  /** The strain that undoes it, and what is seen when it does: "Acid melts it". */
  answer: StrainId;
  undoing: string;
  /** For a run without that strain, in words, and as what the player might own. */
  second: {
    blurb: string;
    kinds?: readonly SlimeKind[];
    structures?: readonly BuildableKind[];
    ability?: AbilityId;
    reserve?: true;
  };
  /** Its bearer has this many times the usual HP. */
  health: number;
}

export const SWIFT = { speedFactor: 2, share: 0.55 };

// biome-ignore format: what it does, then what answers it
const ENTRIES = {
  armoured: {
    name: 'Armoured', blurb: 'Shots glance off its plates, a Crystal’s most of all.', health: 1.1,
    answer: 'acid', undoing: 'melts the plates', second: { blurb: 'Shadows and abilities ignore armour.', kinds: ['shadow'] },
  },
  shielded: {
    name: 'Shielded', blurb: 'Its shield stops a number of hits, however large.', health: 1.3,
    answer: 'volt', undoing: 'shatters the shield', second: { blurb: 'A swarm of Ranchers wears it out.', kinds: ['rancher'] },
  },
  flying: {
    name: 'Flying', blurb: 'Passes over blockers and barriers, and is hard to hit.', health: 1.4,
    answer: 'gale', undoing: 'grounds it', second: { blurb: 'Crystals, Arrow Towers and high ground hit it squarely.', kinds: ['crystal'], structures: ['arrowTower'] },
  },
  hidden: {
    name: 'Hidden', blurb: 'Only slimes right beside it can see it.', health: 1.5,
    answer: 'moon', undoing: 'reveals it', second: { blurb: 'Mark it, or meet it with blockers on the path.', kinds: ['warrior', 'veteran', 'elite', 'shadow'] },
  },
  regenerating: {
    name: 'Regenerating', blurb: 'Heals almost as fast as it is hurt.', health: 1.4,
    answer: 'ember', undoing: 'stops the healing', second: { blurb: 'An Elite’s heavy blow stops it too.', kinds: ['elite'] },
  },
  swift: {
    name: 'Swift', blurb: `Runs at ${asTimes(SWIFT.speedFactor)} the speed, is hard to hit, and does not stop to fight.`, health: 1.2,
    answer: 'rime', undoing: 'slows it for good', second: { blurb: 'Frost Towers slow it, barriers delay it, and Warriors trip it.', kinds: ['warrior'], structures: ['frostTower', 'barrier'] },
  },
  burrowing: {
    name: 'Burrowing', blurb: 'Dives under the first squad it meets, and comes up behind.', health: 1.6,
    answer: 'stone', undoing: 'forces it up', second: { blurb: 'Keep a reserve by the pen.', reserve: true },
  },
  venomous: {
    name: 'Venomous', blurb: 'Its bite and its death poison slimes, and the poison spreads.', health: 1.3,
    answer: 'honey', undoing: 'draws the venom', second: { blurb: 'Bubble keeps it off, and so does standing apart.', ability: 'bubble' },
  },
} as const satisfies Record<string, TraitSpec>;

export type TraitId = keyof typeof ENTRIES;
export const TRAITS: Record<TraitId, TraitSpec> = ENTRIES;
export const TRAIT_IDS = idsOf(TRAITS);
export const TRAIT = numbered(TRAIT_IDS);

export const TRAIT_UNDONE_BY = recordOf(STRAIN_IDS, (strain) => {
  const [trait] = TRAIT_IDS.filter((id) => TRAITS[id].answer === strain);
  return trait;
});

/** An enemy's column holds what is left of a trait. A hit of its answer wears off `answered` for each point of potency. */
export const WEAR = { whole: 60, answered: 30, second: 6 };

/** When its own strain takes a trait off, this share of the HP that its bearer has left goes with it. */
export const UNDOING = { share: 0.55 };

export const ARMOURED = { share: 0.25 };
/** A shield's column counts hits, and Volt's wear is in sixtieths of a whole one. */
export const shieldHitsOf = (wave: number): number => clamp(3 * wave - 15, 6, 120);
export const FLYING = { share: 0.35 };
export const HIDDEN = { seenWithin: 30 };
/** It heals this share of its full HP at each pulse, which wears the trait, so that it cannot do so for ever. */
export const REGENERATING = { share: 0.2, wear: 3 };
export const BURROWING = { divesWithin: 80, seconds: 4, speed: 62, surfacesWithin: 150 };
export const VENOMOUS = { seconds: 5, damage: 3, spreadReach: 16, cloudRadius: 75 };

/** Burns, venom, healing and the senses of Moon and Stone all act this often. */
export const PULSE_TICKS = 10;
