import { effect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Currency } from '../../../content/economy.ts';
import { reducedMotion } from '../../settings.ts';
import { CURRENCIES, Icon, number, pulse, Tip, Tooltip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { capIn } from '../purse-caps.ts';
import { fullnessOf } from './fullness.ts';

const COUNT_UP_MS = 400;

export const counterId = (name: Currency | 'hearts'): string => `counter-${name}`;

/**
 * Keeps `digits` showing a purse, with no rendering. A windfall counts up and pulses; spending and the steady
 * trickle are written at once, so that an idle ranch asks for no animation frames.
 */
function followPurse(digits: HTMLElement, currency: Currency): () => void {
  let shown = game.view.peek().purse[currency];
  let target = shown;
  let frame = 0;

  function write(value: number) {
    shown = value;
    const text = number(value);
    if (digits.textContent === text) return;
    digits.textContent = text;
    // Digits differ in width, and the pill should not quiver as they change.
    digits.style.minWidth = `${text.replace(/\D/g, '').length + 0.4 * text.replace(/\d/g, '').length}ch`;
  }

  function countUp(from: number, start: number) {
    const done = Math.min(1, (performance.now() - start) / COUNT_UP_MS);
    write(done < 1 ? from + (target - from) * done * (2 - done) : target);
    frame = done < 1 ? requestAnimationFrame(() => countUp(from, start)) : 0;
  }

  const stop = effect(() => {
    const { purse, tokensPerSecond } = game.view.value;
    const gain = purse[currency] - target;
    target = purse[currency];
    const windfall = gain >= 1 + (currency === 'tokens' ? tokensPerSecond / 2 : 0);
    if (windfall) pulse(digits);
    if (frame !== 0 && gain >= 0) return;
    cancelAnimationFrame(frame);
    frame = 0;
    if (windfall && !reducedMotion.peek()) countUp(shown, performance.now());
    else write(target);
  });
  return () => {
    stop();
    cancelAnimationFrame(frame);
  };
}

export function Counter({ currency, children }: { currency: Currency; children?: ComponentChildren }) {
  const digits = useRef<HTMLElement>(null);
  useLayoutEffect(() => (digits.current ? followPurse(digits.current, currency) : undefined), [currency]);
  const { name, icon, blurb } = CURRENCIES[currency];
  const fullness = useView((view) => fullnessOf(view, currency));
  const cap = useView((view) => capIn(view, currency));
  const tip = (
    <Tip title={name} text={blurb}>
      {fullness && <p class="note">It holds {number(cap)} at most. Any more is lost.</p>}
    </Tip>
  );
  return (
    <Tooltip id={counterId(currency)} class={`pill ${currency}`} tip={tip}>
      <Icon name={icon} label={name} />
      <b ref={digits} />
      {fullness ? (
        <small class="full">
          {fullness === 100 ? (
            'Full'
          ) : (
            <>
              {fullness}%<span> full</span>
            </>
          )}
        </small>
      ) : (
        children
      )}
    </Tooltip>
  );
}
