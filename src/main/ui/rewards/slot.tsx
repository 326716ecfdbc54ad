import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { warn } from '../../game.ts';

type Part = 'Goal' | 'Tray' | 'Held' | 'Signs';

const loaded = signal<Record<Part, ComponentType> | null>(null);

function Loaded({ part }: { part: Part }) {
  const Component = loaded.value?.[part];
  return Component ? <Component /> : null;
}

/** The contract. Its catalogues, and the relics', are large, so they are fetched once the game is up. */
export function RewardsGoal() {
  useEffect(() => {
    import('./field.tsx').then(
      ({ followRewards, ...parts }) => {
        if (!loaded.peek()) followRewards();
        loaded.value = parts;
      },
      () => warn('contracts', 'Contracts could not be loaded. Check the connection, then reload the page.'),
    );
  }, []);
  return <Loaded part="Goal" />;
}

export const RewardsTray = () => <Loaded part="Tray" />;
export const RewardsHeld = () => <Loaded part="Held" />;
/** What points at things, wherever on the screen they are. */
export const RewardsSigns = () => <Loaded part="Signs" />;
