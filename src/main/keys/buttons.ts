import { idsOf } from '../../content/catalogue.ts';
import type { PadMake } from '../pad.ts';
import { ACTIONS, type Action, type ActionGroup, SQUAD_ACTIONS } from './actions.ts';
import { createScheme } from './scheme.ts';

/** In the order of the standard mapping, and named as on an Xbox pad. */
// biome-ignore format: by cluster
export const BUTTONS = [
  'A', 'B', 'X', 'Y',
  'LB', 'RB', 'LT', 'RT',
  'View', 'Menu', 'L3', 'R3',
  'Up', 'Down', 'Left', 'Right',
] as const;
export type PadButton = (typeof BUTTONS)[number];

/** Held, it gives every other button a second use, as Shift does. A chord is `A` or `LT+A`. */
export const SHIFT = 'LT';
export const chordOf = (button: PadButton, shifted: boolean): string => (shifted ? `${SHIFT}+${button}` : button);

const PAD_ONLY = {
  shop: { group: 'Game', name: 'Go to the shop, or to what is selected' },
  buttons: { group: 'Game', name: 'Go to the buttons round the field' },
  letGo: { group: 'Field cursor', name: 'Let go' },
  cast: { group: 'Abilities', name: 'Cast the ability in hand, or the first charged, unaimed' },
} as const;

/** The sticks do the first eight. Groups need a number row, and the Menu button is never rebound. */
// biome-ignore format: by reason
const KEYS_ONLY = [
  'up', 'down', 'left', 'right', 'runUp', 'runDown', 'runLeft', 'runRight',
  'makeSquad', ...SQUAD_ACTIONS, 'menu',
] as const satisfies Action[];

export type PadAction = Exclude<Action, (typeof KEYS_ONLY)[number]> | keyof typeof PAD_ONLY;

export const PAD_ACTIONS: Record<PadAction, { group: ActionGroup; name: string }> = {
  ...PAD_ONLY,
  ...ACTIONS,
  hero: { group: 'Hero', name: 'Take up the hero, to send it to a place or after an enemy' },
};
export const PAD_ACTION_IDS = idsOf(PAD_ACTIONS).filter((id) => !(KEYS_ONLY as readonly string[]).includes(id));

// biome-ignore format: a button to a line, alone and with LT
const USUAL: Partial<Record<PadAction, string>> = {
  act: 'A', add: 'LT+A',
  letGo: 'B', dismiss: 'LT+B',
  scatter: 'X', box: 'LT+X',
  shop: 'Y', buttons: 'LT+Y',
  flag: 'LB', nextLane: 'LT+LB',
  aim: 'RB', nextPad: 'LT+RB',
  cast: 'RT', restock: 'LT+RT',
  callWave: 'View', pause: 'LT+View',
  selectAll: 'L3', selectKind: 'LT+L3',
  hero: 'R3', speed: 'LT+R3',
  nextEnemy: 'Up', zoomIn: 'LT+Up',
  nextPickup: 'Down', zoomOut: 'LT+Down',
  nextSlime: 'Left', forecast: 'LT+Left',
  nextStructure: 'Right', herd: 'LT+Right',
};

export const PAD_SCHEME = createScheme(PAD_ACTION_IDS, (action) => USUAL[action] ?? null);

// biome-ignore format: a make to a line
const SIGNS: Record<PadMake, Record<string, string | undefined>> = {
  xbox: {},
  playstation: { A: 'Cross', B: 'Circle', X: 'Square', Y: 'Triangle', LB: 'L1', RB: 'R1', LT: 'L2', RT: 'R2', View: 'Share', Menu: 'Options' },
  nintendo: { A: 'B', B: 'A', X: 'Y', Y: 'X', LB: 'L', RB: 'R', LT: 'ZL', RT: 'ZR', View: '−', Menu: '+' },
};

/** What is printed on each button of a chord. */
export const signsOf = (chord: string, make: PadMake | null): string[] =>
  chord.split('+').map((button) => SIGNS[make ?? 'xbox'][button] ?? button);

/** By the maker's USB number, or its name where the browser gives none. */
export function makeOf(padId: string): PadMake {
  if (/054c|dualshock|dualsense|playstation/i.test(padId)) return 'playstation';
  return /057e|joy-con|pro controller/i.test(padId) ? 'nintendo' : 'xbox';
}
