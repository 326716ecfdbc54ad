import type { SlimeKind } from '../../content/slimes.ts';
import type { BuildableKind } from '../../content/structures.ts';
import type { TrainingId } from '../../content/training.ts';
import type { TabId } from './screens.ts';

/** The controls that a lesson can point at. */
export type ControlName =
  | `tab:${TabId}`
  | `slime:${SlimeKind}`
  | `training:${TrainingId}`
  | 'pen'
  | 'food'
  | 'skill'
  | 'ability'
  | 'callWave'
  | 'spareBanner'
  | 'upgrade'
  | 'fold'
  | 'herd'
  | `herd:${'gate' | 'wild' | 'eggs' | 'baby' | 'pair' | 'lead' | `stud${number}`}`
  | `structure:${BuildableKind}`;

/** Spread on a control, so that a lesson can find it. */
export const named = (name: ControlName | undefined) => ({ 'data-control': name });

export const selectorOf = (name: ControlName): string => `[data-control="${name}"]`;
