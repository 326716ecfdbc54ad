import { computed, signal } from '@preact/signals';
import { NO_FOCUS } from '../../protocol/engine.ts';
import { type Controls, type Game, selection, tool } from '../game.ts';
import { held } from '../holds.ts';
import { launch } from '../launch.ts';
import type { Link } from '../link.ts';
import { reducedMotion } from '../settings.ts';
import type { Stage } from '../stage/types.ts';
import { screenIsOpen } from '../ui/screens.ts';
import { vibrate } from '../vibration.ts';
import { followPinned } from './cursor.ts';
import { createLingering, panAtEdges } from './edges.ts';
import { type HandFocus, pointerShape, publish } from './feedback.ts';
import { dressField } from './field.ts';
import { startCamera } from './following.ts';
import { createGestures } from './gestures.ts';
import { aimOf, createHand, type Hand } from './hand.ts';
import { leadHero } from './hero.ts';
import { listenToKeys } from './keyboard.ts';
import { createMagnet } from './magnet.ts';
import { dropSpentTool, pruneSelection } from './orders.ts';
import { listenToPointers } from './pointer.ts';
import { previewOf } from './preview.ts';

const LONG_PRESS_BUZZ_MS = 12;

/** With what another device needs to work the same hand. */
export interface FieldInput extends Pick<Game, 'carry'> {
  host: HTMLElement;
  hand: Hand;
  /** Shows what the hand has just done. */
  changed(): void;
}

/** Joins the pointer and the keyboard to the game, and shows what they are about to do. */
export function startInput(host: HTMLElement, stage: Stage, game: Controls, link: Link): FieldInput {
  const camera = startCamera(host, stage, game, { hand: () => hand, changed });
  const hand: Hand = createHand({ game, camera, picks: () => stage.picks() });
  const focus = signal<HandFocus>(NO_FOCUS);
  const tellMagnet = createMagnet((command) => void link.ask((engine) => engine.send(command)));
  const lingers = createLingering();
  /** When the last of a run of frames began. Frames are asked for only while a key or a drag is held. */
  let lastFrameMs: number | null = null;

  function show(): void {
    followPinned(hand);
    if (hand.cursor && !hand.reins.isLed()) panAtEdges(hand, host.getBoundingClientRect(), 0);
    const preview = previewOf(hand);
    stage.setOverlay(preview.overlay);
    host.style.cursor = pointerShape(hand, preview);
    publish(hand, preview, focus);
    const magnetAt = game.view.peek().wantsCursor ? (aimOf(hand) ?? hand.lastTouch) : undefined;
    if (!game.paused.value && !held.value) tellMagnet(magnetAt, performance.now());
  }

  function onFrame(): void {
    const nowMs = performance.now();
    const frameMs = nowMs - (lastFrameMs ?? nowMs);
    const gliding = glide.advance(frameMs);
    const creeping = hand.camera.zoom() > 1 && (hand.dragged ? hand.dragged.type !== 'hero' : hand.boxFrom !== null);
    const leading = leadHero(hand, host.getBoundingClientRect(), frameMs, reducedMotion.peek());
    lastFrameMs = gliding || creeping || leading ? nowMs : null;
    if (lastFrameMs === null) return;
    const visible = host.getBoundingClientRect();
    if (lingers(creeping && hand.pointer?.strip === undefined ? hand.pointer : null, visible, frameMs))
      panAtEdges(hand, visible, frameMs);
    show();
    requestAnimationFrame(onFrame);
  }

  function changed(): void {
    show();
    if (lastFrameMs === null) onFrame();
  }

  dressField(host);
  const gestures = createGestures(hand, () => {
    vibrate(LONG_PRESS_BUZZ_MS);
    show();
  });
  const carry = listenToPointers(host, hand, gestures, changed);
  const glide = listenToKeys(host, hand, game, gestures, changed);

  let lastView = game.view.peek();
  game.onReport(({ view }) => {
    pruneSelection(hand);
    dropSpentTool(hand, lastView, view);
    lastView = view;
    show();
  });
  selection.subscribe(show);
  tool.subscribe(show);
  screenIsOpen.subscribe(() => {
    hand.reins.releaseAll();
    gestures.cancel();
    show();
  });
  link.keep(
    computed(() => ({ ...focus.value, reducedMotion: reducedMotion.value, debug: launch.debug })),
    (engine, value) => engine.setFocus(value),
  );
  return { carry, host, hand, changed };
}
