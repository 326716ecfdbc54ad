import { useRef } from 'preact/hooks';
import { within } from '../../../content/geometry.ts';
import type { Tool } from '../../game.ts';
import { game } from '../link.ts';
import { hideTooltip } from './tooltip.tsx';

/** Handlers that hand a card's ware to the field once the pointer is dragged out of the panel, or off a button in the dock, in place of a click. */
export function useCarry(ware: Tool | undefined) {
  const carried = useRef(false);

  function onPointerDown(down: PointerEvent) {
    carried.current = false;
    if (!ware || down.button !== 0) return;
    const control = down.currentTarget as Element;
    const [rail, own] = [control.closest('.rail')?.getBoundingClientRect(), control.getBoundingClientRect()];
    if (!rail && !control.closest('.dock')) return;
    const isHome = ({ clientX: x, clientY: y }: PointerEvent) =>
      rail ? y >= rail.top && x >= rail.left : within(own, x, y);
    const press = new AbortController();
    const { signal } = press;
    const follow = (move: PointerEvent) => {
      if (move.pointerId !== down.pointerId || isHome(move)) return;
      press.abort();
      carried.current = true;
      // A finger never leaves what it came down on, so its long press would still come.
      hideTooltip();
      game.carry(ware, move);
    };
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', () => press.abort(), { signal });
    addEventListener('pointercancel', () => press.abort(), { signal });
  }

  /** A click from the keyboard has no `detail`, and is never the end of a drag. */
  const endsDrag = (click: MouseEvent) => carried.current && click.detail > 0;
  return { onPointerDown, endsDrag };
}
