import { signal } from '@preact/signals';
import { ENEMIES } from '../../content/enemies.ts';
import { ENTITY_KINDS, type EntityKind } from '../../content/entities.ts';
import { HERO } from '../../content/hero.ts';
import { PICKUPS } from '../../content/pickups.ts';
import { SLIMES } from '../../content/slimes.ts';
import { STRUCTURES } from '../../content/structures.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import type { View } from '../../protocol/view.ts';
import { hasBanners, squadName, squadOfBanner } from '../banners.ts';
import { studOfPick, studTitle } from '../studs.ts';

const NAMED: Record<EntityKind, { name: string }> = {
  ...PICKUPS,
  ...SLIMES,
  ...ENEMIES,
  ...STRUCTURES,
  sentry: { name: 'Sentry' },
  flag: { name: 'Flag' },
  stud: { name: 'Stud' },
  hero: HERO,
  nest: { name: 'Nest' },
  wildSlime: { name: 'Wild slime' },
};

export function nameOf(pick: PickEntry, { army, structures, herd }: View): string {
  const kind = ENTITY_KINDS[pick.kind];
  if (kind === 'flag' && hasBanners(army))
    return `${squadName(squadOfBanner(pick))}, ${army.banners[squadOfBanner(pick)].count} strong`;
  const stud = studOfPick(herd, pick.id);
  if (stud) return studTitle(stud);
  const structure = structures.find(({ id }) => id === pick.id);
  return `${NAMED[kind].name}${structure?.level === 0 ? ', in ruins' : ''}${structure?.reached ? ', reached by enemies' : ''}`;
}

/** What the last key did on the field, where that would not be plain. Each is a new object, so a repeat is heard. */
export const narration = signal<{ text: string } | null>(null);

export function say(text: string): void {
  narration.value = { text };
}
