// The Ooze Regent has a body for each of his phases, and each changes the ground that he is fought on.

export const ARENA_IDS = ['flood', 'frost', 'dark', 'ruin'] as const;
export type ArenaId = (typeof ARENA_IDS)[number];

/** Nothing hurts him while he changes bodies. A change of ground bites `onsetSeconds` after it is first shown. */
export const REGENT = { changeSeconds: 2, onsetSeconds: 4 };

/** Refuges are ellipses, this many times as deep as they are wide. They are laid anew once he is `leftBehind` from all. */
export const REFUGES = { aspect: 0.7, leftBehind: 330 };

/** Islands lie `away` from him. A slime in the water is slowed, and loses `harm` of its full HP a second. */
export const FLOOD = { radius: 132, away: 170, harm: 0.015 };
/** Every `seconds`, whoever is not warm freezes. An Ember slime warms all within `warmth`. */
export const FROST = { seconds: 7, freezeSeconds: 3.5, warmth: 60 };
/** Out of the lamplight a slime attacks at `blindRate`. */
export const DARK = { radius: 215, away: 130, blindRate: 0.5 };
/** Every `seconds`, the ground cracks under so many slimes within `reach` of him. */
export const RUIN = { seconds: 5, rifts: 2, reach: 320 };
