import { useLayoutEffect } from 'preact/hooks';
import { selection, tool } from '../game.ts';
import { settings } from '../settings.ts';
import { Glyph } from '../ui/kit/glyph.tsx';
import { useTopLayer } from '../ui/kit/top-layer.ts';
import { useView } from '../ui/link.ts';
import { hintsFor } from './hints.ts';
import { situation } from './state.ts';

/** What the buttons do now, in a strip of its own at the foot of the page. */
export function HintBar() {
  const ref = useTopLayer();
  const [now, bindings] = [situation.value, settings.value];
  const inHand = { tool: tool.value, selected: selection.value.length > 0 };
  const hints = useView((view) => hintsFor(now, view, inHand, bindings));

  // A dialog that opens later would lie over it, and dim it.
  useLayoutEffect(() => {
    const opened = new MutationObserver(() => {
      ref.current?.hidePopover?.();
      ref.current?.showPopover?.();
    });
    opened.observe(document.body, { subtree: true, attributeFilter: ['open'] });
    return () => opened.disconnect();
  }, []);

  return (
    <div ref={ref} class="pad-hints" popover="manual" role="note" aria-label="The gamepad’s buttons">
      {hints.map(([chords, text]) => (
        <span key={`${chords}`}>
          {chords.map((chord) => (
            <Glyph key={chord} chord={chord} />
          ))}
          {text}
        </span>
      ))}
    </div>
  );
}
