export const BANNER_NAMES = ['First', 'Second', 'Third', 'Fourth', 'Fifth'] as const;
export const BANNER_COUNT = BANNER_NAMES.length;

/** How many squads the player may have, by the stage of the map. */
export const BANNERS_BY_STAGE = [1, 3, 5];

/** The forest falls back at the first break after this pen has been built, or before this wave. */
export const OPENINGS = [
  { penLevel: 3, wave: 13 },
  { penLevel: 4, wave: 19 },
];
/** That break is longer, for the player to look around. */
export const OPENING_BREAK_SECONDS = 22;

export const stageFor = (penLevel: number, wave: number): number =>
  OPENINGS.findLastIndex((opening) => penLevel >= opening.penLevel || wave >= opening.wave) + 1;

export const MARCH = {
  /** A marching slime's speed, as a multiple of its own. */
  pace: 2.5,
  /** A slime of a squad goes no farther from its post after an enemy, unless that is marked or would never come. */
  leash: 80,
};

/** How a squad fights from its ranks. */
export const RANKS = {
  /** A slime lobs over its comrades at an enemy this near its post, or at a boss this near. */
  reach: 160,
  bossReach: 300,
  /** A lob takes as long as this many plain attacks. */
  lobTime: 1.6,
  /** A blocker steps this far out to meet an enemy. */
  step: 30,
  /** It goes back to its place at this multiple of its speed. */
  pace: 2,
};

/** On an opened map enemies come on at `speed` or more, until a slime is within `contact` or has hurt them. */
export const APPROACH = { speed: 42, contact: 110, mostTempo: 10 };
