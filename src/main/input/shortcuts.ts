import { ABILITY_IDS } from '../../content/abilities.ts';
import { recordOf } from '../../content/catalogue.ts';
import { ENTITY } from '../../content/entities.ts';
import type { Command } from '../../protocol/commands.ts';
import { SPEEDS } from '../../protocol/engine.ts';
import { type Controls, selection } from '../game.ts';
import { type Action, SQUAD_ACTIONS } from '../keys/actions.ts';
import { settings } from '../settings.ts';
import { hasHerd } from '../studs.ts';
import { usualVisit, visitPen } from '../ui/pen-visit.ts';
import { REVEALED } from '../ui/revealed.ts';
import { chosenTab, cycleLotSize, openScreen, panelOpen, showTab, TAB_IDS, togglePanel } from '../ui/screens.ts';
import { castOrTakeUp, takeUpNextAbility } from './ability-keys.ts';
import { jumpToNext, type Round, selectThisKind, showCursor, tapAtCursor, toggleBox } from './cursor.ts';
import type { Hand } from './hand.ts';
import { toggleHero } from './hero.ts';
import { nameOf, say } from './narration.ts';
import { select, selectedSlimes } from './orders.ts';
import { ofFamily, withIds } from './targets.ts';
import { valleyShortcuts } from './valley-keys.ts';

const ZOOM_STEP = 1.4;

export const DIRECTIONS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };
export type Direction = keyof typeof DIRECTIONS;
export const RUNS = {
  runUp: DIRECTIONS.up,
  runDown: DIRECTIONS.down,
  runLeft: DIRECTIONS.left,
  runRight: DIRECTIONS.right,
};
export type Run = keyof typeof RUNS;

function stepTab(hand: Hand, by: number): void {
  const tabs = TAB_IDS.filter((id) => REVEALED[id](hand.game.view.peek()));
  const step = panelOpen.peek() ? by : 0;
  showTab(tabs.at((Math.max(0, tabs.indexOf(chosenTab.peek())) + step) % tabs.length) ?? 'shop');
  // Someone with no mouse in play is taken to the first card, once it is drawn.
  if (hand.cursor || document.activeElement?.closest('.panel')) {
    setTimeout(() => document.querySelector<HTMLElement>('.panel .card')?.focus());
  }
}

export function chooseSquad(hand: Hand, squad: number): void {
  select(hand, withIds(hand.picks(), hand.game.view.peek().army.squads[squad]), false);
  say(`Group ${squad + 1}: ${selection.peek().length} selected.`);
}

export async function makeSquad(hand: Hand, squad: number): Promise<void> {
  const { ok } = await hand.game.send({ type: 'squad', squad, ids: selectedSlimes(hand) });
  if (ok) say(`Group ${squad + 1} is made.`);
}

/** What each key does, but for those that the keyboard follows over time: the arrows, and making a group. */
export function createShortcuts(
  hand: Hand,
  game: Controls,
): Record<Exclude<Action, Direction | Run | 'makeSquad'>, () => void> {
  const order = (command: Command) => () => void game.send(command);

  const jump = (round: Round) => () => {
    const found = jumpToNext(hand, round);
    say(found ? nameOf(found, game.view.peek()) : `No ${round} is on the field.`);
  };

  const zoom = (factor: number) => () => {
    const { x, y } = showCursor(hand);
    const at = hand.camera.toClient(x, y);
    hand.camera.zoomBy(factor, at.x, at.y);
  };

  return {
    pause: () => void game.pause(!game.paused.value),
    speed: () => game.setSpeed(SPEEDS[(SPEEDS.indexOf(settings.peek().speed) + 1) % SPEEDS.length]),
    callWave: order({ type: 'callWave' }),
    forecast: () => (REVEALED.forecast(game.view.peek()) ? openScreen('forecast') : say('There is no forecast yet.')),
    nextTab: () => stepTab(hand, 1),
    previousTab: () => stepTab(hand, -1),
    panel: togglePanel,
    lotSize: cycleLotSize,
    zoomIn: zoom(ZOOM_STEP),
    zoomOut: zoom(1 / ZOOM_STEP),
    herd() {
      const view = game.view.peek();
      if (hasHerd(view)) visitPen(usualVisit(view.herd));
      else say('No wild slime has come yet.');
    },
    menu: () => openScreen('menu'),
    help: () => openScreen('help'),

    act: () => void tapAtCursor(hand, false),
    add: () => void tapAtCursor(hand, true),
    nextPickup: jump('pickup'),
    nextEnemy: jump('enemy'),
    nextSlime: jump('slime'),
    nextStructure: jump('structure'),
    nextBanner: jump('flag'),
    nextOutpost: jump('outpost'),
    box: () => toggleBox(hand, false),

    selectKind: () => selectThisKind(hand, withIds(hand.picks(), selection.peek())),
    selectAll() {
      const fighters = ofFamily(hand.picks(), 'slime').filter(({ kind }) => kind !== ENTITY.breeder);
      select(hand, fighters, false);
    },
    dismiss() {
      const selected = selectedSlimes(hand);
      const ids = selected.length > 0 ? selected : game.view.peek().army.posted;
      if (ids.length > 0) void game.send({ type: 'dismiss', ids });
    },
    ...valleyShortcuts(hand),
    hero: () => toggleHero(hand),
    scatter: order({ type: 'scatter' }),
    restock: order({ type: 'restock' }),

    ...recordOf(ABILITY_IDS, (ability) => () => castOrTakeUp(hand, ability)),
    aim: () => takeUpNextAbility(hand),
    ...recordOf(SQUAD_ACTIONS, (_, squad) => () => chooseSquad(hand, squad)),
  };
}
