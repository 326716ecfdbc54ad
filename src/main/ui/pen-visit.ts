import { signal } from '@preact/signals';
import type { Point } from '../../content/geometry.ts';
import type { HerdView } from '../../protocol/herd.ts';
import { openScreen } from './screens.ts';

/** What the pen's close-up shows. */
export type Visit =
  | { at: 'gate' }
  | { at: 'eggs'; nest: number }
  /** One stud is shown by its card, and two by their odds. Failing any, a nest or a squad may be. */
  | { at: 'paddock'; studs: number[]; nest?: number; squad?: number };

export const PADDOCK = { at: 'paddock', studs: [] } satisfies Visit;
export const visit = signal<Visit>(PADDOCK);

export function visitPen(first: Visit): void {
  visit.value = first;
  openScreen('pen');
}

export const nestVisit = ({ nests }: HerdView, nest: number): Visit =>
  nests[nest].clutch ? { at: 'eggs', nest } : { ...PADDOCK, nest };

/** Whatever is waiting comes first. */
export function usualVisit(herd: HerdView): Visit {
  const nest = herd.nests.findIndex(({ clutch }) => clutch);
  if (nest >= 0) return { at: 'eggs', nest };
  return herd.wild ? { at: 'gate' } : PADDOCK;
}

/** What a stud is held over: a mate, or a squad to lead. */
export type Landing = { mate: number } | { squad: number } | { nest: number };

/** The stud being dragged, in CSS pixels of the viewport. */
export const carriedStud = signal<(Point & { stud: number; over: Landing | null }) | null>(null);
