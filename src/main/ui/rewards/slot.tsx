import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { warn } from '../../game.ts';

const loaded = signal<{ Corner: ComponentType; Signs: ComponentType } | null>(null);

/** The contract and the relics. Their catalogues are large, so they are fetched once the game is up. */
export function RewardsCorner() {
  useEffect(() => {
    import('./field.tsx').then(
      ({ Corner, Signs, followRewards }) => {
        followRewards();
        loaded.value = { Corner, Signs };
      },
      () => warn('contracts', 'Contracts could not be loaded. Check the connection, then reload the page.'),
    );
  }, []);
  const Corner = loaded.value?.Corner;
  return <div class="over-left">{Corner && <Corner />}</div>;
}

/** What points at things, wherever on the screen they are. */
export function RewardsSigns() {
  const Signs = loaded.value?.Signs;
  return Signs ? <Signs /> : null;
}
