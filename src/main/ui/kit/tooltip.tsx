import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { anchorOf, Bubble } from './bubble.tsx';

export const HOVER_MS = 200;
const LONG_PRESS_MS = 450;
/** A browser knows nothing of the focus that a gamepad moves. */
export const FOCUS_SHOWN = ':focus-visible, .pad-in-use :focus';
const TOOLTIP_ID = 'tooltip';

const shown = signal<{ element: Element; content: ComponentChildren } | null>(null);
let timer = 0;

export function hideTooltip(): void {
  clearTimeout(timer);
  shown.peek()?.element.removeAttribute('aria-describedby');
  shown.value = null;
}

/** Handlers that show `content` on hover, on keyboard focus and on a long press, which then is no click. */
export function useTooltip(content: ComponentChildren) {
  const own = useRef({ content, element: null as Element | null, longPressed: false }).current;
  own.content = content;

  const isShown = () => own.element !== null && shown.peek()?.element === own.element;
  useLayoutEffect(() => {
    if (own.element && isShown()) shown.value = { element: own.element, content };
  });
  useLayoutEffect(() => () => void (isShown() && hideTooltip()), []);
  if (!content) return {};

  function showAfter(ms: number, event: Event, longPress = false) {
    const element = event.currentTarget as Element;
    hideTooltip();
    timer = window.setTimeout(() => {
      if (!element.isConnected) return;
      own.element = element;
      own.longPressed = longPress;
      element.setAttribute('aria-describedby', TOOLTIP_ID);
      shown.value = { element, content: own.content };
    }, ms);
  }

  return {
    onPointerEnter: (event: PointerEvent) => event.pointerType !== 'touch' && showAfter(HOVER_MS, event),
    onPointerDownCapture(event: PointerEvent) {
      own.longPressed = false;
      if (event.pointerType === 'touch') showAfter(LONG_PRESS_MS, event, true);
      else hideTooltip();
    },
    onPointerLeave: hideTooltip,
    onFocus: (event: FocusEvent) => (event.currentTarget as Element).matches(FOCUS_SHOWN) && showAfter(0, event),
    onBlur: () => isShown() && hideTooltip(),
    onContextMenu: (event: Event) => event.preventDefault(),
    onClickCapture(event: Event) {
      if (own.longPressed) event.stopImmediatePropagation();
      own.longPressed = false;
    },
  };
}

/** A tooltip's usual content: a title, a sentence, and whatever else. */
export function Tip({ title, text, children }: { title: string; text?: string; children?: ComponentChildren }) {
  return (
    <>
      <b class="tip-title">{title}</b>
      {text && <p>{text}</p>}
      {children}
    </>
  );
}

/** Gives a tooltip to something that is not a button. */
export function Tooltip(props: { tip: ComponentChildren; class?: string; id?: string; children: ComponentChildren }) {
  return (
    <span class={props.class} id={props.id} {...useTooltip(props.tip)}>
      {props.children}
    </span>
  );
}

export function TooltipLayer() {
  useLayoutEffect(() => {
    const dismiss = (event: KeyboardEvent) => event.key === 'Escape' && hideTooltip();
    addEventListener('keydown', dismiss);
    return () => removeEventListener('keydown', dismiss);
  }, []);
  if (!shown.value) return null;
  return (
    <Bubble id={TOOLTIP_ID} class="tooltip" anchor={anchorOf(shown.value.element)}>
      {shown.value.content}
    </Bubble>
  );
}
