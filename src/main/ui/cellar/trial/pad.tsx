import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../../content/geometry.ts';
import { arrowKeys, padKeys } from '../../kit/pad-keys.ts';
import { game } from '../../link.ts';
import { aimAt, createHands, KEY_AIMS } from './hands.ts';
import { steer, trial } from './visit.ts';

const PAD_KEYS = padKeys({
  A: ['Space', 'Hit him, or hold'],
  RT: ['Space'],
  ...arrowKeys('Hit what is around him'),
  B: ['Escape', 'Pause'],
});

/** Lies over the whole field, and takes every press while it is mounted. */
export function Pad() {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const pad = ref.current as HTMLDivElement;
    const hands = createHands((aim) => steer({ type: 'press', aim }));
    const pointers = new Map<number, Point>();
    const ending = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      target: EventTarget,
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ) => target.addEventListener(type, listener as EventListener, { signal: ending.signal });

    on(pad, 'pointerdown', ({ pointerId, clientX, clientY }) => {
      const at = { x: clientX, y: clientY };
      pointers.set(pointerId, at);
      hands.press(pointerId, () => {
        const view = trial.peek();
        return view && aimAt(view, game.camera.toField(at.x, at.y));
      });
    });
    on(window, 'pointermove', ({ pointerId, clientX, clientY }) => {
      Object.assign(pointers.get(pointerId) ?? {}, { x: clientX, y: clientY });
      hands.review();
    });
    for (const type of ['pointerup', 'pointercancel'] as const) on(window, type, (end) => hands.release(end.pointerId));
    on(pad, 'contextmenu', (event) => event.preventDefault());
    on(window, 'keydown', (event) => {
      const aim = KEY_AIMS[event.code];
      const onButton = event.code === 'Space' && (event.target as Element).closest('button');
      if (!aim || onButton || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) hands.press(event.code, () => aim);
    });
    on(window, 'keyup', ({ code }) => hands.release(code));
    on(window, 'blur', hands.releaseAll);
    const stopReviewing = trial.subscribe(hands.review);
    pad.focus();
    return () => {
      ending.abort();
      stopReviewing();
      hands.releaseAll();
    };
  }, []);

  return (
    <div
      ref={ref}
      class="trial-pad"
      role="application"
      aria-label="The King. Hold Space to hit him, and answer his attacks with the arrow keys."
      tabIndex={-1}
      {...PAD_KEYS}
    />
  );
}
