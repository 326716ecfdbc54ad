import { within } from '../../content/geometry.ts';
import { clamp } from '../../content/growth.ts';
import type { Tool } from '../game.ts';
import type { Gestures, Sample } from './gestures.ts';
import type { Hand, Load } from './hand.ts';

const SECONDARY_BUTTON_BIT = 2;
const WHEEL = { zoomPerPixel: 0.0018, pinchZoomPerPixel: 0.01, pixelsPerLine: 32, maxStep: 0.35 };

/** The buttons in the strip of banners that take a load, though they lie beside the field. */
const BANNERS_TAKING: Partial<Record<Load['type'], string>> = {
  flag: '[data-squad]',
  slimes: '[data-squad]:not(.spare)',
  stud: '[data-squad]:not(.spare)',
};

/** Feeds the browser's pointer events to the gestures. Returns the way in for a drag that began on a card. */
export function listenToPointers(host: HTMLElement, hand: Hand, gestures: Gestures, changed: () => void) {
  function sampleOf(event: PointerEvent): Sample {
    const { clientX: x, clientY: y } = event;
    // A drag passes under the signs that stand on the field, where a press would not.
    const onField = gestures.isDown(event.pointerId)
      ? within(host.getBoundingClientRect(), x, y)
      : event.target instanceof Node && host.contains(event.target);
    const buttons = hand.dragged && BANNERS_TAKING[hand.dragged.type];
    const banner = buttons && document.elementFromPoint(x, y)?.closest<HTMLElement>(buttons);
    return {
      x,
      y,
      id: event.pointerId,
      timeMs: event.timeStamp,
      finger: event.pointerType === 'touch',
      shift: event.shiftKey,
      secondary: event.button > 0,
      onField: onField || Boolean(banner),
      strip: banner ? Number(banner.dataset.squad) : undefined,
    };
  }

  /** Heard on the window, so that a drag goes on over the panels and may begin on one. */
  function follow(
    type: 'pointermove' | 'pointerup' | 'pointercancel' | 'pointerdown',
    react: (event: PointerEvent) => void,
  ) {
    const listener = (event: PointerEvent) => {
      react(event);
      changed();
    };
    addEventListener(type, listener, { capture: true });
  }

  function cancel(): void {
    gestures.cancel();
    changed();
  }

  follow('pointerdown', (event) => {
    // The first pointer of its type is down, so any that seem to be down already were lost on the way.
    if (event.isPrimary) gestures.cancel();
    const sample = sampleOf(event);
    if (sample.onField) gestures.down(sample);
    else hand.pinned = 0;
  });
  follow('pointermove', (event) => {
    // A second button pressed during a drag comes as a move.
    if (event.button === 2 && event.buttons & SECONDARY_BUTTON_BIT) gestures.abandon();
    gestures.move(sampleOf(event));
  });
  follow('pointerup', (event) => gestures.up(sampleOf(event)));
  follow('pointercancel', (event) => {
    if (gestures.isDown(event.pointerId)) gestures.cancel();
  });
  addEventListener('blur', cancel);
  // A button may have moved the camera, and so may a resize.
  addEventListener('click', changed);
  addEventListener('resize', changed);
  host.addEventListener('pointerleave', (event) => {
    if (event.pointerType === 'touch' || gestures.isDown(event.pointerId)) return;
    hand.pointer = null;
    changed();
  });
  // Or the click that follows a tap could land on a button that the tap has just brought up.
  host.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  host.addEventListener('contextmenu', (event) => event.preventDefault());

  host.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.pixelsPerLine;
      // A pinch on a trackpad comes as a wheel with Ctrl.
      const step = -event.deltaY * pixels * (event.ctrlKey ? WHEEL.pinchZoomPerPixel : WHEEL.zoomPerPixel);
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) hand.camera.panBy(-event.deltaX * pixels, 0);
      else hand.camera.zoomBy(Math.exp(clamp(step, -WHEEL.maxStep, WHEEL.maxStep)), event.clientX, event.clientY);
      changed();
    },
    { passive: false },
  );

  return (ware: Tool, event: PointerEvent): void => {
    gestures.carry(ware, sampleOf(event));
    changed();
  };
}
