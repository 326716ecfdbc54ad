import { signal } from '@preact/signals';
import type { Reward } from '../../../content/economy.ts';
import type { IconName } from '../../../content/icons.ts';
import { announce } from './announcer.tsx';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';
import { Rewards } from './price.tsx';

/** A small field has no margin for news, so it shows one piece at a time. */
const smallScreen = matchMedia('(width < 50rem), (height < 32rem)');
const mostShown = (): number => (smallScreen.matches ? 1 : 3);
const MOST_WAITING = 6;
const USUAL_SECONDS = 4;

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

const shown = signal<(Toast & { id: number })[]>([]);
let waiting: Toast[] = [];
let lastId = 0;

function showNext(): void {
  const next = shown.peek().length < mostShown() && waiting.shift();
  if (!next) return;
  const id = ++lastId;
  shown.value = [...shown.peek(), { ...next, id }];
  setTimeout(
    () => {
      shown.value = shown.peek().filter((other) => other.id !== id);
      showNext();
    },
    (next.seconds ?? USUAL_SECONDS) * 1000,
  );
}

/** Shows news in a corner for a few seconds, and tells a screen reader. It takes no taps and stops nothing. */
export function toast(news: Toast): void {
  if ([...shown.peek(), ...waiting].some((other) => other.title === news.title && other.kicker === news.kicker)) return;
  announce(`${news.kicker ? `${news.kicker}: ` : ''}${news.title}. ${news.text ?? ''}`);
  waiting = [...waiting, news].slice(-MOST_WAITING);
  showNext();
}

export function Toasts() {
  return (
    <>
      {shown.value.map(({ id, icon, kicker, title, text, reward, tone }) => (
        <div key={id} class={classes('toast box', tone)}>
          <Icon name={icon} />
          <div>
            {kicker && <span class="kicker">{kicker}</span>}
            <b>{title}</b>
            {text && <p>{text}</p>}
            {reward && <Rewards reward={reward} />}
          </div>
        </div>
      ))}
    </>
  );
}
