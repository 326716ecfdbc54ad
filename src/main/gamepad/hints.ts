import type { View } from '../../protocol/view.ts';
import type { Tool } from '../game.ts';
import { PAD_ACTION_IDS, PAD_ACTIONS, PAD_SCHEME, type PadAction, SHIFT } from '../keys/buttons.ts';
import type { Settings } from '../settings.ts';
import { REVEALED } from '../ui/revealed.ts';
import type { Situation } from './state.ts';

/** The buttons, and what they do. Hints come most needed first, since a narrow screen drops the last. */
export type Hint = readonly [chords: string[], text: string];

type Bindings = Pick<Settings, 'buttons' | 'swapSticks'>;

export interface InHand {
  tool: Tool | null;
  selected: boolean;
}

// biome-ignore format: a list
const SHORT_NAMES: Partial<Record<PadAction, string>> = {
  act: 'Tap', add: 'Add', dismiss: 'Recall', box: 'Box', shop: 'Shop', buttons: 'Buttons', flag: 'Banner', aim: 'Aim',
  cast: 'Cast', callWave: 'Call wave', selectAll: 'All', selectKind: 'Kind', hero: 'Hero', speed: 'Speed',
  nextEnemy: 'Enemy', nextPickup: 'Pickup', nextSlime: 'Slime', nextStructure: 'Structure', nextLane: 'Open path',
  nextPad: 'Free pad', nextBanner: 'To a banner', nextOutpost: 'Outpost', forecast: 'Forecast', herd: 'Herd',
  zoomIn: 'In', zoomOut: 'Out', furl: 'Furl', balance: 'Even out', recruitTo: 'Recruits', panel: 'Panel',
};

const TAPS: Record<Tool['type'], string> = {
  feed: 'Feed',
  build: 'Build',
  relocate: 'Put down',
  recruit: 'Place',
  flag: 'Plant',
  cast: 'Cast here',
};

function hintFor({ buttons }: Bindings, action: PadAction, text?: string): Hint[] {
  const chord = PAD_SCHEME.boundKey(buttons, action);
  return chord ? [[[chord], text ?? SHORT_NAMES[action] ?? PAD_ACTIONS[action].name]] : [];
}

function onField(view: View, { tool, selected }: InHand, bindings: Bindings): Hint[] {
  const hint = (action: PadAction, text?: string) => hintFor(bindings, action, text);
  const [cursor, hero] = bindings.swapSticks ? ['RS', 'LS'] : ['LS', 'RS'];
  const start: Hint[] = [[[cursor], 'Cursor'], ...hint('act', tool ? TAPS[tool.type] : undefined)];
  const more: Hint = [[SHIFT], 'More'];
  if (tool) {
    const own = {
      cast: [...hint('cast', 'Cast unaimed'), ...hint('aim', 'Next ability'), ...hint('nextEnemy')],
      flag: [...hint('flag', 'Next banner'), ...hint('nextLane'), ...hint('shop', 'Furl')],
      build: [...hint('nextPad'), ...hint('box', 'Row')],
      relocate: hint('nextPad'),
      feed: hint('nextSlime'),
      recruit: [],
    };
    return [...start, ...hint('letGo'), ...own[tool.type], more];
  }
  const charged = Object.values(view.abilities).some(({ charges, hasCaster }) => charges > 0 && hasCaster);
  return [
    ...(view.army.threatened ? hint('scatter') : []),
    ...start,
    ...(selected ? hint('letGo') : []),
    ...hint('shop', selected ? 'Orders' : undefined),
    more,
    ...(view.wave.phase === 'break' ? hint('callWave') : hint('nextEnemy')),
    ...hint('nextPickup'),
    ...(charged ? [...hint('cast'), ...hint('aim')] : []),
    ...(view.hero ? [[[hero], 'Hero'] as Hint] : []),
    ...(view.site.stage > 0 ? hint('flag') : []),
    ...hint('buttons'),
    [['Menu'], 'Menu'],
  ];
}

/** All that the second layer holds, without the button that is being held for it. */
const whileShifted = (bindings: Bindings): Hint[] =>
  PAD_ACTION_IDS.flatMap((action) => hintFor(bindings, action))
    .filter(([[chord]]) => chord.startsWith(`${SHIFT}+`))
    .map(([[chord], text]) => [[chord.slice(SHIFT.length + 1)], text]);

const when = (shown: unknown, chords: string[], text: string): Hint[] => (shown ? [[chords, text]] : []);

export function hintsFor(now: Situation, view: View, inHand: InHand, bindings: Bindings): Hint[] {
  if (now.at === 'field') return now.shifted ? whileShifted(bindings) : onField(view, inHand, bindings);
  if (now.at === 'adjusting') {
    return [
      [['Left', 'Right'], 'Less, more'],
      [['LB', 'RB'], 'By ten steps'],
      [['A'], 'Done'],
    ];
  }
  const { keys, verb } = now;
  const inShop = now.at === 'controls';
  return [
    ...when(!keys.Up, ['Directions'], 'Move'),
    ...when(verb && !keys.A, ['A'], verb ?? ''),
    ...Object.entries(keys).flatMap(([button, [, text]]) =>
      when(text, [button === 'Up' ? 'Directions' : button], text ?? ''),
    ),
    ...when(now.closes && !keys.B, ['B'], inShop ? 'Field' : 'Back'),
    ...when(now.tabs, ['LB', 'RB'], 'Tabs'),
    ...when(now.scrolls, ['RS'], 'Scroll'),
    ...when(inShop && REVEALED.lotSizes(view), ['X'], 'How many'),
    ...(inShop && view.wave.phase === 'break' ? hintFor(bindings, 'callWave') : []),
  ];
}
