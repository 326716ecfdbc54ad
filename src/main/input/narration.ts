import { signal } from '@preact/signals';
import { ENEMIES } from '../../content/enemies.ts';
import { ENTITY_KINDS, type EntityKind } from '../../content/entities.ts';
import { PICKUPS } from '../../content/pickups.ts';
import { SLIMES } from '../../content/slimes.ts';
import { STRUCTURES } from '../../content/structures.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';

const NAMED: Record<EntityKind, { name: string }> = {
  ...PICKUPS,
  ...SLIMES,
  ...ENEMIES,
  ...STRUCTURES,
  sentry: { name: 'Sentry' },
  flag: { name: 'Flag' },
};

export const nameOf = (pick: PickEntry): string => NAMED[ENTITY_KINDS[pick.kind]].name;

/** What the last key did on the field, where that would not be plain. Each is a new object, so a repeat is heard. */
export const narration = signal<{ text: string } | null>(null);

export function say(text: string): void {
  narration.value = { text };
}
