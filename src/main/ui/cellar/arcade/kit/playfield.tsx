import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cellFrom, cellsOf, columnOf, type Grid, rowOf } from '../../../../../arcade/grid.ts';
import { repeats } from '../../../kit/index.ts';
import { FOCUS_SHOWN } from '../../../kit/tooltip.tsx';
import { animate, spot, squash } from './juice.ts';

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface PlayfieldProps {
  grid: Grid;
  label: string;
  busy: boolean;
  describe(cell: number): string;
  chosen?: number | null;
  /** Cells to light up. */
  lit?: number[];
  onPress(cell: number): void;
  /** The cell under the mouse or the focus. */
  onPoint?(cell: number | null): void;
  onArrow?(from: number, to: number): void;
  /** The picture, which lies over the buttons and takes no input. */
  children: ComponentChildren;
}

/** A grid of buttons, with one stop for Tab and arrows to move within it. */
export function Playfield({
  grid,
  label,
  busy,
  describe,
  chosen,
  lit,
  onPress,
  onPoint,
  onArrow,
  children,
}: PlayfieldProps) {
  const [stop, setStop] = useState(0);

  function onKeyDown(event: KeyboardEvent, cell: number): void {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const to = cellFrom(grid, cell, ...ARROWS[event.key]);
    if (to === undefined) return;
    (spot(to) as HTMLElement).focus();
    onArrow?.(cell, to);
  }

  return (
    <fieldset
      class="playfield"
      aria-label={label}
      aria-busy={busy}
      style={{ '--columns': grid.columns, '--rows': grid.rows }}
    >
      {cellsOf(grid).map((cell) => (
        <button
          key={cell}
          type="button"
          class={(columnOf(grid, cell) + rowOf(grid, cell)) % 2 ? 'square odd' : 'square'}
          data-spot={cell}
          data-lit={lit?.includes(cell) || undefined}
          data-lead={cell === stop || undefined}
          tabIndex={cell === stop ? 0 : -1}
          aria-label={`${describe(cell)}, row ${rowOf(grid, cell) + 1}, column ${columnOf(grid, cell) + 1}`}
          aria-pressed={cell === chosen || undefined}
          {...repeats()}
          onClick={() => onPress(cell)}
          onKeyDown={(event) => onKeyDown(event, cell)}
          onFocus={({ currentTarget }) => {
            setStop(cell);
            if (currentTarget.matches(FOCUS_SHOWN)) onPoint?.(cell);
          }}
          onPointerEnter={({ pointerType }) => pointerType !== 'touch' && onPoint?.(cell)}
          onPointerLeave={() => onPoint?.(null)}
        />
      ))}
      <div class="pieces" aria-hidden="true">
        {children}
      </div>
    </fieldset>
  );
}

export const placeOf = (grid: Grid, cell: number) => ({ '--x': columnOf(grid, cell), '--y': rowOf(grid, cell) });

interface PieceProps {
  grid: Grid;
  cell: number;
  /** How many rows it falls when it first appears. With none it pops up where it is. */
  falls?: number;
  class?: string;
  children: ComponentChildren;
}

/** Slides to its cell, and squashes if it fell there. Keep pieces in order of id: one that the DOM moves stops. */
export function Piece({ grid, cell, falls = 0, class: more = '', children }: PieceProps) {
  const ref = useRef<HTMLDivElement>(null);
  const [x, y] = [columnOf(grid, cell), rowOf(grid, cell)];
  const last = useRef([x, y - falls]);
  useLayoutEffect(() => {
    const [across, down] = [last.current[0] - x, last.current[1] - y];
    last.current = [x, y];
    const body = ref.current?.firstElementChild;
    if (across === 0 && down === 0) return animate(body, { scale: ['0.2', '1.3 1.15', '0.9 1.05', '1'] }, 300);
    const fell = across === 0 && down < 0;
    const ms = 110 + 50 * Math.sqrt(Math.abs(across) + Math.abs(down));
    const transform = [`translate(${across * 100}%, ${down * 100}%)`, 'none'];
    animate(ref.current, { transform, easing: fell ? 'cubic-bezier(0.6, 0, 1, 0.6)' : 'linear' }, ms);
    if (fell) squash(body, ms * 0.9);
  }, [x, y]);
  return (
    <div ref={ref} class={`arcade-piece ${more}`} style={placeOf(grid, cell)}>
      <div>{children}</div>
    </div>
  );
}
