import { inWords } from './blurbs.ts';
import { RANCHERS_PER_MERGE } from './slimes.ts';

export const GAME_TITLE = 'Slime Rancher Defense';

/** Why a command can be refused, in the words that the player reads. */
export const REFUSALS = {
  malformed: 'That order made no sense.',
  locked: 'That is not unlocked yet.',
  tokens: 'Not enough tokens.',
  essence: 'Not enough essence.',
  crowns: 'Not enough crowns.',
  points: 'Not enough Slime Points.',
  genes: 'Not enough genes.',
  trophies: 'Not enough trophies.',
  corks: 'Not enough corks.',
  penFull: 'The pen is full.',
  herdFull: 'There is no room for another stud. Let one go first.',
  twoStuds: 'A stud needs another to pair with.',
  noName: 'A stud needs a name.',
  maxed: 'That is as good as it gets.',
  overCap: 'That would cost more than a purse can hold.',
  purseFull: 'Your purse has no room for that.',
  priceChanged: 'The price has just changed, so nothing was bought.',
  gone: 'It is no longer there.',
  badGround: 'That cannot go there.',
  penOnly: 'Breeders stay in the pen.',
  tooFar: 'No slime stands near enough. Move a squad closer.',
  noBanner: 'That squad has no banner yet.',
  tooManyStructures: 'The ranch has no room for another structure.',
  noPad: 'Every stone pad has its tower.',
  noCandidate: 'No slime can take that food.',
  fewRanchers: `Merging takes ${inWords(RANCHERS_PER_MERGE)} Ranchers.`,
  charging: 'That is still charging.',
  noCaster: 'No slime of that kind can cast just now.',
  noTarget: 'There is nothing in reach to use it on.',
  outOfReach: 'No slime that can cast it stands near enough.',
  nothingThere: 'There is nothing there to use it on.',
  noDanger: 'There is nothing to dodge.',
  heroDown: 'The hero is still getting up.',
  leftBehind: 'That ability is not in this run’s loadout.',
  nothingLost: 'There is nobody to replace.',
  prerequisite: 'Something else must come first.',
  notNow: 'That cannot be done just now.',
  badSlot: 'A slot holds a different gene that you own and that has levels.',
  freshContract: 'The ink is still wet. A contract can be swapped from the next wave.',
  noPedlar: 'The Pedlar is not here.',
  notOnOffer: 'The Pedlar is not offering that.',
  blankLook: 'The Pedlar looks at you blankly.',
  saidBefore: 'The Pedlar has paid for that one already.',
  horde: 'In the Horde you have only what you brought.',
  dailyRun: 'The daily run and the challenges are one life, with no genes.',
  challenge: 'This challenge does not allow that.',
} as const;

export type Refusal = keyof typeof REFUSALS;

/** Why something cannot be put on a piece of ground. */
export const GROUND_FAULTS = {
  house: 'The house stands here.',
  penOnly: REFUSALS.penOnly,
  forest: 'Too near the forest.',
  portal: 'Too near a gate.',
  offRanch: 'That is off the ranch.',
  deep: 'There is no footing there.',
  thicket: 'That is too overgrown.',
  noPad: 'A tower needs a free stone pad.',
  pad: 'That pad is kept for a tower.',
  crowded: 'Too near another structure.',
} as const;

export type GroundFault = keyof typeof GROUND_FAULTS;
