import { signal } from '@preact/signals';
import type { Refusal } from '../../../content/text.ts';
import type { Command, Verdict } from '../../../protocol/commands.ts';
import { type Anchor, anchorAt, anchorOf, Bubble } from '../kit/bubble.tsx';
import { announce, flush, pulse, shake } from '../kit/index.ts';
import { hideTooltip } from '../kit/tooltip.tsx';
import { game } from '../link.ts';
import { refusalText } from '../refusal-text.ts';

const SHOWN_MS = 2200;
const FLUSH = { bought: '#5cf06a', refused: '#e8392f' };
/** The page sends these unasked, or for a pickup that has just gone: a refusal is no news. */
const SILENT: readonly Command['type'][] = ['cursor', 'steer', 'collect', 'away'];

const refusal = signal<{ text: string; anchor: Anchor } | null>(null);
let timer = 0;
/** What the player last did, so that the answer can appear there. */
let source: Element | Anchor | null = null;

export function watchPresses(): void {
  const noteButton = ({ target }: Event) => {
    source = (target instanceof Element && target.closest('button')) || source;
  };
  const notePlace = ({ clientX, clientY }: PointerEvent) => {
    source = anchorAt(clientX, clientY, 24);
  };
  const forget = () => {
    source = null;
  };
  addEventListener('pointerup', notePlace, true);
  addEventListener('keydown', forget, true);
  addEventListener('click', noteButton, true);
}

function hideRefusal(): void {
  refusal.value = null;
}

/** For the answer to a key, which has no place of its own. */
const aboveField = (): Anchor =>
  anchorAt(innerWidth / 2, document.querySelector('.game > .field')?.getBoundingClientRect().top ?? 0, 0);

/** Shakes what was pressed, and says why beside it. */
export function showRefusal(reason: Refusal): void {
  const from = source instanceof Element && !source.isConnected ? null : source;
  if (from instanceof Element) {
    shake(from);
    flush(from.querySelector('.card-foot'), FLUSH.refused);
  }
  const anchor = from instanceof Element ? anchorOf(from) : (from ?? aboveField());
  hideTooltip();
  const text = refusalText(reason, game.view.peek());
  refusal.value = { text, anchor };
  announce(text);
  clearTimeout(timer);
  timer = window.setTimeout(hideRefusal, SHOWN_MS);
}

export function showVerdict(command: Command, verdict: Verdict): void {
  if (SILENT.includes(command.type)) return;
  if (!verdict.ok) {
    showRefusal(verdict.reason);
    return;
  }
  hideRefusal();
  if (!(source instanceof Element)) return;
  pulse(source, 1.05);
  flush(source.querySelector('.card-art'), FLUSH.bought);
}

export function RefusalLayer() {
  if (!refusal.value) return null;
  return (
    <Bubble class="hint refused" anchor={refusal.value.anchor}>
      {refusal.value.text}
    </Bubble>
  );
}
