import { useEffect, useRef } from 'preact/hooks';
import { carriedStud, type Landing } from '../pen-visit.ts';

const SLOP_PIXELS = 10;

/** Spread on whatever a stud may be dropped on. */
export const landing = (what: Landing) => ({ 'data-landing': JSON.stringify(what) });

function landingUnder({ clientX, clientY }: PointerEvent, stud: number): Landing | null {
  const text = document.elementFromPoint(clientX, clientY)?.closest('[data-landing]')?.getAttribute('data-landing');
  const found: Landing | null = text ? JSON.parse(text) : null;
  return found && 'mate' in found && found.mate === stud ? null : found;
}

/** Handlers for a stud's button in the close-up, which may be pressed or dragged. */
export function useStudDrag(stud: number, onPress: () => void, onDrop: (on: Landing) => void) {
  const own = useRef({ dragged: false, press: new AbortController() }).current;
  function end(): void {
    own.press.abort();
    if (carriedStud.peek()?.stud === stud) carriedStud.value = null;
  }
  useEffect(() => end, []);

  function onPointerDown(down: PointerEvent): void {
    own.dragged = false;
    if (down.button !== 0 || !down.isPrimary) return;
    end();
    own.press = new AbortController();
    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', react: (event: PointerEvent) => void) =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && react(event), own.press);
    on('pointermove', (move) => {
      own.dragged ||= Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) > SLOP_PIXELS;
      if (own.dragged) carriedStud.value = { stud, x: move.clientX, y: move.clientY, over: landingUnder(move, stud) };
    });
    on('pointerup', (up) => {
      const over = own.dragged && landingUnder(up, stud);
      end();
      if (over) onDrop(over);
    });
    on('pointercancel', end);
  }

  /** A click from the keyboard has no `detail`, and is never the end of a drag. */
  const onClick = ({ detail }: MouseEvent) => (own.dragged && detail > 0) || onPress();
  return { onPointerDown, onClick };
}
