import { useEffect, useRef } from 'preact/hooks';
import type { View } from '../../../protocol/view.ts';
import { named } from '../control-names.ts';
import { Button, Chevron } from '../kit/index.ts';
import { useView } from '../link.ts';
import { panelOpen, togglePanel } from '../screens.ts';

/** A player who touched the panel this lately is still shopping, and it must not turn under the finger. */
const SHOPPING_MS = 2500;

/** On a small screen the panel and the dock share one place, and the open panel hides the dock. */
function hidesDock(): boolean {
  const dock = document.querySelector('.dock');
  return dock !== null && getComputedStyle(dock).display === 'none';
}

const needsDock = ({ wave, abilities }: View): boolean =>
  (wave.phase === 'fight' || wave.phase === 'warning') &&
  (wave.boss !== null || Object.values(abilities).some(({ owned }) => owned));

/** Brings up the dock when a fight begins that has a use for it, as soon as the player has stopped shopping. */
function useDockInFights(): void {
  const needed = useView(needsDock);
  const touchedAt = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => {
    const note = ({ target }: Event) => {
      if (target instanceof Element && target.closest('.panel')) touchedAt.current = performance.now();
    };
    const watch = new AbortController();
    for (const type of ['pointerdown', 'pointermove', 'keydown', 'scroll'])
      addEventListener(type, note, { capture: true, signal: watch.signal });
    return () => watch.abort();
  }, []);
  useEffect(() => {
    if (!needed) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function turn(): void {
      const wait = touchedAt.current + SHOPPING_MS - performance.now();
      if (wait > 0) timer = setTimeout(turn, wait);
      else if (hidesDock()) panelOpen.value = false;
    }
    turn();
    return () => clearTimeout(timer);
  }, [needed]);
}

/** A life begins with shopping, whatever the last one's final fight had brought up. */
function useShopInNewLife(): void {
  const beginning = useView(({ wave }) => wave.phase === 'lab');
  useEffect(() => {
    if (beginning) panelOpen.value = true;
  }, [beginning]);
}

export function Fold() {
  const open = panelOpen.value;
  useDockInFights();
  useShopInNewLife();
  return (
    <Button
      class="fold"
      icon={open ? 'ui-flag' : 'ui-token'}
      {...named('fold')}
      aria-label={open ? 'Panel: to the orders' : 'Panel: to the shop'}
      aria-expanded={open}
      onClick={togglePanel}
    >
      <Chevron to={open ? 'down' : 'up'} />
      <span class="fold-name">{open ? 'Orders' : 'Shop'}</span>
    </Button>
  );
}
