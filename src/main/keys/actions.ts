import { ABILITIES, ABILITY_IDS, type AbilityId } from '../../content/abilities.ts';
import { idsOf } from '../../content/catalogue.ts';

export const ACTION_GROUPS = ['Game', 'Field cursor', 'Army', 'Valley', 'Hero', 'Abilities', 'Groups'] as const;
export type ActionGroup = (typeof ACTION_GROUPS)[number];

export interface ActionSpec {
  group: ActionGroup;
  name: string;
  /** The key it has until the player gives it another. */
  key: string;
}

const action = (group: ActionGroup, name: string, key: string): ActionSpec => ({ group, name, key });

// No punctuation here: it moves from layout to layout, and often needs AltGr.
const PLAIN_ACTIONS = {
  pause: action('Game', 'Pause', 'Space'),
  speed: action('Game', 'Change speed', 'S'),
  callWave: action('Game', 'Call the wave early', 'W'),
  forecast: action('Game', 'Read the forecast', 'Shift+W'),
  nextTab: action('Game', 'Next tab', 'T'),
  previousTab: action('Game', 'Previous tab', 'Shift+T'),
  panel: action('Game', 'Fold or open the panel', 'P'),
  lotSize: action('Game', 'Buy ×1, ×10 or max', 'L'),
  zoomIn: action('Game', 'Zoom in', 'Z'),
  zoomOut: action('Game', 'Zoom out', 'Shift+Z'),
  herd: action('Game', 'Visit the herd', 'Shift+H'),
  menu: action('Game', 'Menu', 'M'),
  help: action('Game', 'Help', 'H'),

  up: action('Field cursor', 'Cursor up', 'ArrowUp'),
  down: action('Field cursor', 'Cursor down', 'ArrowDown'),
  left: action('Field cursor', 'Cursor left', 'ArrowLeft'),
  right: action('Field cursor', 'Cursor right', 'ArrowRight'),
  act: action('Field cursor', 'Tap at the cursor', 'Enter'),
  add: action('Field cursor', 'Add to the selection', 'Shift+Enter'),
  nextPickup: action('Field cursor', 'Go to the next pickup', 'C'),
  nextEnemy: action('Field cursor', 'Go to the next enemy', 'E'),
  nextSlime: action('Field cursor', 'Go to the next slime', 'Q'),
  nextStructure: action('Field cursor', 'Go to the next structure', 'U'),
  box: action('Field cursor', 'Start or finish a box, or a row of barriers', 'B'),

  selectKind: action('Army', 'Select all of this kind', 'K'),
  selectAll: action('Army', 'Select every fighter', 'A'),
  dismiss: action('Army', 'Back to the formation', 'D'),
  flag: action('Army', 'Pick up the flag, or the next banner', 'F'),
  scatter: action('Army', 'Scatter', 'X'),
  restock: action('Army', 'Restock', 'R'),

  furl: action('Valley', 'Furl the banner in hand or at the cursor', 'Shift+F'),
  balance: action('Valley', 'Even out the squads', 'V'),
  recruitTo: action('Valley', 'Send recruits to the next squad', 'Shift+R'),
  nextLane: action('Valley', 'Go to the next unguarded path', 'J'),
  nextBanner: action('Valley', 'Go to the next banner', 'N'),
  nextOutpost: action('Valley', 'Go to the next outpost', 'O'),
  nextPad: action('Valley', 'Go to the next free pad', 'I'),

  runUp: action('Hero', 'Run up', 'Shift+ArrowUp'),
  runDown: action('Hero', 'Run down', 'Shift+ArrowDown'),
  runLeft: action('Hero', 'Run left', 'Shift+ArrowLeft'),
  runRight: action('Hero', 'Run right', 'Shift+ArrowRight'),
  hero: action('Hero', 'Take up the hero, for the cursor’s keys to steer', 'Shift+Q'),

  aim: action('Abilities', 'Take up the next charged ability, to aim it', 'Y'),

  makeSquad: action('Groups', 'Make a group, then press its number', 'G'),
};

/** In the order of the number row. */
export const SQUAD_ACTIONS = ([1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const).map((number) => `squad${number}` as const);

/** An ability's action has the ability's id. */
export type Action = keyof typeof PLAIN_ACTIONS | AbilityId | (typeof SQUAD_ACTIONS)[number];

export const ACTIONS = {
  ...PLAIN_ACTIONS,
  ...Object.fromEntries([
    ...ABILITY_IDS.map((id, index) => [id, action('Abilities', ABILITIES[id].name, `${index + 1}`)]),
    ...SQUAD_ACTIONS.map((id, index) => [id, action('Groups', `Group ${index + 1}`, `Shift+${(index + 1) % 10}`)]),
  ]),
} as Record<Action, ActionSpec>;

export const ACTION_IDS = idsOf(ACTIONS);

export const actionsIn = (group: ActionGroup): Action[] => ACTION_IDS.filter((id) => ACTIONS[id].group === group);
