import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reducedMotion } from '../../settings.ts';
import { Button, Chevron, classes, repeats } from '../kit/index.ts';

const PAGE_SHARE = 0.7;

/** A row of cards that scrolls by finger, wheel or arrow. A `dense` one has two rows of small cards when it is full. */
export function Rail({ dense, children }: { dense: boolean; children: ComponentChildren }) {
  const rail = useRef<HTMLDivElement>(null);
  const [before, setBefore] = useState(false);
  const [after, setAfter] = useState(false);

  function measure() {
    if (!rail.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = rail.current;
    setBefore(scrollLeft > 1);
    setAfter(scrollLeft + clientWidth < scrollWidth - 1);
  }

  useLayoutEffect(() => {
    if (!rail.current) return;
    const resized = new ResizeObserver(measure);
    const refilled = new MutationObserver(measure);
    resized.observe(rail.current);
    refilled.observe(rail.current, { childList: true });
    return () => {
      resized.disconnect();
      refilled.disconnect();
    };
  }, []);

  function turnPage(direction: number) {
    const left = direction * PAGE_SHARE * (rail.current?.clientWidth ?? 0);
    rail.current?.scrollBy({ left, behavior: reducedMotion.peek() ? 'instant' : 'smooth' });
  }

  return (
    <>
      <div
        ref={rail}
        class={classes('rail', dense && 'dense')}
        onScroll={measure}
        onWheel={({ deltaY }) => rail.current?.scrollBy(deltaY, 0)}
      >
        {children}
      </div>
      {before && (
        <Button
          class="rail-arrow before"
          aria-label="Earlier cards"
          tabIndex={-1}
          {...repeats()}
          onClick={() => turnPage(-1)}
        >
          <Chevron to="left" />
        </Button>
      )}
      {after && (
        <Button
          class="rail-arrow after"
          aria-label="More cards"
          tabIndex={-1}
          {...repeats()}
          onClick={() => turnPage(1)}
        >
          <Chevron to="right" />
        </Button>
      )}
    </>
  );
}
