import { ABILITY_IDS } from '../../content/abilities.ts';
import type { Point } from '../../content/geometry.ts';
import { type Controls, tool } from '../game.ts';
import { showCursor } from '../input/cursor.ts';
import { keepCursorInView } from '../input/edges.ts';
import type { Hand } from '../input/hand.ts';
import { say } from '../input/narration.ts';
import { letGo } from '../input/orders.ts';
import { createShortcuts } from '../input/shortcuts.ts';
import { chordOf, PAD_SCHEME, type PadAction, type PadButton, SHIFT } from '../keys/buttons.ts';
import { settings } from '../settings.ts';
import type { Rect } from '../stage/types.ts';
import type { PressGuard } from './guard.ts';
import { type Press, type Reading, tiltOf } from './reading.ts';
import { glideCursor, settleCursor, sweep } from './sticks.ts';

const REPEATING: readonly PadAction[] = ['zoomIn', 'zoomOut', 'nextEnemy', 'nextSlime', 'nextStructure'];

export const actionFor = ({ button }: Press, { held }: Reading): PadAction | undefined =>
  PAD_SCHEME.actionOf(settings.peek().buttons, chordOf(button, held.has(SHIFT)));

export const sticksOf = ({ left, right }: Reading): { cursor: Point; hero: Point } =>
  settings.peek().swapSticks ? { cursor: right, hero: left } : { cursor: left, hero: right };

async function castUnaimed({ game }: Hand): Promise<void> {
  const held = tool.peek();
  const { abilities } = game.view.peek();
  const charged = ABILITY_IDS.find((id) => abilities[id].charges > 0 && abilities[id].hasCaster);
  const ability = held?.type === 'cast' ? held.ability : charged;
  if (!ability) return say('No ability is charged.');
  const { ok } = await game.send({ type: 'cast', ability });
  if (ok && held?.type === 'cast' && tool.peek() === held) tool.value = null;
}

/** The pad on the field: the keyboard's own actions and cursor, under other buttons. */
export function createFieldPlay(
  hand: Hand,
  game: Controls,
  guard: PressGuard,
  leaveFor: Record<'shop' | 'buttons', () => void>,
) {
  const actions: Record<PadAction, () => unknown> = {
    ...createShortcuts(hand, game),
    ...leaveFor,
    letGo: () => letGo(hand),
    cast: () => castUnaimed(hand),
  };
  /** While the button that tapped stays down, the cursor sweeps up what it passes. */
  let sweeping: { button: PadButton; taken: Set<number> } | null = null;
  let gliding = false;
  let aimedAnew = false;

  /** A second press at the same place would feed or build again, or land on what a dialog had covered. */
  function mayTap(press: Press): boolean {
    if (aimedAnew) guard.moved();
    aimedAnew = false;
    const held = tool.peek();
    return guard.allows({ control: held ?? hand, terms: held ? null : '' }, press);
  }

  function perform(action: PadAction, press: Press): void {
    if (press.repeat && !REPEATING.includes(action)) return;
    if (action !== 'act' && action !== 'add') aimedAnew = true;
    else if (!mayTap(press)) return;
    else sweeping = { button: press.button, taken: new Set([hand.pinned]) };
    actions[action]();
  }

  /** Says whether anything has changed. */
  function moveSticks(reading: Reading, visible: Rect, frameMs: number): boolean {
    const { cursor, hero } = sticksOf(reading);
    const [from, glided] = [showCursor(hand), gliding];
    gliding = tiltOf(cursor) > 0;
    if (sweeping && !reading.held.has(sweeping.button)) sweeping = null;
    if (gliding) {
      aimedAnew = true;
      if (tiltOf(hero) === 0) hand.reins.letCameraGo();
      glideCursor(hand, cursor, visible, frameMs);
      if (sweeping) sweep(hand, from, sweeping.taken);
    } else if (glided) settleCursor(hand);
    if (hand.reins.isLed()) keepCursorInView(hand, visible);
    return gliding || glided;
  }

  return { perform, moveSticks };
}
