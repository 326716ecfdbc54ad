import type { ComponentType } from 'preact';
import type { PlaceId, PlaceProps } from '../place.ts';

interface Place {
  name: string;
  /** Fetches its code the first time that it is opened. Without this, its object in the room is only scenery. */
  load?(): Promise<ComponentType<PlaceProps>>;
}

/** Each has a folder of its own beside this one: `load: async () => (await import('../vault/vault.tsx')).Vault`. */
export const PLACES: Record<PlaceId, Place> = {
  trial: {
    name: 'The King’s Trial',
    load: async () => (await import('../trial/entrance.ts')).Entrance,
  },
  vault: {
    name: 'The Vault',
    load: async () => (await import('../vault/vault.tsx')).Vault,
  },
  market: {
    name: 'The black market',
    load: async () => (await import('../keepers/market.tsx')).Market,
  },
  witch: {
    name: 'The witch',
    load: async () => (await import('../keepers/witch.tsx')).Witch,
  },
  terminal: {
    name: 'The terminal',
    load: async () => (await import('../terminal/terminal.tsx')).Terminal,
  },
  arcade: {
    name: 'The arcade',
    load: async () => (await import('../arcade/arcade.tsx')).Arcade,
  },
};
