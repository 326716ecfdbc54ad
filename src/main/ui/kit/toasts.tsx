import { signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Reward } from '../../../content/economy.ts';
import type { IconName } from '../../../content/icons.ts';
import { announce } from './announcer.tsx';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import { Rewards } from './price.tsx';

const MOST_WAITING = 6;
const USUAL_SECONDS = 4;
/** The longest that one keeps others waiting. */
const HURRIED_SECONDS = 3.5;

export interface Toast {
  icon: IconName;
  /** A word above the title that says what kind of news this is. */
  kicker?: string;
  title: string;
  text?: string;
  reward?: Reward;
  tone?: 'gold' | 'red';
  seconds?: number;
}

const shown = signal<Toast | undefined>(undefined);
let waiting: Toast[] = [];

const element = createRef<HTMLDivElement>();

/** The bar has room for one message or two, and a boss or a prompt comes first. */
const isCrowdedOut = (): boolean => element.current?.getClientRects().length === 0;

/** A spell that ends with the toast out of sight is begun again, until one has been seen from its start. */
function afterSeen(seconds: number, then: () => void, seenAtStart = true): void {
  setTimeout(() => {
    const seen = !isCrowdedOut();
    if (seen && seenAtStart) then();
    else afterSeen(seconds, then, seen);
  }, seconds * 1000);
}

function showNext(): void {
  const next = waiting.shift();
  shown.value = next;
  if (!next) return;
  const seconds = next.seconds ?? USUAL_SECONDS;
  const first = Math.min(seconds, HURRIED_SECONDS);
  afterSeen(first, () => (waiting.length > 0 ? showNext() : setTimeout(showNext, (seconds - first) * 1000)));
}

/** Shows news in the bar for a few seconds, and tells a screen reader. It stops nothing. */
export function toast(news: Toast): void {
  if ([shown.peek(), ...waiting].some((other) => other?.title === news.title && other.kicker === news.kicker)) return;
  announce(`${news.kicker ? `${news.kicker}: ` : ''}${news.title}. ${news.text ?? ''}`);
  waiting = [...waiting, news].slice(-MOST_WAITING);
  if (!shown.peek()) showNext();
}

export const toastIsShown = (): boolean => shown.peek() !== undefined;

export function CurrentToast() {
  if (!shown.value) return null;
  const { icon, kicker, title, text, reward, tone } = shown.value;
  return (
    <div key={`${kicker} ${title}`} ref={element} class={classes('toast box', tone)}>
      <Icon name={icon} />
      <p>
        {kicker && <span class="kicker">{kicker}</span>} <b>{title}</b> {text && <span class="detail">{text}</span>}
      </p>
      {reward && <Rewards reward={reward} />}
    </div>
  );
}
