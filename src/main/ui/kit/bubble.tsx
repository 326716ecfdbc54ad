import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const GAP = 8;

/** In CSS pixels of the viewport. */
export interface Anchor {
  x: number;
  top: number;
  bottom: number;
}

export function anchorOf(element: Element): Anchor {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  return { x: left + width / 2, top, bottom };
}

export const anchorAt = (x: number, y: number, clearance: number): Anchor => ({
  x,
  top: y - clearance,
  bottom: y + clearance,
});

interface BubbleProps {
  anchor: Anchor;
  class: string;
  id?: string;
  children: ComponentChildren;
}

/** Floats above its anchor, or below where there is no room. As a popover it shows over dialogs too. */
export function Bubble({ anchor, class: look, id, children }: BubbleProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.showPopover(), []);
  useLayoutEffect(() => {
    if (!ref.current) return;
    const { offsetWidth: width, offsetHeight: height } = ref.current;
    const left = Math.max(GAP, Math.min(anchor.x - width / 2, innerWidth - width - GAP));
    const above = anchor.top - height - GAP;
    const top = above >= GAP ? above : Math.max(GAP, Math.min(anchor.bottom + GAP, innerHeight - height - GAP));
    ref.current.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  });
  return (
    <div ref={ref} id={id} class={`bubble ${look}`} popover="manual" role="tooltip">
      {children}
    </div>
  );
}
