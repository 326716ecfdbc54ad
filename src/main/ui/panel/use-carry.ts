import { useRef } from 'preact/hooks';
import type { Tool } from '../../game.ts';
import { game } from '../link.ts';

/** Handlers that hand a card's ware to the field once the pointer is dragged out of the panel, in place of a click. */
export function useCarry(ware: Tool | undefined) {
  const carried = useRef(false);

  function onPointerDown(down: PointerEvent) {
    carried.current = false;
    const rail = (down.currentTarget as Element).closest('.rail')?.getBoundingClientRect();
    if (!ware || !rail || down.button !== 0) return;
    const press = new AbortController();
    const { signal } = press;
    const follow = (move: PointerEvent) => {
      if (move.pointerId !== down.pointerId || (move.clientY >= rail.top && move.clientX >= rail.left)) return;
      press.abort();
      carried.current = true;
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
