import { useRef } from 'preact/hooks';

interface Drag {
  /** Each time that the pointer comes over another spot, or none. True ends the drag. */
  over(from: number, to: number | null): boolean | undefined;
  drop?(from: number, to: number | null): void;
}

function spotUnder({ clientX, clientY }: PointerEvent): number | null {
  const spot = document.elementFromPoint(clientX, clientY)?.closest('[data-spot]')?.getAttribute('data-spot');
  return spot ? Number(spot) : null;
}

/** Handlers for whatever holds elements with a `data-spot`. A press that stays on its spot is left to be a click. */
export function useDrag({ over, drop }: Drag) {
  const drag = useRef({ from: null as number | null, to: null as number | null, moved: false }).current;
  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary) return;
      const from = event.button === 0 ? spotUnder(event) : null;
      Object.assign(drag, { from, to: from, moved: false });
    },
    onPointerMove(event: PointerEvent) {
      if (drag.from === null || !event.isPrimary || event.buttons === 0) return;
      const to = spotUnder(event);
      if (to === drag.to) return;
      Object.assign(drag, { to, moved: true });
      if (over(drag.from, to)) drag.from = null;
    },
    onPointerUp(event: PointerEvent) {
      if (!event.isPrimary) return;
      if (drag.from !== null && drag.moved) drop?.(drag.from, drag.to);
      drag.from = null;
    },
    onClickCapture(event: MouseEvent) {
      if (drag.moved && event.detail > 0) event.stopPropagation();
    },
  };
}
